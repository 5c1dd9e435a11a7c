#include "web/wasm/grader/test/heap.h"

#include "base/process.h"
#include "grader/harness/sanitizer.h"
#include "web/wasm/grader/test/host.h"

#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MARGIN = 32,      /* bytes on each side of a block */
    FILLED = 4096,    /* at the start of a new block, and of a freed one */
    QUARANTINE = 256, /* freed blocks that are not yet used again */
    LARGEST_QUARANTINED = 1 << 18
};

/* AddressSanitizer fills a new block alike, so a result that was never set is
 * the same wrong number there and here. */
enum {
    FRESH = 0xbe,
    GUARD = 0xfa,
    STALE = 0xfd
};

typedef struct Block {
    struct Block *older, *newer;
    void *allocation;
    size_t size;
    unsigned serial;
    bool freed, reached;
    uintptr_t seal; /* tells a block from any other memory */
    _Alignas(max_align_t) unsigned char margin[MARGIN];
    unsigned char bytes[];
} Block;

static Block *newest, *quarantine[QUARANTINE];
static unsigned allocations, frees;

/* dlmalloc, by the names that Emscripten keeps for it. */
void *emscripten_builtin_malloc(size_t size);
void *emscripten_builtin_memalign(size_t alignment, size_t size);
void emscripten_builtin_free(void *bytes);

/* The static variables, by the linker's names. */
extern char __global_base[], __data_end[];

static _Noreturn void fail(const char *fault)
{
    fprintf(stderr, "\nSanitizer: %s\n", fault);
    host_exit(1);
}

static _Noreturn void fail_here(const char *fault)
{
    host_note_stack();
    fail(fault);
}

static size_t filled(const Block *block)
{
    return block->size < FILLED ? block->size : FILLED;
}

static bool is_all(const unsigned char *bytes, size_t count, int value)
{
    return count == 0 ||
           (*bytes == value && memcmp(bytes, bytes + 1, count - 1) == 0);
}

static void audit(const Block *block)
{
    if (!is_all(block->bytes + block->size, MARGIN, GUARD))
        fail("heap-buffer-overflow");
    if (!is_all(block->margin, MARGIN, GUARD))
        fail("heap-buffer-underflow");
    if (block->freed && !is_all(block->bytes, filled(block), STALE))
        fail("heap-use-after-free");
}

void heap_audit(void)
{
    for (const Block *block = newest; block; block = block->older) {
        if (block->seal != ~(uintptr_t)block)
            fail("heap-buffer-overflow");
        audit(block);
    }
    for (int i = 0; i < QUARANTINE && quarantine[i]; i++)
        audit(quarantine[i]);
}

void *aligned_alloc(size_t alignment, size_t size)
{
    static unsigned watched;
    if (allocations++ == 0)
        watched = host_watched();
    if (allocations == watched)
        host_note_stack();
    if (size > (size_t)MEMORY_MEGABYTES << 20)
        fail_here("allocation-size-too-big");
    alignment = alignment > _Alignof(Block) ? alignment : _Alignof(Block);
    size_t lead = (sizeof(Block) + alignment - 1) / alignment * alignment;
    char *start = emscripten_builtin_memalign(alignment, lead + size + MARGIN);
    if (!start)
        host_out_of_memory();
    Block *block = (Block *)(start + lead) - 1;
    *block = (Block){newest, NULL,        start,
                     size,   allocations, .seal = ~(uintptr_t)block};
    if (newest)
        newest->newer = block;
    newest = block;
    memset(block->margin, GUARD, MARGIN);
    memset(block->bytes, FRESH, filled(block));
    memset(block->bytes + size, GUARD, MARGIN);
    return block->bytes;
}

void *malloc(size_t size)
{
    return aligned_alloc(1, size);
}

int posix_memalign(void **bytes, size_t alignment, size_t size)
{
    if (alignment < sizeof(void *) || (alignment & (alignment - 1)) != 0)
        return EINVAL;
    *bytes = aligned_alloc(alignment, size);
    return 0;
}

void *calloc(size_t count, size_t size)
{
    size_t total = size && count > SIZE_MAX / size ? SIZE_MAX : count * size;
    return memset(aligned_alloc(1, total), 0, total);
}

static Block *block_of(void *bytes)
{
    Block *block = (Block *)bytes - 1;
    if ((char *)bytes < __data_end || block->seal != ~(uintptr_t)block)
        fail_here("attempting free on address which was not malloc()-ed");
    if (block->freed)
        fail_here("attempting double-free");
    audit(block);
    return block;
}

static void release(Block *block)
{
    audit(block);
    emscripten_builtin_free(block->allocation);
}

void free(void *bytes)
{
    if (!bytes)
        return;
    Block *block = block_of(bytes);
    if (block->older)
        block->older->newer = block->newer;
    *(block->newer ? &block->newer->older : &newest) = block->older;
    block->freed = true;
    memset(block->bytes, STALE, filled(block));
    if (block->size > LARGEST_QUARANTINED) {
        release(block);
        return;
    }
    Block **place = &quarantine[frees++ % QUARANTINE];
    if (*place)
        release(*place);
    *place = block;
}

void *realloc(void *bytes, size_t size)
{
    if (!bytes)
        return malloc(size);
    size_t old = block_of(bytes)->size;
    void *moved = memcpy(malloc(size), bytes, old < size ? old : size);
    free(bytes);
    return moved;
}

/* The live blocks by their addresses, and those whose bytes are yet to be read. */
typedef struct {
    Block **sorted, **pending;
    size_t count, pending_count;
} Search;

static int compare_blocks(const void *a, const void *b)
{
    return *(Block *const *)a < *(Block *const *)b ? -1 : 1;
}

static int compare_address(const void *address, const void *element)
{
    const unsigned char *at = address;
    const Block *block = *(Block *const *)element;
    return at < block->bytes ? -1 : at > block->bytes + block->size;
}

/* Any word that would point into a block is taken to do so. */
static void follow(Search *search, const void *start, size_t size)
{
    void *const *words = start;
    for (size_t i = 0; i < size / sizeof *words; i++) {
        Block **found = bsearch(words[i], search->sorted, search->count,
                                sizeof *found, compare_address);
        if (found && !(*found)->reached) {
            (*found)->reached = true;
            search->pending[search->pending_count++] = *found;
        }
    }
}

/* As for LeakSanitizer, a block is lost if no static variable leads to it. */
bool sanitizer_finds_leak(void)
{
    Search search = {0};
    heap_audit();
    Block **room = emscripten_builtin_malloc(2 * allocations * sizeof *room);
    if (!room)
        host_out_of_memory();
    search.sorted = room;
    search.pending = room + allocations;
    for (Block *block = newest; block; block = block->older)
        search.sorted[search.count++] = block;
    qsort(search.sorted, search.count, sizeof *room, compare_blocks);
    follow(&search, __global_base, (size_t)(__data_end - __global_base));
    while (search.pending_count > 0) {
        const Block *block = search.pending[--search.pending_count];
        follow(&search, block->bytes, block->size);
    }
    emscripten_builtin_free(room);
    unsigned first_lost = 0;
    for (const Block *block = newest; block; block = block->older)
        first_lost = block->reached ? first_lost : block->serial;
    if (first_lost) {
        fputs("\nLeakSanitizer: detected memory leaks\n", stderr);
        host_note_loss(first_lost);
    }
    return first_lost != 0;
}
