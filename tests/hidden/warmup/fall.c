#include "grader/suite.h"
#include "warmup/ball.h"

static Ball flown(Vec3 g, double h, int steps)
{
    Ball ball = {.x = {-3, 7, 2}, .v = {-2, 0, 5}, .radius = 0.4};
    given("x = (-3, 7, 2), v = (-2, 0, 5), %d steps of %g", steps, h);
    for (int i = 0; i < steps; i++)
        expect_ok(ball_fall(&ball, g, h));
    return ball;
}

GRADED_TEST(gains_speed, 1)
{
    expect_vec3("v", flown(vec3(0, -4, 0), 0.3, 1).v, vec3(-2, -1.2, 5), 1e-12,
                "The velocity after the step is wrong.");
}

GRADED_TEST(follows_a_parabola, 2)
{
    expect_vec3("x", flown(vec3(0, -4, 0), 0.3, 1).x, vec3(-3.6, 6.82, 3.5),
                1e-12, "The position after the step is wrong.");
}

GRADED_TEST(many_steps_equal_one, 2)
{
    Ball ball = flown(vec3(2, -6, -4), 0.1, 30);
    const char *advice =
        "Many short steps should land where one long one does.";
    expect_vec3("v", ball.v, vec3(4, -18, -7), 1e-12, advice);
    expect_vec3("x", ball.x, vec3(0, -20, -1), 1e-12, advice);
}
