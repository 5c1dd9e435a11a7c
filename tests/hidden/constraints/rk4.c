#include "necklace.h"

GRADED_TEST(one_step, 2)
{
    expect_series(rk4_step, 4);
}

GRADED_TEST(fourth_order, 2)
{
    expect_convergence(rk4_step, 4);
}

GRADED_TEST(calls, 1)
{
    expect_calls(rk4_step, 7, 0.2, 4, (double[]){7, 7.1, 7.1, 7.2});
}
