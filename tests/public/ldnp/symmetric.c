#include "axes.h"

static const Solver solver = {solve_with_gsl, 1e-12};

GRADED_TEST(three_lengths, 5)
{
    expect_shape(vec3(9, 4, 1), "An axis does not go with its variance. Sort "
                                "both together, and read the columns.");
}

GRADED_TEST(flat_and_collinear, 3)
{
    expect_shape(vec3(4, 1, 0), "A flat cloud has axes like any other.");
    expect_shape(vec3(4, 0, 0), "A straight line has axes like any other.");
}

GRADED_TEST(round_and_coincident, 2)
{
    expect_shape(vec3(2, 2, 2), "A ball needs three axes at right angles.");
    expect_shape(vec3(0, 0, 0), "Coincident points need three axes too.");
}

GRADED_TEST(tiny_and_huge, 2)
{
    expect_shape(vec3(9e-40, 4e-40, 0), "A tiny cloud still has a shape. Do "
                                        "not compare with a fixed threshold.");
    expect_shape(vec3(9e30, 4e30, 0), "A huge cloud has axes like any other.");
}
