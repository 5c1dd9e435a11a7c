#include "clouds.h"
#include "ldnp/shape.h"

static OrientedBox fit(const Vec3 *x, int count, const Vec3 e[3])
{
    OrientedBox box = {{77, 77, 77}, {77, 77, 77}};
    expect_ok(box_fit(x, count, &(Axes){{e[0], e[1], e[2]}, {3, 2, 1}}, &box));
    return box;
}

GRADED_TEST(lopsided, 2)
{
    given("points at x = 10, 11, 11, 16, and the axes x, y, z");
    OrientedBox box = fit(
        (Vec3[]){{11, 0, 0}, {10, 0, 0}, {11, 0, 0}, {16, 0, 0}}, 4, upright);
    suspect(near(box.half[0], 6, 1e-9), "This is the whole width. Halve it.");
    suspect(near(box.half[0], 8, 1e-9),
            "Your box reaches to the origin. Start the limits from a point.");
    suspect(near(box.half[0], 4, 1e-9),
            "Your box is centered on the mean, and so is larger than need be.");
    expect_near("half[0]", box.half[0], 3, 1e-12, "The width is wrong.");
    expect_vec3("the center", box.center, vec3(13, 0, 0), 1e-12,
                "The center is halfway between the limits, which is seldom at "
                "the mean or at a point.");
}

GRADED_TEST(slanted_axes, 2)
{
    Vec3 x[30], middle = {-40, 50, -60};
    for (int i = 0; i < 30; i++) {
        Vec3 p = i == 7    ? vec3(1, -1, 1)
                 : i == 29 ? vec3(-1, 1, -1)
                           : scattered(i);
        x[i] = vec3_add(middle, in_frame(slanted, 5 * p.x, 2 * p.y, p.z));
    }
    given("30 points that span a slanted box of 10 by 4 by 2 about (-40, 50, "
          "-60)");
    OrientedBox box = fit(x, 30, slanted);
    expect_vec3("half", vec3(box.half[0], box.half[1], box.half[2]),
                vec3(5, 2, 1), 1e-12,
                "Measure every point, along the given axes.");
    expect_vec3("the center", box.center, middle, 1e-12,
                "The center must be turned back into world coordinates.");
}

GRADED_TEST(one_point_and_none, 1)
{
    Vec3 x = {1, 2, 3};
    given("the one point (1, 2, 3)");
    OrientedBox box = fit(&x, 1, slanted);
    expect_near("half[2]", box.half[2], 0, 1e-12, "One point has no width.");
    given("no points");
    expect_status(box_fit(&x, 0, &(Axes){0}, &box), STATUS_DEGENERATE,
                  "No points have no box.");
}
