#include "without_gsl.h"

static const Solver solver = {axes_direct, 1e-12};

GRADED_TEST(three_lengths, 3)
{
    expect_shape(vec3(9, 2, 1),
                 "The root or its eigenvector is wrong. Check B, "
                 "and the half in the angle across the lone axis.");
    expect_shape(vec3(9, 8, 1),
                 "When det B is negative, the root that stands "
                 "apart is the smallest, and gives the last axis.");
}

GRADED_TEST(repeated_roots, 4)
{
    const char *trouble =
        "Two roots meet here. Keep the argument of acos at most "
        "1, and use only the root that stands apart.";
    for (int digits = 2; digits < 20; digits += 3) {
        double gap = pow(10, -digits);
        expect_shape(vec3(4, 4 - gap, 0), trouble);
        expect_shape(vec3(4, gap, 0), trouble);
    }
}

GRADED_TEST(ball, 2)
{
    const char *trouble =
        "In a ball p is zero, or only rounding. Any axes will "
        "do, but do not divide by it.";
    expect_shape(vec3(2, 2, 2), trouble);
    expect_shape(vec3(2 + 1e-9, 2, 2 - 2e-9),
                 "This cloud is nearly a ball, but not quite. Take a cloud for "
                 "a ball only when p is as small as rounding.");
    expect_shape(vec3(0, 0, 0), trouble);
}

GRADED_TEST(any_size, 1)
{
    const char *trouble =
        "The squares of these entries do not fit in a double. "
        "Divide by the trace first.";
    expect_shape(vec3(9e-200, 4e-200, 0), trouble);
    expect_shape(vec3(9e200, 4e200, 0), trouble);
}
