#include "gib/heap.h"
#include "random.h"

/* The limits are 6 at rest, and 3 when sliding, for a load of 10. */
static Vec2 after(int steps, Vec2 v, Load load, double drag)
{
    for (int k = 0; k < steps; k++)
        expect_ok(friction_step(&(Friction){0.6, 0.3, drag}, load, 0.01, &v));
    return v;
}

static const Vec2 none = {0, 0};

GRADED_TEST(sticks, 3)
{
    for (int trial = 0; trial < 10; trial++) {
        Vec2 v = after(5, none, (Load){any_direction_of(5.99), 10}, 0);
        expect_vec2("v", v, none, 0, "The heap should stick.");
        v = after(1, none, (Load){any_direction_of(6.01), 10}, 0);
        expect_true(vec2_length(v) > 0, "The heap should start.", "it did not");
    }
}

GRADED_TEST(slides, 4)
{
    Vec2 u = any_direction_of(1);
    Vec2 v = after(40, none, (Load){vec2_scale(8, u), 10}, 0);
    expect_vec2("v", v, vec2_scale(2, u), 1e-11, "It should gain speed.");
    v = after(50, v, (Load){vec2_scale(4, u), 10}, 0);
    expect_vec2("v", v, vec2_scale(2.5, u), 1e-11, "It should keep sliding.");
}

GRADED_TEST(stops, 3)
{
    Vec2 v = any_direction_of(1);
    expect_vec2("v", after(30, v, (Load){none, 10}, 0), vec2_scale(0.1, v),
                1e-11, "It should slow down.");
    expect_vec2("v", after(35, v, (Load){none, 10}, 0), none, 0,
                "It should stop, and stay.");
    expect_vec2("v", after(1, vec2(0, 0.01), (Load){{0, -1}, 0}, 0), none, 0,
                "The pull has just stopped it.");
}

GRADED_TEST(drag_and_lift, 2)
{
    Vec2 u = any_direction_of(1);
    expect_vec2("v", after(60, none, (Load){vec2_scale(9, u), 10}, 300),
                vec2_scale(0.02, u), 1e-11, "The terminal speed is wrong.");
    expect_vec2("v", after(10, u, (Load){u, -3}, 0), vec2_scale(1.1, u), 1e-11,
                "A lifted heap feels no friction.");
}
