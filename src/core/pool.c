#define _DEFAULT_SOURCE /* NOLINT: for madvise */
#include "core/pool.h"

#include <assert.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#ifdef __linux__
#include <sys/mman.h>
#endif

/* One allocation to a block, so that AddressSanitizer sees an overrun. */
typedef struct PoolBlock {
    struct PoolBlock *older, *newer;
    size_t bytes;
    Pool *branch; /* the items, if they are a pool */
    _Alignas(max_align_t) unsigned char items[];
} PoolBlock;

static _Noreturn void out_of_memory(void)
{
    fputs("motionlab: out of memory\n", stderr);
    exit(3);
}

static size_t bytes_for(size_t count, size_t size)
{
    if (size > 0 && count > SIZE_MAX / 4 / size)
        out_of_memory();
    return count * size;
}

/* The large blocks are particles and fields, which every step sweeps. Huge
 * pages spare the processor most of its look-ups of their addresses. */
static void ask_for_huge_pages(PoolBlock *block)
{
#ifdef MADV_HUGEPAGE
    size_t page = 2 << 20, skipped = page - (uintptr_t)block->items % page;
    if (block->bytes >= skipped + page)
        madvise(block->items + skipped, (block->bytes - skipped) / page * page,
                MADV_HUGEPAGE);
#else
    (void)block;
#endif
}

void *pool_alloc(Pool *pool, size_t count, size_t size)
{
    size_t bytes = bytes_for(count, size);
    PoolBlock *block = calloc(1, sizeof *block + bytes);
    if (!block)
        out_of_memory();
    block->bytes = bytes;
    ask_for_huge_pages(block);
    block->older = pool->newest;
    if (block->older)
        block->older->newer = block;
    pool->newest = block;
    return block->items;
}

void *pool_grow(Pool *pool, void *items, size_t count, size_t size)
{
    if (!items)
        return pool_alloc(pool, count, size);
    PoolBlock *block =
        (PoolBlock *)((char *)items - offsetof(PoolBlock, items));
    size_t bytes = bytes_for(count, size);
    if (bytes <= block->bytes)
        return items;
    assert(block->newer || pool->newest == block); /* it is this pool's */
    if (bytes < 2 * block->bytes)
        bytes = 2 * block->bytes;
    block = realloc(block, sizeof *block + bytes);
    if (!block)
        out_of_memory();
    block->bytes = bytes;
    if (block->older)
        block->older->newer = block;
    if (block->newer)
        block->newer->older = block;
    else
        pool->newest = block;
    return block->items;
}

Pool *pool_branch(Pool *pool)
{
    Pool *branch = POOL_NEW(pool, Pool, 1);
    return pool->newest->branch = branch;
}

char *pool_vformat(Pool *pool, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    if (length < 0)
        out_of_memory();
    char *text = pool_alloc(pool, (size_t)length + 1, 1);
    vsnprintf(text, (size_t)length + 1, format, arguments);
    return text;
}

char *pool_format(Pool *pool, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = pool_vformat(pool, format, arguments);
    va_end(arguments);
    return text;
}

void pool_free(Pool *pool)
{
    PoolBlock *block = pool->newest;
    pool->newest = NULL; /* the pool itself may live in one of its blocks */
    while (block) {
        PoolBlock *older = block->older;
        if (block->branch)
            pool_free(block->branch);
        free(block);
        block = older;
    }
}
