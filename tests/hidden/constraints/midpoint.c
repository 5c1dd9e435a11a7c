#include "necklace.h"

GRADED_TEST(one_step, 4)
{
    expect_series(midpoint_step, 2);
}

GRADED_TEST(samples_the_middle, 2)
{
    Problem p = {.clock = 2, .power = 3};
    given("a = 2 t^3, v = 0, t = 2.5, h = 1");
    expect_ok(problem_step(&p, midpoint_step, 2.5, 1));
    expect_near("v", p.v[0].x, 54, 1e-12, "The new velocity is wrong.");
}

GRADED_TEST(second_order, 4)
{
    expect_convergence(midpoint_step, 2);
}

GRADED_TEST(calls, 2)
{
    expect_calls(midpoint_step, 7, 0.2, 2, (double[]){7, 7.1});
}
