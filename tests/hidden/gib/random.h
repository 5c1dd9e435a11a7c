/* Seeded pans and fields. The hidden suites work each answer out in the
 * plainest way, one cell at a time, and compare whole fields. */
#ifndef TESTS_RANDOM_H
#define TESTS_RANDOM_H

#include "../../public/gib/fields.h"

#include <string.h>

static inline double any(double low, double high)
{
    static long long seed = 20090301;
    seed = seed * 16807 % 2147483647;
    return low + (high - low) * (double)seed / 2147483647;
}

static inline Vec2 any_direction_of(double length)
{
    double angle = any(0, 2 * PI);
    return vec2(length * cos(angle), length * sin(angle));
}

static inline Vec3 any_vec3(double size)
{
    double x = any(-size, size), y = any(-size, size);
    return vec3(x, y, any(-size, size));
}

static inline Grid pan_of(PanShape shape, int n)
{
    return grid_create(&pool, (Pan){shape, 0.15, 0.06}, n);
}

static inline bool inside(const Grid *grid, int k)
{
    return grid_has(grid, k % grid->n, k / grid->n);
}

static inline Vec2 center(const Grid *grid, int k)
{
    return vec2(grid->at[k % grid->n], grid->at[k / grid->n]);
}

/* Values from low to high, with any that is negative made zero. */
static inline double *any_field(const Grid *grid, double low, double high)
{
    double *field = filled(grid, 0);
    for (int k = 0; k < grid->n * grid->n; k++)
        field[k] = inside(grid, k) ? fmax(any(low, high), 0) : 0;
    return field;
}

static inline double *copy_of(const Grid *grid, const double *field)
{
    return memcpy(filled(grid, 0), field,
                  sizeof *field * (size_t)grid_row(grid, grid->n));
}

static inline double volume_of(const Grid *grid, const double *field)
{
    return total(grid, field) * grid->width * grid->width;
}

static inline void expect_field(const Grid *grid, const double *got,
                                const double *want, const char *advice)
{
    for (int k = 0; k < grid->n * grid->n; k++)
        expect_near("a cell", got[k], want[k], 1e-9, advice);
}

#endif
