/* Memory that is freed all at once.
 *
 * Every input has a stated limit, so running out of memory is a fault of the
 * machine: these functions then end the program with a message and status 3.
 * They never return NULL. */
#ifndef CORE_POOL_H
#define CORE_POOL_H

#include "core/status.h"

#include <stdarg.h>
#include <stddef.h>

/* A zeroed Pool is empty and ready. It may be moved by assignment. */
typedef struct {
    struct PoolBlock *newest;
} Pool;

/* Returns `count` zeroed items of `size` bytes. */
void *pool_alloc(Pool *pool, size_t count, size_t size)
    __attribute__((returns_nonnull));
#define POOL_NEW(pool, Type, count) \
    ((Type *)pool_alloc(pool, (size_t)(count), sizeof(Type)))

/* Returns `items` (from this pool, or NULL), moved if need be so that it has
 * room for `count` items. Room doubles, and what is added is not zeroed. */
void *pool_grow(Pool *pool, void *items, size_t count, size_t size)
    __attribute__((returns_nonnull));

/* Appends a value to a growing array: POOL_PUSH(pool, rods, count, rod). */
#define POOL_PUSH(pool, items, count, ...)                                   \
    ((items) = pool_grow(pool, items, (size_t)(count) + 1, sizeof *(items)), \
     (items)[count] = (__VA_ARGS__), (void)(count)++)

/* Returns an empty pool that is freed with this one. Unlike this one it never
 * moves, so a model may keep it, for arrays that grow to a high-water mark. */
Pool *pool_branch(Pool *pool);

/* Returns a new string. */
char *pool_format(Pool *pool, const char *format, ...) PRINTF_LIKE(2, 3);
char *pool_vformat(Pool *pool, const char *format, va_list arguments)
    PRINTF_LIKE(2, 0);

/* Frees everything, and leaves the pool empty and ready. */
void pool_free(Pool *pool);

#endif
