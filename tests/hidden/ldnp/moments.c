#include "../../public/ldnp/clouds.h"
#include "ldnp/shape.h"

static Moments measure(const Vec3 *x, int count)
{
    Vec3 garbage = {-31, 41, 59};
    Moments moments = {garbage, mat3_of_rows(garbage, garbage, garbage)};
    expect_ok(moments_measure(x, count, &moments));
    return moments;
}

/* A lattice of 7 by 4 by 3 points along the axes e. A row of n points, d apart,
 * has the variance (n^2 - 1) d^2 / 12. */
static Moments measure_lattice(const Vec3 e[3], Vec3 middle)
{
    Vec3 x[7 * 4 * 3];
    int count = 0;
    for (int i = -3; i <= 3; i++)
        for (int j = 0; j < 4; j++)
            for (int k = -1; k <= 1; k++)
                x[count++] = vec3_add(middle, in_frame(e, i, 2 * j - 3, 3 * k));
    return measure(x, count);
}

static void expect_lattice(const Vec3 e[3], Vec3 middle, double tolerance)
{
    Mat3 C = measure_lattice(e, middle).covariance;
    for (int k = 0; k < 3; k++)
        expect_vec3("C times an axis", mat3_apply(&C, e[k]),
                    vec3_scale(4 + k, e[k]), tolerance,
                    "The covariance is wrong.");
}

GRADED_TEST(mean, 2)
{
    Vec3 middle = {-2.5, 11, 0.75};
    expect_vec3("the mean", measure_lattice(slanted, middle).mean, middle,
                1e-12, "The mean is wrong.");
}

GRADED_TEST(by_hand, 3)
{
    Mat3 C = measure_lattice((Vec3[]){{0.6, 0.8, 0}, {-0.8, 0.6, 0}, {0, 0, 1}},
                             vec3(3, -1, 2))
                 .covariance;
    expect_vec3("C_xx, C_xy and C_yx", vec3(C.m[0][0], C.m[0][1], C.m[1][0]),
                vec3(4.64, -0.48, -0.48), 1e-12, "The covariance is wrong.");
}

GRADED_TEST(all_nine_entries, 3)
{
    Vec3 e[3];
    scattered_frame(41, e);
    expect_lattice(e, vec3(-4, 1, 6), 1e-11);
}

GRADED_TEST(far_from_the_origin, 3)
{
    Vec3 e[3];
    scattered_frame(42, e);
    expect_lattice(e, vec3(-3e7, 2e7, 7e7), 1e-6);
}

GRADED_TEST(one_point_and_none, 1)
{
    Vec3 x = {-8, 0.25, 13};
    Moments moments = measure(&x, 1);
    expect_near("the trace", mat3_trace(&moments.covariance), 0, 1e-12,
                "One point has no spread.");
    moments.mean = vec3(1, 2, 3);
    expect_status(moments_measure(&x, 0, &moments), STATUS_DEGENERATE,
                  "No points have no mean.");
    expect_vec3("the mean", moments.mean, vec3(1, 2, 3), 0,
                "The result must be left unchanged.");
}
