#include "steps.h"

GRADED_TEST(one_step, 4)
{
    Problem p = spring_step(midpoint_step, 1, 2, 0.5);
    suspect(isnan(p.x[0].x + p.v[0].x),
            "You use a part of the workspace that you never set. The trial "
            "state needs both its positions and its velocities.");
    suspect(near(p.x[0].x, 2, 1e-12),
            "The position moves with the old velocity, as in Euler's method. "
            "It should move with the trial state's.");
    suspect(near(p.x[0].x, 2.375, 1e-12),
            "The whole step starts from the trial state, and so goes a step "
            "and a half. Keep the trial state apart from the real one: "
            "assigning a State copies only its pointers.");
    suspect(near(p.x[0].x, 1.75, 1e-12),
            "The trial state is a whole step ahead, not half of one.");
    suspect(near(p.x[0].x, 1.4375, 1e-12),
            "The final update takes only half a step.");
    expect_near("the new x", p.x[0].x, 1.875, 1e-12,
                "The new position is wrong.");
    suspect(near(p.v[0].x, 1.5, 1e-12),
            "The velocity changes by the acceleration of the start. It should "
            "use that of the trial state, whose position has moved.");
    expect_near("the new v", p.v[0].x, 1.25, 1e-12,
                "The new velocity is wrong.");
}

GRADED_TEST(samples_the_middle, 2)
{
    Problem p = {.clock = 1, .power = 2};
    given("a = t^2, v = 0, t = 1, h = 2");
    expect_ok(problem_step(&p, midpoint_step, 1, 2));
    suspect(near(p.v[0].x, 2, 1e-12),
            "The trial state is given the time of the start. It should be half "
            "a step later.");
    suspect(near(p.v[0].x, 10, 1e-12),
            "This averages the two ends of the step, which is Heun's method. "
            "The midpoint method samples the middle.");
    expect_near("the new v", p.v[0].x, 8, 1e-12, "The new velocity is wrong.");
}

GRADED_TEST(second_order, 4)
{
    expect_order(midpoint_step, 2);
}

GRADED_TEST(calls, 2)
{
    expect_calls(midpoint_step, 2, 0.5, 2, (double[]){2, 2.25});
}
