/* What the three eigensolvers' suites share. Each covariance is built from
 * known axes and variances. Where variances repeat, the axes are not unique,
 * so an answer is judged by C e = lambda e and not by its vectors. */
#ifndef TESTS_AXES_H
#define TESTS_AXES_H

#include "clouds.h"
#include "ldnp/shape.h"

typedef struct {
    Status (*solve)(const Mat3 *covariance, Axes *axes);
    double accuracy;
} Solver;

static const Solver solver; /* the suite gives it a value */

static inline Status solve_with_gsl(const Mat3 *covariance, Axes *axes)
{
    gsl_eigen_symmv_workspace *work = gsl_eigen_symmv_alloc(3);
    Status status = axes_symmetric(covariance, work, axes);
    gsl_eigen_symmv_free(work);
    return status;
}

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
        suspect(!(vec3_length(e[k]) > 1e-6) || !isfinite(axes->variance[k]),
                trouble);
        expect_near("the length of an axis", vec3_length(e[k]), 1,
                    solver.accuracy, "Each axis must be a unit vector.");
    }
    expect_near("e[0] . e[1]", vec3_dot(e[0], e[1]), 0, solver.accuracy,
                trouble);
    Vec3 third = vec3_cross(e[0], e[1]);
    suspect(near_vec3(e[2], vec3_scale(-1, third), 1e-3),
            "Your axes are left-handed. The third must be the first crossed "
            "with the second.");
    expect_vec3("e[2]", e[2], third, solver.accuracy, trouble);
}

static inline void expect_variances(const Axes *axes, Vec3 want,
                                    const char *trouble)
{
    const double *v = axes->variance;
    double unit = want.x > 0 ? want.x : 1;
    Vec3 got = vec3(v[0] / unit, v[1] / unit, v[2] / unit);
    suspect(
        v[2] > v[0] &&
            near_vec3(vec3(got.z, got.y, got.x), vec3_scale(1 / unit, want),
                      1e-6) &&
            want.x > 2 * want.z,
        "The variances are sorted from the smallest. The largest comes first.");
    suspect(fmax(got.y - got.x, got.z - got.y) > 0 &&
                fmax(got.y - got.x, got.z - got.y) < 1e-9,
            "Rounding has put two equal variances out of order. Lower each to "
            "at most the one before it.");
    expect_true(v[0] >= v[1] && v[1] >= v[2],
                "The variances are out of order. The axes must go from the "
                "longest to the shortest.",
                "expected the largest variance first, got %.17g, %.17g, %.17g",
                v[0], v[1], v[2]);
    expect_true(v[2] >= 0,
                "Rounding has made a variance negative, and its square root "
                "would be NaN. Raise it to zero.",
                "expected variance[2] >= 0, got %g", v[2]);
    suspect(want.x != 1 && near(v[0] * v[0] / unit, 1, 1e-6),
            "These are the square roots of the variances.");
    suspect(near(v[0] + v[1] + v[2], 1, 0.04),
            "These variances belong to the scaled matrix. Measure them with "
            "the original one.");
    expect_vec3("the variances / the largest", got,
                vec3(want.x / unit, want.y / unit, want.z / unit),
                solver.accuracy, trouble);
}

/* `want` is sorted. `trouble` says what is hard about this shape. */
static inline void expect_axes(const Vec3 e[3], Vec3 want, const char *trouble)
{
    given(
        "a covariance that has the variances %.12g, %.12g, %.12g along (%.3g, "
        "%.3g, %.3g), (%.3g, %.3g, "
        "%.3g) and their cross product",
        want.x, want.y, want.z, e[0].x, e[0].y, e[0].z, e[1].x, e[1].y, e[1].z);
    Mat3 C = covariance_of(e, want), copy = C;
    Axes axes = {{{7, 7, 7}, {7, 7, 7}, {7, 7, 7}}, {7, 7, 7}};
    expect_ok(solver.solve(&copy, &axes));
    for (int k = 0; k < 9; k++)
        expect_true(copy.m[k / 3][k % 3] == C.m[k / 3][k % 3],
                    "The covariance was overwritten. Work on a copy.",
                    "expected m[%d][%d] = %g still, got %g", k / 3, k % 3,
                    C.m[k / 3][k % 3], copy.m[k / 3][k % 3]);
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
        expect_vec3("C e / the largest variance", mat3_apply(&C, axes.e[k]),
                    vec3_scale(axes.variance[k] / unit, axes.e[k]),
                    solver.accuracy, trouble);
    }
}

/* Tries the shape turned in thirty ways, from way number `first` on, and then
 * along the world's axes in each order. */
static inline void expect_turned(int first, Vec3 want, const char *trouble)
{
    for (int i = first; i < first + 30; i++) {
        Vec3 e[3];
        scattered_frame(i, e);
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

static inline void expect_shape(Vec3 want, const char *trouble)
{
    expect_turned(0, want, trouble);
}

#endif
