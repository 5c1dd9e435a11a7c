/* Tangled from chapters/2-ldnp/24-speed.nw.
 * Edit the chapter, not this file. */
#include "ldnp/finder.h"

#include "ldnp/sieve.h"

#include <assert.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum {
    LANES = 16,         /* particles that are compared with a center at once */
    BLOCK = 256,        /* particles that share a list of rivals */
    SHARE = 32,         /* blocks that a thread takes at a time */
    FEW_RIVALS = 64,    /* a power of two */
    MOST_RIVALS = 1024, /* and another */
    ROUNDING = 128      /* bounds a score's error, in its last place */
};

typedef struct FinderRun {
    int first, count, group;
} Run;

/* Particles that lie close together, and the centers that matter to them. Both
 * are measured from the middle, in a unit that keeps them in a float's range.
 * The particles are padded with zeros to whole rows. */
typedef struct {
    Vec3 middle;
    double unit, radius; /* the radius is in meters */
    float x[BLOCK], y[BLOCK], z[BLOCK];
    float dx[MOST_RIVALS], dy[MOST_RIVALS], dz[MOST_RIVALS], h[MOST_RIVALS];
    int item[MOST_RIVALS];
    int count, rival_count;
} Block;

static int32_t bits_of(float number)
{
    int32_t bits;
    memcpy(&bits, &number, sizeof bits);
    return bits;
}

static int greater(int a, int b)
{
    return a > b ? a : b;
}

static double larger(double a, double b)
{
    return a > b ? a : b;
}

static int smaller(int a, int b)
{
    return a < b ? a : b;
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

static void add_level(Finder *finder, const Vec3 *center, double width)
{
    finder->width[finder->level_count] = width;
    hashgrid_build(&finder->levels[finder->level_count++], finder->pool, center,
                   finder->center_count, width);
}

/* About a third of the centers' extent, and such that some later third holds
 * five of them, if they fill a cube evenly. That is the quickest to search. */
static double coarsest_width(const Vec3 *center, int count)
{
    /* Find the size of the box around the centers. */
    Vec3 low = center[0], high = low;
    for (const Vec3 *p = center; p < center + count; p++) {
        low = vec3(-larger(-low.x, -p->x), -larger(-low.y, -p->y),
                   -larger(-low.z, -p->z));
        high = vec3(larger(high.x, p->x), larger(high.y, p->y),
                    larger(high.z, p->z));
    }
    Vec3 size = vec3_sub(high, low);
    double share = cbrt(5.0 / count);
    while (share < 1.0 / 6)
        share *= 3;
    return share * larger(larger(size.x, size.y), larger(size.z, 1e-100));
}

/* One width of cell cannot suit both a clump and the haze around it, so there
 * are grids of ever finer cells, until even the clumps are spread thin. A
 * search that is known to end within a radius needs only one. */
static void file_centers(Finder *finder, const Vec3 *center, int count,
                         double radius)
{
    finder->center_count = count;
    finder->level_count = 0;
    add_level(finder, center,
              radius > 0 ? 2 * radius : coarsest_width(center, count));
    for (int last = 0; radius == 0 && last + 1 < FINDER_LEVELS &&
                       crowding(&finder->levels[last], count) > 12;
         last++)
        add_level(finder, center, finder->width[last] / 3);
}

static const HashGrid *level_for(const Finder *finder, double reach)
{
    const HashGrid *grid = &finder->levels[finder->level_count - 1];
    while (grid > finder->levels && !hashgrid_serves(grid, reach))
        grid--;
    return grid;
}

/* Looks ever farther, until the best so far is within what has been seen. Of
 * centers that tie, it takes the first. */
static int nearest(const Finder *finder, Vec3 p)
{
    double reach = finder->width[finder->level_count - 1] / 2, least = INFINITY;
    for (int best = 0;;) {
        Span spans[GRID_SPANS];
        const HashGrid *grid = level_for(finder, reach);
        int count = hashgrid_spans(grid, p, reach, spans);
        /* Keep the best of the centers in these spans. */
        for (const Span *span = spans; span < spans + count; span++) {
            for (int slot = span->first; slot < span->end; slot++) {
                Vec3 d = vec3_sub(hashgrid_point(grid, slot), p);
                double square = vec3_dot(d, d);
                if (square == least)
                    best = smaller(best, grid->item[slot]);
                best = square < least ? grid->item[slot] : best;
                least = square < least ? square : least;
            }
        }
        if (least <= reach * reach || !hashgrid_serves(grid, reach))
            return best;
        reach = least < 9 * reach * reach ? 1.000001 * sqrt(least) : 3 * reach;
    }
}

/* Replaces each negative mark by 1 for a stray, or else by 0. */
static void screen_doubts(const Finder *finder, const Vec3 *x, int count,
                          double radius, int *stray)
{
    for (int look = 0; look < 2; look++) {
        double reach = look * 1.000001 * radius;
        for (int i = 0; i < count;) {
            /* Ask about as many doubts as a sieve holds. */
            int asked[SIEVE_QUERIES], doubts = 0;
            for (; i < count && doubts < SIEVE_QUERIES; i++) {
                asked[doubts] = i;
                doubts += stray[i] < 0;
            }
            Sieve sieve;
            sieve_start(&sieve, finder->levels, radius);
            for (int q = 0; q < doubts; q++)
                sieve_ask(&sieve, x[asked[q]], reach);
            /* Clear the mark of each that has a hit. */
            while (sieve_sift(&sieve)) {
                for (int n = 0; n < sieve.hit_count; n++) {
                    Hit hit = sieve_hit(&sieve, n);
                    Vec3 d = vec3_sub(hashgrid_point(sieve.grid, hit.slot),
                                      x[asked[hit.query]]);
                    if (vec3_dot(d, d) <= radius * radius)
                        stray[asked[hit.query]] = 0;
                }
            }
        }
    }
    for (int i = 0; i < count; i++)
        stray[i] = stray[i] != 0;
}

/* Fails if the block is too small to be worth it, or does not fit in floats. */
static bool fill_block(const Finder *finder, const Vec3 *x, int count,
                       Block *block)
{
    /* Choose the block's middle and its unit. */
    Vec3 anchor = *x, sum = vec3(0, 0, 0);
    int stride = count < 32 ? 1 : 4, samples = 0;
    for (; samples * stride < count; samples++) {
        ptrdiff_t sample = (ptrdiff_t)samples * stride;
        sum = vec3_add(sum, vec3_sub(x[sample], anchor));
    }
    Vec3 middle = block->middle = vec3_add_scaled(anchor, 1.0 / samples, sum);
    double unit = block->unit = finder->width[finder->level_count - 1] +
                                fabs(sum.x) + fabs(sum.y) + fabs(sum.z);
    double scale = 1 / unit;
    block->count = count;
    /* Copy the particles in, as floats. */
    for (int k = 0; k < LANES; k++) {
        int i = (count - 1) / LANES * LANES + k;
        block->x[i] = block->y[i] = block->z[i] = 0;
    }
    PARALLEL(simd simdlen(8))
    for (int i = 0; i < count; i++) {
        block->x[i] = (float)(scale * (x[i].x - middle.x));
        block->y[i] = (float)(scale * (x[i].y - middle.y));
        block->z[i] = (float)(scale * (x[i].z - middle.z));
    }
    /* Find the block's radius. */
    int32_t bits = bits_of(1e-20F);
    for (int i = 0; i < (count + LANES - 1) / LANES * LANES; i++)
        bits = greater(bits, bits_of(block->x[i] * block->x[i] +
                                     block->y[i] * block->y[i] +
                                     block->z[i] * block->z[i]));
    float most;
    memcpy(&most, &bits, sizeof most);
    block->radius = 1.00001 * unit * sqrt((double)most);
    return count > 2 && most < 1e20F;
}

/* Lists the centers within `reach` of the middle, and fails if there are over
 * `most`. Each h is raised by the block's squared radius, so that every score
 * is positive. */
static bool gather_rivals(const Finder *finder, double reach, int most,
                          Block *block)
{
    Sieve sieve;
    sieve_start(&sieve, level_for(finder, reach), reach);
    sieve_ask(&sieve, block->middle, reach);
    /* Make a rival of each hit. */
    double scale = 1 / block->unit, radius = scale * block->radius;
    for (block->rival_count = 0; sieve_sift(&sieve);) {
        if (block->rival_count + sieve.hit_count > most)
            return false;
        for (int n = 0; n < sieve.hit_count; n++) {
            int slot = sieve_hit(&sieve, n).slot;
            Vec3 d = vec3_sub(hashgrid_point(sieve.grid, slot), block->middle);
            if (!(vec3_dot(d, d) <= reach * reach))
                continue;
            /* Store the rival's offset and its h. */
            int j = block->rival_count++;
            d = vec3_scale(scale, d);
            block->dx[j] = (float)d.x;
            block->dy[j] = (float)d.y;
            block->dz[j] = (float)d.z;
            block->h[j] = (float)(vec3_dot(d, d) / 2 + radius * radius);
            block->item[j] = sieve.grid->item[slot];
        }
    }
    return block->rival_count > 0 && scale * reach < 1e15;
}

/* Labels a row of particles, with -1 for those that the floats leave in doubt,
 * and returns whether there is one. The rivals' numbers spoil a score by under
 * `room` in its last place, and rounding by under ROUNDING. */
static bool label_row(const Block *block, int first, int *label)
{
    const float *x = block->x + first, *y = block->y + first;
    const float *z = block->z + first;
    int32_t room = block->rival_count <= FEW_RIVALS ? FEW_RIVALS : MOST_RIVALS;
    int32_t least[LANES], second[LANES], doubt = 0;
    for (int i = 0; i < LANES; i++)
        least[i] = second[i] = INT32_MAX;
    /* Compare a row of particles with each rival. */
    for (int32_t j = 0; j < block->rival_count; j++) {
        float dx = block->dx[j], dy = block->dy[j], dz = block->dz[j];
        PARALLEL(simd)
        for (int i = 0; i < LANES; i++) {
            int32_t score = bits_of(block->h[j] - x[i] * dx - y[i] * dy -
                                    z[i] * dz);
            score = (score & -room) | j;
            second[i] = smaller(second[i], greater(least[i], score));
            least[i] = smaller(least[i], score);
        }
    }
    /* Read off the labels, and mark the close calls. */
    PARALLEL(simd reduction(min
                            : doubt))
    for (int i = 0; i < LANES; i++) {
        label[i] = block->item[least[i] & (room - 1)] |
                   -(second[i] - least[i] < 2 * (room + ROUNDING));
        doubt = smaller(doubt, label[i]);
    }
    return doubt < 0;
}

/* The next block's particles come from memory while this one is worked on. */
static void fetch_row(const Vec3 *x, int first)
{
    for (size_t byte = 0; byte < sizeof(Vec3[LANES]); byte += 64)
        __builtin_prefetch((const char *)(x + first) + byte);
}

/* How far from the middle a particle's nearest center can be. Any center gives
 * a bound. After a warm start the group's own is close, and saves a search. */
static double find_reach(const Finder *finder, const Block *block,
                         const Vec3 *center, int group)
{
    if (finder->within > 0)
        return block->radius + 1.000001 * finder->within;
    double miss = group < finder->center_count
                      ? vec3_length(vec3_sub(center[group], block->middle))
                      : INFINITY;
    if (miss > 0.4 * block->radius)
        miss = vec3_length(
            vec3_sub(center[nearest(finder, block->middle)], block->middle));
    return 2 * block->radius + 1.000001 * miss;
}

VECTORIZED static void assign_block(const Finder *finder, const Vec3 *x,
                                    int count, const Vec3 *ahead,
                                    const Vec3 *center, int group, int *label)
{
    Block block;
    int found[BLOCK];
    bool shared =
        fill_block(finder, x, count, &block) &&
        gather_rivals(finder, find_reach(finder, &block, center, group),
                      MOST_RIVALS, &block);
    /* Label the rows against the rivals. */
    bool doubt = !shared;
    for (int first = 0; shared && first < count; first += LANES) {
        fetch_row(ahead, first);
        doubt |= label_row(&block, first, found + first);
    }
    /* Search alone for each particle in doubt. */
    for (int i = 0; doubt && i < count; i++)
        if (!shared || found[i] < 0)
            found[i] = nearest(finder, x[i]);
    memcpy(label, found, sizeof *label * (size_t)count);
}

/* Like label_row. Half the squared distance to a rival is its score, plus half
 * of r.r, less what h was raised by. */
static bool screen_row(const Block *block, int first, double radius, int *stray)
{
    double r = radius / block->unit, lift = block->radius / block->unit;
    float low = (float)(0.4998 * r * r + lift * lift);
    float high = (float)(0.5002 * r * r + lift * lift);
    const float *x = block->x + first, *y = block->y + first;
    const float *z = block->z + first;
    /* Find each particle's least score. */
    float least[LANES];
    for (int i = 0; i < LANES; i++)
        least[i] = INFINITY;
    for (int j = 0; j < block->rival_count; j++) {
        PARALLEL(simd)
        for (int i = 0; i < LANES; i++) {
            float score = block->h[j] - x[i] * block->dx[j] -
                          y[i] * block->dy[j] - z[i] * block->dz[j];
            least[i] = least[i] < score ? least[i] : score;
        }
    }
    /* Compare the scores with the two limits. */
    int doubt = 0;
    PARALLEL(simd reduction(min
                            : doubt))
    for (int i = 0; i < LANES; i++) {
        float half = least[i] + (x[i] * x[i] + y[i] * y[i] + z[i] * z[i]) / 2;
        stray[i] = 2 * (half > high) - (half >= low);
        doubt = smaller(doubt, stray[i]);
    }
    return doubt < 0;
}

VECTORIZED static void screen_block(const Finder *finder, const Vec3 *x,
                                    int count, const Vec3 *ahead, double radius,
                                    int *stray)
{
    Block block;
    int found[BLOCK];
    bool shared =
        fill_block(finder, x, count, &block) && block.radius < 2.9 * radius &&
        gather_rivals(finder, block.radius + 1.001 * radius, BLOCK, &block);
    /* Screen the rows, and then each particle in doubt. */
    bool doubt = !shared;
    for (int first = 0; shared && first < count; first += LANES) {
        fetch_row(ahead, first);
        doubt |= screen_row(&block, first, radius, found + first);
    }
    if (!shared)
        memset(found, -1, sizeof found);
    if (doubt)
        screen_doubts(finder, x, count, radius, found);
    memcpy(stray, found, sizeof *stray * (size_t)count);
}

/* Cuts the groups, and whatever follows the last, into blocks. */
static int plan_blocks(Finder *finder, int count)
{
    int block_count = 0, groups = finder->group_count;
    for (int k = 0; k <= groups; k++) {
        int g = finder->order && k < groups ? finder->order[k] : k;
        /* Cut group g into blocks. */
        int first = g > 0 ? finder->group[g] : 0;
        int end = g < groups ? smaller(finder->group[g + 1], count) : count;
        for (; first < end; first += BLOCK) {
            Run run = {first, smaller(end - first, BLOCK), g};
            POOL_PUSH(finder->pool, finder->blocks, block_count, run);
        }
    }
    POOL_PUSH(finder->pool, finder->blocks, block_count, (Run){0});
    return block_count - 1;
}

void finder_reserve(Finder *finder, int count, int center_count)
{
    assert(finder->pool && count >= 0 && center_count >= 0);
    size_t blocks = (size_t)(count / BLOCK) + (size_t)center_count + 2;
    finder->blocks =
        pool_grow(finder->pool, finder->blocks, blocks, sizeof(Run));
    for (int level = 0; level < FINDER_LEVELS; level++)
        hashgrid_reserve(&finder->levels[level], finder->pool,
                         smaller(center_count, 4096));
}

void finder_assign(Finder *finder, const Vec3 *x, int count, const Vec3 *center,
                   int center_count, int *label)
{
    assert(center_count > 0);
    file_centers(finder, center, center_count, finder->within);
    int block_count = plan_blocks(finder, count);

    /* Label the blocks, on all the threads. */
    /* From the end, which the last step left in the cache, to the start, which
     * is what the caller will read next. */
    PARALLEL(parallel for schedule(dynamic) if (count > WORTH_THREADS))
    for (int end = block_count; end > 0; end -= SHARE) {
        for (int b = end - smaller(end, SHARE); b < end; b++) {
            Run run = finder->blocks[b];
            const Vec3 *ahead = x + finder->blocks[b + 1].first;
            assign_block(finder, x + run.first, run.count, ahead, center,
                         run.group, label + run.first);
        }
    }
}

void finder_screen(Finder *finder, const Vec3 *x, int count, const Vec3 *center,
                   int center_count, double radius, int *stray)
{
    assert(center_count > 0 && radius > 0);
    file_centers(finder, center, center_count, radius);
    int block_count = plan_blocks(finder, count);
    PARALLEL(parallel for schedule(guided) if (count > WORTH_THREADS))
    for (int b = 0; b < block_count; b++) {
        Run run = finder->blocks[b];
        const Vec3 *ahead = x + finder->blocks[b + 1].first;
        screen_block(finder, x + run.first, run.count, ahead, radius,
                     stray + run.first);
    }
}
