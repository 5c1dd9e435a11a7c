#include "clouds.h"
#include "ldnp/shaping.h"

static const Vec3 mean = {30, -20, 10};

/* The acceleration at the offset (1, 2, 3), both in the frame e. */
static Vec3 push(Weights weights, const Vec3 e[3])
{
    Axes axes = {{e[0], e[1], e[2]}, {9, 4, 1}};
    Vec3 x = vec3_add(mean, in_frame(e, 1, 2, 3)), a = {5000, 5000, 5000};
    expect_ok(shaping_forces(&weights, mean, &axes, &x, 1, &a));
    expect_true(!(vec3_length(a) > 4000),
                "The array a holds garbage at first. Set it; do not add to it.",
                "expected a[0] to lose the (5000, 5000, 5000) that it held, "
                "got (%g, %g, %g)",
                a.x, a.y, a.z);
    return vec3(vec3_dot(a, e[0]), vec3_dot(a, e[1]), vec3_dot(a, e[2]));
}

static void expect_push(Vec3 got, Vec3 want, const char *backward,
                        const char *advice)
{
    suspect(near_vec3(got, vec3_scale(-1, want), 1e-9), backward);
    suspect(near_vec3(vec3_unit(got), vec3_unit(want), 1e-9),
            "The direction is right, but not the size. No offset is made a "
            "unit, the variances play no part, and each force is added once.");
    suspect(vec3_length(got) > 25, "Measure each offset from the mean, and not "
                                   "from the origin.");
    expect_vec3("a", got, want, 1e-12, advice);
}

GRADED_TEST(to_the_center, 2)
{
    given("g = 2, the mean (30, -20, 10), and r = (1, 2, 3)");
    expect_push(push((Weights){.center = 2}, upright), vec3(-2, -4, -6),
                "A positive g pulls inward.",
                "The pull to the center is wrong.");
}

GRADED_TEST(along, 2)
{
    given("t = (2, 3, 5), the axes x, y, z, and r = (1, 2, 3)");
    expect_push(push((Weights){.along = {2, 3, 5}}, upright), vec3(2, 3, 5),
                "A positive t pushes the way that its axis points.",
                "The push along an axis is the same wherever the member is.");
}

GRADED_TEST(toward, 3)
{
    static const Vec3 want[] = {{0, -4, -6}, {-2, 0, -6}, {-2, -4, 0}};
    for (int k = 0; k < 3; k++) {
        Weights weights = {0};
        weights.toward[k] = 2;
        given("b_%d = 2, the axes x, y, z, and r = (1, 2, 3)", k + 1);
        Vec3 a = push(weights, upright);
        suspect(near(vec3_length(vec3_cross(a, upright[k])), 0, 1e-9) &&
                    vec3_length(a) > 0,
                "You pull with the part of r along the axis, which leads to a "
                "plane. The way to the axis is the rest of r.");
        expect_push(a, want[k], "A positive b pulls toward the axis.",
                    "The pull toward an axis is wrong.");
    }
}

GRADED_TEST(around, 3)
{
    static const Vec3 want[] = {{0, -6, 4}, {6, 0, -2}, {-4, 2, 0}};
    for (int k = 0; k < 3; k++) {
        Weights weights = {0};
        weights.around[k] = 2;
        given("w_%d = 2, the axes x, y, z, and r = (1, 2, 3)", k + 1);
        expect_push(push(weights, upright), want[k],
                    "The swirl is backward. It is e x r, with the axis first.",
                    "The push around an axis is wrong.");
    }
}

GRADED_TEST(all_ten_in_a_slanted_frame, 2)
{
    given("t = (1, 2, 3), b = (1, 2, 4), w = (2, 0, -1), g = -3, and r = "
          "(1, 2, 3), all along slanted axes");
    expect_vec3("a, along those axes",
                push((Weights){{1, 2, 3}, {1, 2, 4}, {2, 0, -1}, -3}, slanted),
                vec3(0, -9, 7), 1e-12,
                "Use the cluster's axes and not the world's, and add up all "
                "ten terms.");
}

GRADED_TEST(no_net_force, 2)
{
    Vec3 x[40], a[40], sum = {0, 0, 0}, middle = {0, 0, 0};
    for (int i = 0; i < 40; i++) {
        x[i] = a[i] = scattered(i);
        middle = vec3_add_scaled(middle, 1.0 / 40, x[i]);
    }
    given("40 members, t = 0, and the other seven weights not 0");
    Axes axes = {{slanted[0], slanted[1], slanted[2]}, {3, 2, 1}};
    Weights weights = {{0, 0, 0}, {1, 2, 4}, {2, 5, -1}, 3};
    expect_ok(shaping_forces(&weights, middle, &axes, x, 40, a));
    for (int i = 0; i < 40; i++)
        sum = vec3_add(sum, a[i]);
    expect_true(vec3_length(a[39]) > 0, "The last member feels no force.",
                "expected a[39] not to be zero, got zero");
    expect_vec3("the sum of a", sum, vec3(0, 0, 0), 1e-10,
                "These forces must cancel. Start each member's sum afresh.");
}
