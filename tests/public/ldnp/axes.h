/* What the three eigensolvers' suites share. Each covariance is built from
 * known axes and variances. Where variances repeat, the axes are not unique,
 * so an answer is judged by C e = lambda e and not by its vectors. */
#ifndef TESTS_AXES_H
#define TESTS_AXES_H

#include "clouds.h"
#include "ldnp/shape.h"

/* The suite defines these. */
static Status solve(const Mat3 *covariance, Axes *axes);
static double accuracy(void);

static inline Mat3 covariance_of(const Vec3 e[3], Vec3 variances)
{
    Vec3 l = variances;
    Mat3 C =
        mat3_of_rows(in_frame(e, l.x * e[0].x, l.y * e[1].x, l.z * e[2].x),
                     in_frame(e, l.x * e[0].y, l.y * e[1].y, l.z * e[2].y),
                     in_frame(e, l.x * e[0].z, l.y * e[1].z, l.z * e[2].z));
    C.m[1][0] = C.m[0][1], C.m[2][0] = C.m[0][2], C.m[2][1] = C.m[1][2];
    return C;
}

static inline void expect_frame(const Axes *axes, const char *trouble)
{
    const Vec3 *e = axes->e;
    for (int k = 0; k < 3; k++) {
        suspect(!(vec3_length(e[k]) > 0) || !isfinite(axes->variance[k]),
                trouble);
        expect_near("the length of an axis", vec3_length(e[k]), 1, accuracy(),
                    "Each axis must be a unit vector.");
    }
    expect_near("e[0] . e[1]", vec3_dot(e[0], e[1]), 0, accuracy(), trouble);
    Vec3 third = vec3_cross(e[0], e[1]);
    suspect(near_vec3(e[2], vec3_scale(-1, third), 1e-3),
            "Your axes are left-handed. The third must be the first crossed "
            "with the second.");
    expect_vec3("e[2]", e[2], third, accuracy(), trouble);
}

static inline void expect_variances(const Axes *axes, Vec3 want,
                                    const char *trouble)
{
    const double *v = axes->variance;
    double unit = want.x > 0 ? want.x : 1;
    Vec3 got = vec3(v[0] / unit, v[1] / unit, v[2] / unit);
    expect_true(v[0] >= v[1] && v[1] >= v[2],
                "The variances must be sorted, largest first, even where only "
                "rounding parts them.",
                "they are %.17g, %.17g, %.17g", v[0], v[1], v[2]);
    expect_true(v[2] >= 0,
                "Rounding has made a variance negative, and its square root "
                "would be NaN. Raise it to zero.",
                "the least is %g", v[2]);
    suspect(want.x != 1 && near(v[0] * v[0] / unit, 1, 1e-6),
            "These are the square roots of the variances.");
    suspect(near(v[0] + v[1] + v[2], 1, 0.04),
            "These variances belong to the scaled matrix. Measure them with "
            "the original one.");
    expect_vec3("the variances over the largest", got,
                vec3(want.x / unit, want.y / unit, want.z / unit), accuracy(),
                trouble);
}

/* `want` is sorted. `trouble` says what is hard about this shape. */
static inline void expect_axes(const Vec3 e[3], Vec3 want, const char *trouble)
{
    given("variances %.9g, %.9g, %.9g along (%.3g, %.3g, %.3g), (%.3g, %.3g, "
          "%.3g) and their cross product",
          want.x, want.y, want.z, e[0].x, e[0].y, e[0].z, e[1].x, e[1].y,
          e[1].z);
    Mat3 C = covariance_of(e, want), copy = C;
    Axes axes = {{{7, 7, 7}, {7, 7, 7}, {7, 7, 7}}, {7, 7, 7}};
    expect_ok(solve(&copy, &axes));
    for (int k = 0; k < 9; k++)
        expect_true(copy.m[k / 3][k % 3] == C.m[k / 3][k % 3],
                    "The covariance was overwritten. Work on a copy.",
                    "entry %d, %d has changed", k / 3, k % 3);
    expect_frame(&axes, trouble);
    expect_variances(&axes, want, trouble);

    double unit = want.x > 0 ? want.x : 1;
    C = mat3_rescale(&C, unit, 0);
    Vec3 across = vec3(axes.e[0].x, axes.e[1].x, axes.e[2].x);
    for (int k = 0; k < 3; k++) {
        suspect(near(fabs(vec3_dot(across, e[0])), 1, 1e-9) &&
                    !near(fabs(vec3_dot(axes.e[0], e[0])), 1, 1e-3),
                "You read the rows of the matrix of eigenvectors. They are its "
                "columns.");
        expect_vec3("C e over the largest variance", mat3_apply(&C, axes.e[k]),
                    vec3_scale(axes.variance[k] / unit, axes.e[k]), accuracy(),
                    trouble);
    }
}

/* Tries the shape along the world's axes in each order, and turned many ways. */
static inline void expect_shape(Vec3 want, const char *trouble)
{
    for (int i = 0; i < 30; i++) {
        Vec3 e[3] = {vec3_unit(scattered(2 * i))};
        e[1] = vec3_unit(vec3_cross(e[0], scattered(2 * i + 1)));
        e[2] = vec3_cross(e[0], e[1]);
        expect_axes(e, want, trouble);
    }
    for (int i = 0; i < 6; i++) {
        Vec3 e[3] = {upright[i % 3], upright[(i + 1 + i / 3) % 3]};
        e[2] = vec3_cross(e[0], e[1]);
        expect_axes(
            e, want,
            want.z > 0 && want.x > 1.5 * want.y && want.y > 1.5 * want.z
                ? "This fails for a cloud that lies along the world's "
                  "axes. A fixed start, or a fixed row, can be at right "
                  "angles to the answer."
                : trouble);
    }
}

#endif
