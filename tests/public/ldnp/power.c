#include "without_gsl.h"

static const Solver solver = {axes_power, 1e-6};

GRADED_TEST(three_lengths, 5)
{
    expect_shape(vec3(9, 4, 1), "The iteration has not reached the axes. Go on "
                                "for longer, and normalize as you go.");
}

GRADED_TEST(nearly_round, 2)
{
    const char *trouble =
        "The iteration stops too soon when two variances are "
        "close. Square the matrix, until its trace says stop.";
    for (int digits = 2; digits < 8; digits++) {
        double gap = pow(10, -digits);
        expect_shape(vec3(5, 5 - gap, 1), trouble);
        expect_shape(vec3(5, 2 + gap, 2), trouble);
    }
}

GRADED_TEST(flat, 3)
{
    const char *trouble = "A flat cloud's covariance has no inverse. Use the "
                          "adjugate, or shift the matrix first.";
    expect_shape(vec3(4, 1, 0), trouble);
    expect_shape(vec3(4, 4, 0), trouble);
}

GRADED_TEST(collinear, 2)
{
    const char *trouble = "On a straight line even the adjugate is zero. Shift "
                          "the matrix first.";
    expect_shape(vec3(4, 0, 0), trouble);
    expect_shape(vec3(2.3, 2e-4, 1e-5), trouble);
}

GRADED_TEST(ball, 2)
{
    expect_shape(vec3(2, 2, 2), "In a ball both iterations can find the same "
                                "direction. Deflate before the second.");
}

GRADED_TEST(any_size, 2)
{
    const char *trouble =
        "The size of the cloud must not matter. Divide by the "
        "trace before you shift or multiply.";
    expect_shape(vec3(9e-200, 4e-200, 0), trouble);
    expect_shape(vec3(9e200, 4e200, 0), trouble);
    expect_shape(vec3(0, 0, 0), "Coincident points have a trace of zero. Any "
                                "axes will do, but do not divide by it.");
}
