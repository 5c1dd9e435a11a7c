/* Tangled from chapters/2-ldnp/90-search.nw.
 * Edit the chapter, not this file. */
#include "ldnp/finder.h"

#include "ldnp/parallel.h"

#include <assert.h>
#include <stdbool.h>
#include <string.h>

enum {
    LANES = 32,  /* particles that are compared with a center at once */
    BLOCK = 256, /* particles that share a list of rivals */
    MOST_RIVALS = 512
};

/* The centers that might be nearest to some particle of a block, measured
 * from its middle. h is half the squared length. */
typedef struct {
    double x[MOST_RIVALS], y[MOST_RIVALS], z[MOST_RIVALS], h[MOST_RIVALS];
    int item[MOST_RIVALS], count;
} Rivals;

static double larger(double a, double b)
{
    return a > b ? a : b;
}

/* How many centers share a bucket with the average center. */
static double crowding(const HashGrid *grid, int count)
{
    double total = 0;
    for (int j = 0; j < count; j++)
        total +=
            grid->start[grid->bucket[j] + 1] - grid->start[grid->bucket[j]];
    return total / count;
}

/* One width of cell cannot suit both a clump and the haze around it, so there
 * are grids of ever finer cells, until even the clumps are spread thin. */
static void file_centers(Finder *finder, const Vec3 *center, int count)
{
    double width = 1e-100;
    for (int j = 0; j < count; j++) {
        Vec3 r = vec3_sub(center[j], center[0]);
        width = larger(larger(width, fabs(r.x)), larger(fabs(r.y), fabs(r.z)));
    }
    finder->center_count = count;
    finder->level_count = 0;
    for (bool crowded = true; crowded && finder->level_count < FINDER_LEVELS;) {
        HashGrid *grid = &finder->levels[finder->level_count];
        width /= 3;
        finder->width[finder->level_count++] = width;
        hashgrid_build(grid, finder->pool, center, count, width);
        crowded = crowding(grid, count) > 4;
    }
}

/* Uses the finest grid that can reach so far; failing that, every center. */
static int find_spans(const Finder *finder, Vec3 p, double reach,
                      const HashGrid **grid, Span *spans)
{
    for (int level = finder->level_count - 1; level >= 0; level--) {
        *grid = &finder->levels[level];
        if (reach < 1.99 * finder->width[level])
            return hashgrid_spans(*grid, p, reach, spans);
    }
    spans[0] = (Span){0, finder->center_count};
    return 1;
}

static Vec3 offset_of(const HashGrid *grid, int slot, Vec3 p)
{
    return vec3(grid->x[slot] - p.x, grid->y[slot] - p.y, grid->z[slot] - p.z);
}

/* Looks ever farther, until the best so far is within what has been seen. */
static int nearest(const Finder *finder, Vec3 p)
{
    double reach = finder->width[finder->level_count - 1] / 2, least = INFINITY;
    for (int best = 0;;) {
        Span spans[GRID_SPANS];
        const HashGrid *grid = finder->levels;
        int count = find_spans(finder, p, reach, &grid, spans);
        for (const Span *span = spans; span < spans + count; span++) {
            for (int slot = span->first; slot < span->end; slot++) {
                Vec3 d = offset_of(grid, slot, p);
                double square = vec3_dot(d, d);
                best = square < least ? grid->item[slot] : best;
                least = square < least ? square : least;
            }
        }
        if (least <= reach * reach || !(reach < 1.99 * finder->width[0]))
            return best;
        reach = least < 9 * reach * reach ? 1.000001 * sqrt(least) : 3 * reach;
    }
}

/* Fails if there are too many to be worth sharing. */
static bool gather_rivals(const Finder *finder, Vec3 middle, double reach,
                          Rivals *rivals)
{
    Span spans[GRID_SPANS];
    const HashGrid *grid = finder->levels;
    int span_count = find_spans(finder, middle, reach, &grid, spans), n = 0;
    for (const Span *span = spans; span < spans + span_count; span++) {
        for (int slot = span->first; slot < span->end; slot++) {
            Vec3 d = offset_of(grid, slot, middle);
            double square = vec3_dot(d, d);
            rivals->x[n] = d.x, rivals->y[n] = d.y, rivals->z[n] = d.z;
            rivals->h[n] = square / 2;
            rivals->item[n] = grid->item[slot];
            n += square <= reach * reach;
            if (n == MOST_RIVALS)
                return false;
        }
    }
    rivals->count = n;
    return n > 0;
}

/* Offsets from the middle of a block, padded with zeros to whole lanes. */
typedef struct {
    double x[BLOCK], y[BLOCK], z[BLOCK];
    int count;
} Block;

VECTORIZED static void choose_rivals(const Block *block, const Rivals *rivals,
                                     int *label)
{
    int chosen[BLOCK];
    for (int first = 0; first < block->count; first += LANES) {
        const double *x = block->x + first, *y = block->y + first;
        const double *z = block->z + first;
        double least[LANES], best[LANES];
        for (int i = 0; i < LANES; i++)
            least[i] = INFINITY, best[i] = 0;
        /* Compare a row of particles with each rival. */
        for (int j = 0; j < rivals->count; j++) {
            Vec3 d = vec3(rivals->x[j], rivals->y[j], rivals->z[j]);
            double h = rivals->h[j], number = rivals->item[j];
            PARALLEL(simd)
            for (int i = 0; i < LANES; i++) {
                double score = h - x[i] * d.x - y[i] * d.y - z[i] * d.z;
                best[i] = score < least[i] ? number : best[i];
                least[i] = score < least[i] ? score : least[i];
            }
        }
        for (int i = 0; i < LANES; i++)
            chosen[first + i] = (int)best[i];
    }
    memcpy(label, chosen, sizeof *label * (size_t)block->count);
}

/* Fills the block, and returns how far its farthest particle is. */
VECTORIZED static double fill_block(Block *block, const Vec3 *x, int count,
                                    Vec3 middle)
{
    block->count = count;
    for (int i = 0; i < count; i++) {
        block->x[i] = x[i].x - middle.x;
        block->y[i] = x[i].y - middle.y;
        block->z[i] = x[i].z - middle.z;
    }
    for (int i = count; i % LANES != 0; i++)
        block->x[i] = block->y[i] = block->z[i] = 0;
    double most[LANES] = {0};
    for (int first = 0; first < count; first += LANES) {
        PARALLEL(simd)
        for (int k = 0; k < LANES; k++) {
            int i = first + k;
            Vec3 r = vec3(block->x[i], block->y[i], block->z[i]);
            most[k] = larger(vec3_dot(r, r), most[k]);
        }
    }
    for (int half = LANES / 2; half > 0; half /= 2)
        for (int k = 0; k < half; k++)
            most[k] = larger(most[k], most[k + half]);
    return sqrt(most[0]);
}

static void assign_block(const Finder *finder, const Vec3 *x, int count,
                         const Vec3 *center, int *label)
{
    /* Any center would give the right answer, but a central one is quickest. */
    Vec3 sum = {0, 0, 0};
    int samples = 0;
    for (int i = 0; i < count; i += 4, samples++)
        sum = vec3_add(sum, x[i]);
    Vec3 middle = center[nearest(finder, vec3_scale(1.0 / samples, sum))];
    Block block;
    Rivals rivals;
    double reach = 2.000001 * fill_block(&block, x, count, middle);
    if (count > 2 && gather_rivals(finder, middle, reach, &rivals))
        choose_rivals(&block, &rivals, label);
    else
        for (int i = 0; i < count; i++)
            label[i] = nearest(finder, x[i]);
}

/* Cuts the groups, and whatever follows the last, into blocks. */
static int plan_blocks(Finder *finder, int count)
{
    int block_count = 0, first = 0;
    for (int g = 0; first < count; g++) {
        int end = g < finder->group_count ? finder->group[g + 1] : count;
        for (end = end < count ? end : count; first < end;) {
            int next = end - first > BLOCK ? first + BLOCK : end;
            POOL_PUSH(finder->pool, finder->blocks, block_count,
                      (Span){first, next});
            first = next;
        }
    }
    return block_count;
}

void finder_reserve(Finder *finder, int count, int center_count)
{
    size_t blocks = (size_t)(count / BLOCK) + (size_t)center_count + 1;
    finder->blocks =
        pool_grow(finder->pool, finder->blocks, blocks, sizeof(Span));
    for (int level = 0; level < FINDER_LEVELS; level++)
        hashgrid_reserve(&finder->levels[level], finder->pool,
                         center_count < 4096 ? center_count : 4096);
}

void finder_assign(Finder *finder, const Vec3 *x, int count, const Vec3 *center,
                   int center_count, int *label)
{
    assert(center_count > 0);
    file_centers(finder, center, center_count);
    int block_count = plan_blocks(finder, count);
    PARALLEL(parallel for schedule(dynamic, 16) if (count > WORTH_THREADS))
    for (int b = 0; b < block_count; b++) {
        Span block = finder->blocks[b];
        Span next = finder->blocks[b + 1 < block_count ? b + 1 : b];
        fetch_ahead(x + next.first,
                    sizeof *x * (size_t)(next.end - next.first));
        assign_block(finder, x + block.first, block.end - block.first, center,
                     label + block.first);
    }
}
