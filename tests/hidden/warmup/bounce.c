#include "grader/suite.h"
#include "warmup/ball.h"

static void expect_bounce(double y, double v_y, double e, double new_y,
                          double new_v_y)
{
    Ball ball = {.x = {-4, y, 7}, .v = {-3, v_y, 6}, .radius = 0.75};
    given("radius = 0.75, e = %g, height %g, v_y = %g", e, y, v_y);
    expect_ok(ball_bounce(&ball, e));
    expect_vec3("x", ball.x, vec3(-4, new_y, 7), 1e-12,
                "The position is wrong.");
    expect_vec3("v", ball.v, vec3(-3, new_v_y, 6), 1e-12,
                "The velocity is wrong.");
}

GRADED_TEST(rebounds, 2)
{
    expect_bounce(0.6, -8, 0.25, 0.75, 2);
    expect_bounce(0.74, -0.001, 1, 0.75, 0.001);
    expect_bounce(0.3, -2, 0, 0.75, 0);
}

GRADED_TEST(lets_a_rising_ball_rise, 2)
{
    expect_bounce(0.6, 0.02, 0.25, 0.75, 0.02);
    expect_bounce(0.5, 0, 0.5, 0.75, 0);
}

GRADED_TEST(acts_only_in_the_floor, 1)
{
    expect_bounce(0.76, -8, 0.25, 0.76, -8);
    expect_bounce(-3, 0, 0.25, 0.75, 0);
}
