/* Tangled from chapters/2-ldnp/20-sieve.nw.
 * Edit the chapter, not this file. */
#ifndef LDNP_SIEVE_H
#define LDNP_SIEVE_H

/* Picks out the near points among a grid's candidates, for many searches at
 * once. It is all inline, so that it gets its caller's width of vector. */

#include "ldnp/hashgrid.h"
#include "ldnp/parallel.h"

#include <assert.h>
#include <stdint.h>
#include <string.h>

enum {
    SIEVE_QUERIES = 32,
    SIEVE_ROWS = 128,
    SIEVE_LANES = GRID_PADDING,
    SIEVE_BITE = 4 /* rows that are cut, or tested, at once */
};

typedef struct {
    float x, y, z, square; /* its middle and its squared radius, in cells */
} SieveBall;

typedef struct {
    const HashGrid *grid;
    double radius;
    SieveBall balls[SIEVE_QUERIES];

    /* The spans that are still to be sifted, and the query of each. */
    Span spans[SIEVE_QUERIES * GRID_SPANS];
    unsigned char asker[SIEVE_QUERIES * GRID_SPANS];

    int first[SIEVE_ROWS], left[SIEVE_ROWS], query[SIEVE_ROWS]; /* by row */
    unsigned slot[SIEVE_ROWS * SIEVE_LANES], tag[SIEVE_ROWS * SIEVE_LANES];
    int query_count, span_count, hit_count;
} Sieve;

/* Empties the sieve. It will find the candidates that are within `radius` of
 * each query, and may let through some that are farther. */
static inline void sieve_start(Sieve *sieve, const HashGrid *grid,
                               double radius)
{
    sieve->grid = grid;
    sieve->radius = radius;
    sieve->query_count = sieve->span_count = 0;
}

/* Adds a query, which reads the cells that are within `reach` of p. */
static inline void sieve_ask(Sieve *sieve, Vec3 p, double reach)
{
    assert(sieve->query_count < SIEVE_QUERIES);
    int top = sieve->span_count;
    memset(sieve->asker + top, sieve->query_count, GRID_SPANS);
    /* Make a ball that rounding cannot spoil. */
    Vec3 c = cellhash_measure(&sieve->grid->hash, p);
    double r = sieve->radius * sieve->grid->hash.inverse;
    r += 1e-6 * (1 + r + fabs(c.x) + fabs(c.y) + fabs(c.z));
    sieve->balls[sieve->query_count++] =
        (SieveBall){(float)c.x, (float)c.y, (float)c.z, (float)(r * r)};
    sieve->span_count +=
        hashgrid_spans(sieve->grid, p, reach, sieve->spans + top);
}

/* Returns a bit for each slot of four rows, which is set if it is near. */
static inline uint32_t sieve_test(const Sieve *sieve, int first)
{
    static const uint32_t lane[SIEVE_LANES] = {1, 2, 4, 8, 16, 32, 64, 128};
    uint32_t near[SIEVE_LANES] = {0}, all = 0;
    for (int row = first + SIEVE_BITE; row-- > first;) {
        /* Find the ball and the slots of this row. */
        SieveBall ball = sieve->balls[sieve->query[row]];
        const float *x = sieve->grid->rough[0] + sieve->first[row];
        const float *y = sieve->grid->rough[1] + sieve->first[row];
        const float *z = sieve->grid->rough[2] + sieve->first[row];
        int left = sieve->left[row];
        /* Test the eight slots. */
        PARALLEL(simd)
        for (int k = 0; k < SIEVE_LANES; k++) {
            float dx = ball.x - x[k], dy = ball.y - y[k], dz = ball.z - z[k];
            int away = dx * dx + dy * dy + dz * dz > ball.square;
            uint32_t hit = (uint32_t)((away == 0) & (k < left));
            near[k] = near[k] << SIEVE_LANES | (-hit & lane[k]);
        }
    }
    for (int k = 0; k < SIEVE_LANES; k++)
        all |= near[k];
    return all;
}

/* Finds some more hits, perhaps none. Returns false if no span was left. The
 * hits come from the last span first, and in the order of its slots. */
static inline bool sieve_sift(Sieve *sieve)
{
    int rows = 0, top = sieve->span_count;
    if (top == 0)
        return false;
    /* Cut spans into rows, until there is no more room. */
    while (top > 0 && rows + 3 * SIEVE_BITE <= SIEVE_ROWS) {
        Span *span = &sieve->spans[top - 1];
        int length = span->end - span->first, query = sieve->asker[top - 1];
        /* Write four rows from the start of the span. */
        for (int k = 0; k < 3; k++)
            __builtin_prefetch(sieve->grid->rough[k] + span->first +
                               length / 2);
        for (int k = 0, first = span->first; k < SIEVE_BITE; k++) {
            sieve->first[rows + k] = first + k * SIEVE_LANES;
            sieve->left[rows + k] = length - k * SIEVE_LANES;
            sieve->query[rows + k] = query;
        }
        if (length > SIEVE_BITE * SIEVE_LANES) {
            span->first += SIEVE_BITE * SIEVE_LANES;
            rows += SIEVE_BITE;
        } else {
            top--;
            rows += (length + SIEVE_LANES - 1) / SIEVE_LANES;
        }
    }
    sieve->span_count = top;
    /* Test the rows, eight to a word. */
    uint64_t near[SIEVE_ROWS / 8];
    for (int row = rows; row < rows + 8; row++)
        sieve->first[row] = sieve->left[row] = sieve->query[row] = 0;
    for (int row = 0; row < rows; row += 8)
        near[row / 8] = sieve_test(sieve, row) |
                        (uint64_t)sieve_test(sieve, row + SIEVE_BITE) << 32;
    /* List the bits that are set. */
    int count = 0;
    for (int row = 0; row < rows; row += 8) {
        const int *first = sieve->first + row, *query = sieve->query + row;
        for (uint64_t bits = near[row / 8]; bits; bits &= bits - 1) {
            unsigned bit = (unsigned)__builtin_ctzll(bits);
            unsigned k = bit / SIEVE_LANES, lane = bit % SIEVE_LANES;
            sieve->slot[count] = (unsigned)first[k] + lane;
            sieve->tag[count++] = (unsigned)query[k] * SIEVE_LANES + lane;
        }
    }
    sieve->hit_count = count;
    return true;
}

typedef struct {
    int query, slot, lane;
} Hit;

static inline Hit sieve_hit(const Sieve *sieve, int n)
{
    unsigned tag = sieve->tag[n];
    return (Hit){(int)(tag / SIEVE_LANES), (int)sieve->slot[n],
                 (int)(tag % SIEVE_LANES)};
}

#endif
