/* Tries a rule of orienting on every way in which a frame can be signed. */
#ifndef TESTS_SIGNS_H
#define TESTS_SIGNS_H

#include "clouds.h"
#include "ldnp/orient.h"

#include <stdio.h>

/* The frame e, with its first and second axes negated as two bits say. */
static inline Axes flipped(const Vec3 e[3], int bits)
{
    Vec3 a = vec3_scale(bits & 1 ? -1 : 1, e[0]);
    Vec3 b = vec3_scale(bits & 2 ? -1 : 1, e[1]);
    return (Axes){{a, b, vec3_cross(a, b)}, {9, 4, 1}};
}

/* However a solver signs the axes, the rule must lead to `want`. */
static inline void expect_rule(const Guide *guide, Vec3 mean, const Axes *last,
                               Axes want, const char *advice)
{
    for (int bits = 0; bits < 4; bits++) {
        const Axes before = flipped(want.e, bits);
        Axes axes = before;
        expect_ok(orient_axes(guide, mean, last, &axes));
        for (int k = 0; k < 3; k++) {
            char what[80];
            snprintf(what, sizeof what, "e[%d] (given as %.3g, %.3g, %.3g)", k,
                     before.e[k].x + 0.0, before.e[k].y + 0.0,
                     before.e[k].z + 0.0);
            suspect(k > 0 && vec3_dot(vec3_cross(axes.e[0], axes.e[1]),
                                      axes.e[2]) < 0,
                    "Your axes are left-handed. Choose two signs, and get the "
                    "other axis from a cross product, in the right order.");
            expect_vec3(what, axes.e[k], want.e[k], 1e-12, advice);
        }
        expect_near("variance[1]", axes.variance[1], 4, 0,
                    "Change only signs.");
    }
}

#endif
