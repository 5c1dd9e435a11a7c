#include "steps.h"

GRADED_TEST(one_step, 4)
{
    Problem p = spring_step(euler_step, 1, 2, 0.5);
    suspect(near(p.x[0].x, 1.75, 1e-12),
            "This is symplectic Euler: the particle moves with its new "
            "velocity. Forward Euler moves with the old one.");
    suspect(near(p.x[0].x, 1.875, 1e-12),
            "The position has a term in h squared, as in the warm-up. Forward "
            "Euler has none.");
    expect_near("the new x", p.x[0].x, 2, 1e-12, "The new position is wrong.");
    suspect(near(p.v[0].x, 1, 1e-12),
            "The velocity changes by too much. Take the acceleration before "
            "the particle moves, and multiply it by h.");
    expect_near("the new v", p.v[0].x, 1.5, 1e-12,
                "The new velocity is wrong.");
}

GRADED_TEST(first_order, 2)
{
    expect_order(euler_step, 1);
}

GRADED_TEST(calls, 2)
{
    expect_calls(euler_step, 2, 0.5, 1, (double[]){2});
}
