/* Repeatable points for this chapter's suites. */
#ifndef TESTS_CLOUDS_H
#define TESTS_CLOUDS_H

#include "grader/suite.h"

#include <stddef.h>

/* Point i of a sequence that fills the cube from -1 to 1 without a pattern. */
static inline Vec3 scattered(int i)
{
    return vec3(sin(12.9898 * i * i + 1), sin(78.233 * i * i + 2),
                sin(37.719 * i * i + 3));
}

static inline double distance_between(Vec3 a, Vec3 b)
{
    return vec3_length(vec3_sub(a, b));
}

/* Three right-handed units that lie along no world axis. */
static const Vec3 slanted[3] = {{2.0 / 7, 3.0 / 7, 6.0 / 7},
                                {3.0 / 7, -6.0 / 7, 2.0 / 7},
                                {6.0 / 7, 2.0 / 7, -3.0 / 7}};
static const Vec3 upright[3] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};

/* Right-handed frame i of a sequence that has no pattern. */
static inline void scattered_frame(int i, Vec3 e[3])
{
    e[0] = vec3_unit(scattered(2 * i));
    e[1] = vec3_unit(vec3_cross(e[0], scattered(2 * i + 1)));
    e[2] = vec3_cross(e[0], e[1]);
}

static inline Vec3 in_frame(const Vec3 e[3], double a, double b, double c)
{
    return vec3_add_scaled(vec3_add_scaled(vec3_scale(a, e[0]), b, e[1]), c,
                           e[2]);
}

#endif
