#include "../../public/ldnp/clouds.h"
#include "ldnp/shape.h"

/* The last two points are opposite corners, and the rest crowd toward one. */
static void expect_box(const Vec3 e[3], int count, Vec3 middle, Vec3 half)
{
    Vec3 x[70];
    for (int i = 0; i < count; i++) {
        Vec3 p = vec3_add_scaled(vec3(0.5, -0.5, 0.5), 0.4, scattered(i + 9));
        if (i >= count - 2)
            p = vec3_scale(i % 2 ? 1 : -1, vec3(1, 1, -1));
        x[i] = vec3_add(middle,
                        in_frame(e, half.x * p.x, half.y * p.y, half.z * p.z));
    }
    OrientedBox box = {{-9, -9, -9}, {-9, -9, -9}};
    expect_ok(box_fit(x, count, &(Axes){{e[0], e[1], e[2]}, {5, 1, 0}}, &box));
    expect_vec3("half", vec3(box.half[0], box.half[1], box.half[2]), half,
                1e-11, "The widths are wrong.");
    expect_vec3("the center", box.center, middle, 1e-11,
                "The center is wrong.");
}

GRADED_TEST(lopsided, 2)
{
    expect_box(upright, 9, vec3(-25, 0, 0), vec3(4.5, 0, 0));
}

GRADED_TEST(slanted_axes, 2)
{
    Vec3 e[3];
    scattered_frame(23, e);
    expect_box(e, 70, vec3(15, -80, 33), vec3(1.5, 7, 0.25));
}

GRADED_TEST(one_point_and_none, 1)
{
    Vec3 x = {-6, 4, 9};
    expect_box(slanted, 1, x, vec3(0, 0, 0));
    OrientedBox box;
    expect_status(box_fit(&x, 0, &(Axes){0}, &box), STATUS_DEGENERATE,
                  "No points have no box.");
}
