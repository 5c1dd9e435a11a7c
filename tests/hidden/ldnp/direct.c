#include "../../public/ldnp/without_gsl.h"

static const Solver solver = {axes_direct, 1e-12};

GRADED_TEST(three_lengths, 3)
{
    expect_turned(900, vec3(7, 3, 2), "The axes are wrong.");
    expect_turned(930, vec3(12, 10, 0.5), "The axes are wrong.");
}

GRADED_TEST(repeated_roots, 4)
{
    expect_turned(960, vec3(3, 3, 0), "The axes are wrong.");
    expect_turned(990, vec3(7, 0, 0), "The axes are wrong.");
    expect_turned(1020, vec3(3, 3 - 1e-7, 0), "The axes are wrong.");
    expect_turned(1050, vec3(7, 1e-9, 0), "The axes are wrong.");
    expect_turned(1080, vec3(5, 2, 2), "The axes are wrong.");
}

GRADED_TEST(ball, 2)
{
    expect_turned(1110, vec3(3, 3, 3), "The axes are wrong.");
    expect_turned(1140, vec3(7 + 3e-10, 7, 7 - 1e-10), "The axes are wrong.");
    expect_turned(1170, vec3(0, 0, 0), "The axes are wrong.");
}

GRADED_TEST(any_size, 1)
{
    expect_turned(1200, vec3(7e-170, 2e-170, 0), "The axes are wrong.");
    expect_turned(1230, vec3(5e170, 3e170, 0), "The axes are wrong.");
}
