#include "necklace.h"

GRADED_TEST(one_step, 4)
{
    expect_series(euler_step, 1);
}

GRADED_TEST(first_order, 2)
{
    expect_convergence(euler_step, 1);
}

GRADED_TEST(calls, 2)
{
    expect_calls(euler_step, 7, 0.2, 1, (double[]){7});
}
