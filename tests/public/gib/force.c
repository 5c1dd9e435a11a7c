#include "gib/heap.h"
#include "grader/suite.h"

static const Pose level = {{1, 2, 3}, {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
static const Pose tipped = {{1, 2, 3},
                            {{0.8, -0.6, 0}, {0.6, 0.8, 0}, {0, 0, 1}}};

static Vec3 felt(const Pose *pose, Vec3 a)
{
    Vec3 f = {NAN, NAN, NAN};
    given("g = (0, -10, 0), an acceleration of (%g, %g, %g), and %s", a.x, a.y,
          a.z,
          pose == &level ? "a level pan"
                         : "a pan whose x axis is (0.8, -0.6, 0)");
    expect_ok(force_in_pan(pose, vec3(0, -10, 0), a, &f));
    return f;
}

static Load split(Vec3 f, Vec2 slope)
{
    Load load = {{NAN, NAN}, NAN};
    given("f = (%g, %g, %g) and a slope of (%g, %g)", f.x, f.y, f.z, slope.x,
          slope.y);
    expect_ok(force_split(f, slope, &load));
    return load;
}

GRADED_TEST(tilt, 3)
{
    Vec3 f = felt(&tipped, vec3(0, 0, 0));
    suspect(near_vec3(f, vec3(-6, -8, 0), 1e-9),
            "The rice would slide uphill. You turn from the pan's frame to the "
            "world's; the other way takes the transpose.");
    suspect(near_vec3(f, vec3(0, -10, 0), 1e-9),
            "This is still in the world's axes. Find its components along the "
            "pan's.");
    expect_vec3("f", f, vec3(6, -8, 0), 1e-12,
                "The force is wrong. It is a direction, so the pan's position "
                "plays no part.");
}

GRADED_TEST(acceleration, 3)
{
    Vec3 f = felt(&level, vec3(2, 3, 1));
    suspect(near_vec3(f, vec3(2, -7, 1), 1e-9),
            "The rice is thrown the way that the pan accelerates. It should be "
            "left behind.");
    expect_vec3("f", f, vec3(-2, -13, -1), 1e-12,
                "The pan's acceleration is felt as a force against it.");
    f = felt(&tipped, vec3(5, 0, 0));
    suspect(near_vec3(f, vec3(1, -8, 0), 1e-9),
            "The acceleration is in the world's axes too, so it must be turned "
            "along with gravity.");
    expect_vec3("f", f, vec3(2, -11, 0), 1e-12,
                "The force is wrong when the pan both tilts and accelerates.");
}

GRADED_TEST(flat_floor, 2)
{
    Load load = split(vec3(3, -8, 1), vec2(0, 0));
    suspect(near(load.pressed, -8, 1e-9),
            "The normal points up, but pressed is positive into the floor.");
    expect_near("pressed", load.pressed, 8, 1e-12, "The load is wrong.");
    expect_vec2("along", load.along, vec2(3, 1), 1e-12,
                "The two parts of along are the x and the z, not the x and y.");
    expect_near("pressed", split(vec3(0, 4, 0), vec2(0, 0)).pressed, -4, 1e-12,
                "A force that lifts the heap must give a negative load, so "
                "neither clamp it nor drop its sign.");
}

GRADED_TEST(sloped_floor, 2)
{
    Load load = split(vec3(0, -10, 0), vec2(0.75, 0));
    suspect(near(load.pressed, 10, 1e-9),
            "A slope bears less than the whole weight. Is your normal a unit?");
    expect_near("pressed", load.pressed, 8, 1e-12, "The load is wrong.");
    suspect(load.along.x > 0,
            "The heap is pulled up the slope. The normal leans away from the "
            "side where the floor rises.");
    expect_vec2("along", load.along, vec2(-4.8, 0), 1e-12,
                "Take the normal part out of f, and keep the x and z of what "
                "is left.");
    expect_vec2("along", split(vec3(2, -10, 5), vec2(0, 0.75)).along,
                vec2(2, -1.6), 1e-12, "The slope's .y is its rise along z.");
}
