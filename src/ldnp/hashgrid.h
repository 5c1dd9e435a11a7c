/* Tangled from chapters/2-ldnp/20-grid.nw.
 * Edit the chapter, not this file. */
#ifndef LDNP_HASHGRID_H
#define LDNP_HASHGRID_H

/* Points filed by the cube of space that each is in. The cubes are hashed into
 * buckets, so a cloud costs the same however sparse or far off it is. */

#include "core/pool.h"
#include "core/vec3.h"

#include <stdbool.h>

typedef struct {
    long long x, y, z;
} Cell;

typedef struct {
    Vec3 origin;
    double inverse;                /* of the width of a cell */
    unsigned mask, step_y, step_z; /* there are mask + 1 buckets */
} CellHash;

/* Hashes into a power of two buckets, at least `least`. No two cells of a
 * block that is five wide share a bucket. */
CellHash cellhash_for(Vec3 origin, double width, int least);

static inline long long cellhash_floor(double s)
{
    if (!(fabs(s) < 1e18))
        return (long long)(s > 0 ? 1e18 : -1e18);
    long long whole = (long long)s;
    return whole - (s < (double)whole);
}

/* The cell of the point p + (shift, shift, shift). */
static inline Cell cellhash_cell(const CellHash *hash, Vec3 p, double shift)
{
    Vec3 r = vec3_sub(p, hash->origin);
    return (Cell){cellhash_floor((r.x + shift) * hash->inverse),
                  cellhash_floor((r.y + shift) * hash->inverse),
                  cellhash_floor((r.z + shift) * hash->inverse)};
}

static inline unsigned cellhash_bucket(const CellHash *hash, Cell c)
{
    unsigned row = (unsigned)c.y * hash->step_y + (unsigned)c.z * hash->step_z;
    return (row + (unsigned)c.x) & hash->mask;
}

static inline Vec3 cellhash_measure(const CellHash *hash, Vec3 p)
{
    return vec3_scale(hash->inverse, vec3_sub(p, hash->origin));
}

/* A zeroed grid is ready to build. */
typedef struct {
    CellHash hash;
    int *start;        /* bucket b has slots start[b] up to start[b + 1] */
    int *item;         /* which point is in each slot */
    double *x, *y, *z; /* and where it is */
    unsigned *bucket;  /* of each point */
    float *rough[3];   /* x, y and z again, in cells from the origin */
} HashGrid;

typedef struct {
    int first, end;
} Span;

enum {
    GRID_SPANS = 50,
    GRID_PADDING = 8 /* rough numbers that can be read after the last */
};

static inline Vec3 hashgrid_point(const HashGrid *grid, int slot)
{
    return vec3(grid->x[slot], grid->y[slot], grid->z[slot]);
}

/* Makes room ahead of time, so that building need not allocate. */
void hashgrid_reserve(HashGrid *grid, Pool *pool, int points);

/* Files at least one point. It allocates only to grow. */
void hashgrid_build(HashGrid *grid, Pool *pool, const Vec3 *x, int count,
                    double width);

static inline bool hashgrid_serves(const HashGrid *grid, double reach)
{
    return reach * grid->hash.inverse < 1.99;
}

/* Finds runs of slots that hold, once each, all points within `reach` of p,
 * among others. Returns the number of runs. */
int hashgrid_spans(const HashGrid *grid, Vec3 p, double reach,
                   Span spans[GRID_SPANS]);

#endif
