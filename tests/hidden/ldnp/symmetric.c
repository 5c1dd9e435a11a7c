#include "../../public/ldnp/axes.h"

static const Solver solver = {solve_with_gsl, 1e-12};

GRADED_TEST(three_lengths, 5)
{
    expect_turned(100, vec3(7, 3, 0.5), "The axes are wrong.");
    expect_turned(130, vec3(0.6, 0.05, 0.02), "The axes are wrong.");
}

GRADED_TEST(flat_and_collinear, 3)
{
    expect_turned(160, vec3(11, 6, 0), "The axes are wrong.");
    expect_turned(190, vec3(0.3, 0, 0), "The axes are wrong.");
}

GRADED_TEST(round_and_coincident, 2)
{
    expect_turned(220, vec3(0.7, 0.7, 0.7), "The axes are wrong.");
    expect_turned(250, vec3(5, 5, 3), "The axes are wrong.");
    expect_turned(280, vec3(0, 0, 0), "The axes are wrong.");
}

GRADED_TEST(tiny_and_huge, 2)
{
    expect_turned(310, vec3(7e-33, 2e-33, 0), "The axes are wrong.");
    expect_turned(340, vec3(5e24, 3e24, 1e24), "The axes are wrong.");
}
