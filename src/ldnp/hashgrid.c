/* Tangled from chapters/2-ldnp/20-grid.nw.
 * Edit the chapter, not this file. */
#include "ldnp/hashgrid.h"

#include "ldnp/parallel.h"

#include <assert.h>
#include <string.h>

/* The steps are the fractions 1/r and 1/r^2 of the table, where r^3 = r + 1.
 * Their small multiples spread evenly, so nearby rows lie far apart. */
CellHash cellhash_for(Vec3 origin, double width, int least)
{
    unsigned size = 2048;
    while (size < (unsigned)least)
        size *= 2;
    return (CellHash){origin, 1 / width, size - 1,
                      (unsigned)(0.7548776662 * size) | 1,
                      (unsigned)(0.5698402910 * size) | 1};
}

void hashgrid_reserve(HashGrid *grid, Pool *pool, int points)
{
    assert(points >= 0);
    size_t count = (size_t)points;
    size_t buckets = cellhash_for(vec3(0, 0, 0), 1, 2 * points).mask + 1;
    double **exact[] = {&grid->x, &grid->y, &grid->z};
    for (int k = 0; k < 3; k++) {
        *exact[k] = pool_grow(pool, *exact[k], count, sizeof(double));
        grid->rough[k] = pool_grow(pool, grid->rough[k], count + GRID_PADDING,
                                   sizeof(float));
        memset(grid->rough[k] + count, 0, sizeof(float[GRID_PADDING]));
    }
    grid->item = pool_grow(pool, grid->item, count, sizeof(int));
    grid->bucket = pool_grow(pool, grid->bucket, count, sizeof(unsigned));
    grid->start = pool_grow(pool, grid->start, buckets + 2, sizeof(int));
}

/* A counting sort. Counts go two places on, so that filling the buckets moves
 * each start into its own place. */
void hashgrid_build(HashGrid *grid, Pool *pool, const Vec3 *x, int count,
                    double width)
{
    assert(count > 0);
    CellHash hash = grid->hash = cellhash_for(x[0], width, 2 * count);
    hashgrid_reserve(grid, pool, count);
    int *start = memset(grid->start, 0, (hash.mask + 3) * sizeof(int));
    /* Count the points of each bucket. */
    PARALLEL(parallel for if (count > 4 * WORTH_THREADS))
    for (int i = 0; i < count; i++)
        grid->bucket[i] = cellhash_bucket(&hash, cellhash_cell(&hash, x[i], 0));
    for (int i = 0; i < count; i++)
        start[grid->bucket[i] + 2]++;
    /* Turn the counts into a running total. */
    for (unsigned b = 2; b <= hash.mask + 1; b++)
        start[b] += start[b - 1];
    /* Deal each point into the next slot of its bucket. */
    for (int i = 0; i < count; i++)
        grid->item[start[grid->bucket[i] + 1]++] = i;
    /* Copy the coordinates into the slots. */
    PARALLEL(parallel for if (count > 4 * WORTH_THREADS))
    for (int slot = 0; slot < count; slot++) {
        Vec3 p = x[grid->item[slot]], cells = cellhash_measure(&hash, p);
        grid->x[slot] = p.x, grid->rough[0][slot] = (float)cells.x;
        grid->y[slot] = p.y, grid->rough[1][slot] = (float)cells.y;
        grid->z[slot] = p.z, grid->rough[2][slot] = (float)cells.z;
    }
}

static long long at_most(long long a, long long b)
{
    return a < b ? a : b;
}

int hashgrid_spans(const HashGrid *grid, Vec3 p, double reach,
                   Span spans[GRID_SPANS])
{
    const CellHash *hash = &grid->hash;
    spans[0] = (Span){0, grid->start[hash->mask + 1]};
    if (!hashgrid_serves(grid, reach))
        return 1;
    Cell low = cellhash_cell(hash, p, -reach);
    Cell high = cellhash_cell(hash, p, reach), row = low;
    unsigned length = (unsigned)at_most(high.x - low.x, 4) + 1;
    int count = 0;
    for (row.z = low.z; row.z <= at_most(high.z, low.z + 4); row.z++) {
        for (row.y = low.y; row.y <= at_most(high.y, low.y + 4); row.y++) {
            /* Add the slots of this row of cells. */
            unsigned first = cellhash_bucket(hash, row), end = first + length;
            if (end > hash->mask + 1) {
                spans[count++] = (Span){0, grid->start[end & hash->mask]};
                end = hash->mask + 1;
            }
            spans[count] = (Span){grid->start[first], grid->start[end]};
            count += spans[count].first < spans[count].end;
        }
    }
    return count;
}
