#include "clouds.h"
#include "ldnp/orient.h"

/* The frame e, with its first and second axes negated as two bits say. */
static Axes flipped(const Vec3 e[3], int bits)
{
    Vec3 a = vec3_scale(bits & 1 ? -1 : 1, e[0]);
    Vec3 b = vec3_scale(bits & 2 ? -1 : 1, e[1]);
    return (Axes){{a, b, vec3_cross(a, b)}, {9, 4, 1}};
}

/* However a solver signs the axes, the rule must lead to `want`. */
static void expect_rule(const Guide *guide, Vec3 mean, const Axes *last,
                        Axes want, const char *advice)
{
    for (int bits = 0; bits < 4; bits++) {
        Axes axes = flipped(want.e, bits);
        expect_ok(orient_axes(guide, mean, last, &axes));
        expect_vec3("e[0]", axes.e[0], want.e[0], 1e-12, advice);
        for (int k = 1; k < 3; k++) {
            suspect(vec3_dot(vec3_cross(axes.e[0], axes.e[1]), axes.e[2]) < 0,
                    "Your axes are left-handed. Choose two signs, and get the "
                    "other axis from a cross product, in the right order.");
            expect_vec3(k == 1 ? "e[1]" : "e[2]", axes.e[k], want.e[k], 1e-12,
                        advice);
        }
        expect_near("variance[1]", axes.variance[1], 4, 0,
                    "Change only signs.");
    }
}

GRADED_TEST(turning_slowly, 3)
{
    Axes last = flipped(slanted, 0);
    for (int degrees = 20; degrees <= 360; degrees += 20) {
        double c = cos(degrees * DEGREE), s = sin(degrees * DEGREE);
        Vec3 e[] = {in_frame(slanted, c, s, 0), in_frame(slanted, -s, c, 0),
                    slanted[2]};
        given("ORIENT_LAST, and a frame that has turned %d degrees, in steps "
              "of 20",
              degrees);
        expect_rule(&(Guide){.rule = ORIENT_LAST}, vec3(0, 0, 0), &last,
                    flipped(e, 0),
                    "An axis has flipped. Make each of the first two agree "
                    "with its own former self.");
        last = flipped(e, 0);
    }
}

GRADED_TEST(world, 2)
{
    Axes past = flipped(slanted, 1), want = flipped(slanted, 2);
    given("ORIENT_WORLD, and axes along (2, 3, 6) and (3, -6, 2)");
    expect_rule(&(Guide){.rule = ORIENT_WORLD}, vec3(0, 0, 0), &past, want,
                "The component of the largest absolute value must end up "
                "positive, whatever the last axes were.");
    given("ORIENT_LAST with no last axes, and axes along (2, 3, 6) and (3, -6, "
          "2)");
    expect_rule(&(Guide){.rule = ORIENT_LAST}, vec3(0, 0, 0), NULL, want,
                "A cluster with no past follows the world's rule.");
}

GRADED_TEST(vector, 3)
{
    Guide guide = {.rule = ORIENT_VECTOR, .direction = {0, 5, 0}};
    given("the direction (0, 5, 0), and axes along (2, 3, 6) and (3, -6, 2)");
    expect_rule(&guide, vec3(0, 0, 0), NULL, flipped(slanted, 0),
                "The first and the third axes must agree with the direction. "
                "The second follows from them.");
    given("the direction (0, 5, 0), and the axes -x, y and -z");
    Axes axes = flipped(upright, 1);
    expect_ok(orient_axes(&guide, vec3(0, 0, 0), NULL, &axes));
    expect_vec3(
        "e[0]", axes.e[0], vec3(-1, 0, 0), 0,
        "An axis at exactly a right angle to its guide keeps its sign.");
}

static void expect_along(Vec3 mean, int sign, const char *advice)
{
    static const Vec3 curve[] = {
        {0, 0, 0}, {0, 0, 0}, {10, 0, 0}, {10, 2, 0}, {4, 2, 0}};
    given("the curve (0, 0), (0, 0), (10, 0), (10, 2), (4, 2), and the mean "
          "(%g, %g)",
          mean.x, mean.y);
    expect_rule(&(Guide){ORIENT_CURVE, {0, 0, 0}, curve, 5}, mean, NULL,
                flipped(slanted, sign > 0 ? 0 : 1), advice);
}

GRADED_TEST(curve, 4)
{
    expect_along(vec3(4, 0.5, 0), 1,
                 "Follow the nearest segment, from its start to its end. It "
                 "need not touch the nearest corner.");
    expect_along(vec3(6, 1.8, 0), -1,
                 "The last segment is the nearest here, and runs toward -x.");
    expect_along(vec3(0.5, 1.9, 0), 1,
                 "A segment stops at its ends. Keep s between 0 and 1.");
    expect_along(
        vec3(-1, 0, 0), 1,
        "A segment whose ends coincide has no direction. Pass over it.");
}
