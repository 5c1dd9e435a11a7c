#include "steps.h"

GRADED_TEST(one_step, 2)
{
    Problem p = spring_step(rk4_step, 1, 0, 1);
    suspect(
        near(p.x[0].x, 29.0 / 48, 1e-12),
        "The fourth stage goes only half a step. It should go a whole one.");
    suspect(near(p.x[0].x, 0.5625, 1e-12),
            "The four samples have equal weights. The middle two should count "
            "double.");
    suspect(near(p.x[0].x, 5.0 / 24, 1e-12),
            "Each trial state starts from the one before. They should all "
            "start from the original state.");
    suspect(p.x[0].x == 1 && p.v[0].x == 0,
            "The state does not change at all. Remember that in C, 1/6 is 0.");
    suspect(near(p.x[0].x, 1, 1e-12),
            "The position uses only the first velocity. Each stage's velocity "
            "is a sample of the position's slope.");
    expect_near("the new x", p.x[0].x, 13.0 / 24, 1e-12,
                "The new position is wrong.");
    expect_near("the new v", p.v[0].x, -5.0 / 6, 1e-12,
                "The new velocity is wrong. Does every trial state start from "
                "the original state, and not from the trial before it?");
}

GRADED_TEST(fourth_order, 2)
{
    expect_order(rk4_step, 4);
}

GRADED_TEST(calls, 1)
{
    expect_calls(rk4_step, 2, 0.5, 4, (double[]){2, 2.25, 2.25, 2.5});
}
