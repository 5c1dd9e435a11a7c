#include "signs.h"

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
    double r = sqrt(0.5);
    given("ORIENT_WORLD, and axes along (1, -1, 0) and (0, 0, 1)");
    expect_rule(&(Guide){.rule = ORIENT_WORLD}, vec3(0, 0, 0), NULL,
                flipped((Vec3[]){{r, -r, 0}, {0, 0, 1}, {-r, -r, 0}}, 0),
                "Where two components tie for the largest, the first counts.");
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
    expect_along(vec3(6, 1, 0), 1,
                 "Where two segments are equally near, the first counts.");
    expect_along(
        vec3(-1, 0, 0), 1,
        "A segment whose ends coincide has no direction. Pass over it.");
}
