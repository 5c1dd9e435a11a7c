#include "clouds.h"
#include "ldnp/shape.h"

static const Vec3 four[] = {{3, 4, 5}, {-1, 0, 5}, {2, 1, 5}, {0, 3, 5}};
static const Moments garbage = {{77, 77, 77},
                                {{{77, 77, 77}, {77, 77, 77}, {77, 77, 77}}}};

static Moments measure(const Vec3 *x, int count)
{
    Moments moments = garbage;
    expect_ok(moments_measure(x, count, &moments));
    return moments;
}

GRADED_TEST(mean, 2)
{
    given("the points (3, 4, 5), (-1, 0, 5), (2, 1, 5), (0, 3, 5)");
    Vec3 m = measure(four, 4).mean;
    suspect(near(m.y, 8, 1e-12), "This is the sum. Divide it by the count.");
    suspect(m.y == 0 || near_vec3(m, four[0], 1e-12),
            "In C, 1 / count is 0 when count is an int.");
    suspect(m.y > 15, "The result holds garbage at first. Start sums at zero.");
    expect_vec3("the mean", m, vec3(1, 2, 5), 1e-12, "The mean is wrong.");
}

GRADED_TEST(by_hand, 3)
{
    given("the points (3, 4, 5), (-1, 0, 5), (2, 1, 5), (0, 3, 5)");
    Mat3 C = measure(four, 4).covariance;
    suspect(near(C.m[0][0], 10.0 / 3, 1e-12),
            "You divide by n - 1, as for a sample. Divide by n.");
    suspect(near(C.m[0][0], 10, 1e-12), "This is the sum. Divide it by n.");
    suspect(near(C.m[0][0], 3.5, 1e-12),
            "You measure from the origin. Subtract the mean first.");
    suspect(C.m[0][0] > 15,
            "The result holds garbage at first. Start at zero.");
    expect_near("C_xx", C.m[0][0], 2.5, 1e-12, "A variance is wrong.");
    suspect(C.m[0][1] != C.m[1][0], "Fill in both sides of the diagonal.");
    expect_vec2("C_xy and C_yx", vec2(C.m[0][1], C.m[1][0]), vec2(1.5, 1.5),
                1e-12, "An entry off the diagonal is wrong.");
}

/* Six points, at 3, 6 and 9 either way along the slanted axes, have the
 * variances 3, 12 and 27 along them. */
static void expect_slanted(Vec3 middle, double tolerance, const char *advice)
{
    Vec3 x[6];
    for (int i = 0; i < 6; i++)
        x[i] = vec3_add_scaled(middle, (i < 3 ? 3 : -3) * (i % 3 + 1),
                               slanted[i % 3]);
    Mat3 C = measure(x, 6).covariance;
    for (int k = 0; k < 3; k++)
        expect_vec3("C times an axis", mat3_apply(&C, slanted[k]),
                    vec3_scale(3 * (k + 1) * (k + 1), slanted[k]), tolerance,
                    advice);
}

GRADED_TEST(all_nine_entries, 3)
{
    given("six points, at 3, 6 and 9 either way along three slanted axes");
    expect_slanted(vec3(1, 2, 3), 1e-12,
                   "Some entry of the covariance is wrong. Check those with z, "
                   "on both sides of the diagonal.");
}

GRADED_TEST(far_from_the_origin, 3)
{
    given("six points within 9 of (5e7, -6e7, 4e7)");
    expect_slanted(vec3(5e7, -6e7, 4e7), 1e-6,
                   "The covariance loses its digits far from the origin. "
                   "Subtract the mean before you multiply, and use doubles.");
}

GRADED_TEST(one_point_and_none, 1)
{
    given("the one point (3, 4, 5)");
    Moments moments = measure(four, 1);
    for (int k = 0; k < 3; k++)
        expect_vec3("a row of C", mat3_row(&moments.covariance, k),
                    vec3(0, 0, 0), 1e-12, "One point has no spread.");
    given("no points");
    moments = garbage;
    expect_status(moments_measure(four, 0, &moments), STATUS_DEGENERATE,
                  "No points have no mean.");
    expect_vec3("the mean", moments.mean, garbage.mean, 0,
                "Check the count before you write to the result.");
}
