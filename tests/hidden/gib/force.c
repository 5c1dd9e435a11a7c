#include "gib/heap.h"
#include "random.h"

/* Turned back into the world, the force must be g - a. */
static void check_frame(double acceleration)
{
    for (int trial = 0; trial < 20; trial++) {
        Vec3 x = vec3_unit(any_vec3(1)), y = vec3_any_normal(x);
        Pose pose = {{3, -1, 2}, {x, y, vec3_cross(x, y)}};
        Vec3 g = any_vec3(10), a = any_vec3(acceleration), f = {NAN, NAN, NAN};
        expect_ok(force_in_pan(&pose, g, a, &f));
        Vec3 back = vec3_add_scaled(vec3_scale(f.x, x), f.y, y);
        expect_vec3("R f", vec3_add_scaled(back, f.z, pose.axes[2]),
                    vec3_sub(g, a), 1e-11, "The force is wrong.");
    }
}

/* The force is made from its two parts, which must come back. */
static void check_split(double steepness)
{
    for (int trial = 0; trial < 20; trial++) {
        Vec2 slope = any_direction_of(steepness), along = any_direction_of(4);
        double pressed = any(-9, 9);
        Vec3 n = vec3_cross(vec3(0, slope.y, 1), vec3(1, slope.x, 0));
        Vec3 f = vec3_add_scaled(raised(along, vec2_dot(along, slope)),
                                 -pressed, vec3_unit(n));
        Load load = {{NAN, NAN}, NAN};
        expect_ok(force_split(f, slope, &load));
        expect_vec3("the load", raised(load.along, load.pressed),
                    raised(along, pressed), 1e-11, "The load is wrong.");
    }
}

GRADED_TEST(tilt, 3)
{
    check_frame(0);
}

GRADED_TEST(acceleration, 3)
{
    check_frame(25);
}

GRADED_TEST(flat_floor, 2)
{
    check_split(0);
}

GRADED_TEST(sloped_floor, 2)
{
    check_split(1.3);
}
