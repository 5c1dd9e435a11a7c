#include "../../public/ldnp/without_gsl.h"

static const Solver solver = {axes_power, 1e-6};

GRADED_TEST(three_lengths, 5)
{
    expect_turned(400, vec3(7, 3, 0.5), "The axes are wrong.");
    expect_turned(430, vec3(12, 5, 2), "The axes are wrong.");
}

GRADED_TEST(nearly_round, 2)
{
    expect_turned(460, vec3(3, 2.998, 0.5), "The axes are wrong.");
    expect_turned(490, vec3(3, 2.99997, 1), "The axes are wrong.");
    expect_turned(520, vec3(8, 3.0004, 3), "The axes are wrong.");
}

GRADED_TEST(flat, 3)
{
    expect_turned(550, vec3(11, 6, 0), "The axes are wrong.");
    expect_turned(580, vec3(3, 3, 0), "The axes are wrong.");
}

GRADED_TEST(collinear, 2)
{
    expect_turned(610, vec3(7, 0, 0), "The axes are wrong.");
    expect_turned(640, vec3(5, 3e-4, 2e-6), "The axes are wrong.");
}

GRADED_TEST(ball, 2)
{
    expect_turned(670, vec3(3, 3, 3), "The axes are wrong.");
    expect_turned(700, vec3(7, 7, 7), "The axes are wrong.");
}

GRADED_TEST(any_size, 2)
{
    expect_turned(730, vec3(7e-170, 2e-170, 0), "The axes are wrong.");
    expect_turned(760, vec3(5e170, 3e170, 0), "The axes are wrong.");
    expect_turned(790, vec3(3e-9, 1e-9, 0), "The axes are wrong.");
    expect_turned(820, vec3(0, 0, 0), "The axes are wrong.");
}
