#include "grader/suite.h"
#include "warmup/ball.h"

static Ball bounced(double height, double v_y)
{
    Ball ball = {.x = {2, height, 3}, .v = {1, v_y, -2}, .radius = 0.1};
    given("radius = 0.1, e = 0.8, x = (2, %g, 3), v = (1, %g, -2)", height,
          v_y);
    expect_ok(ball_bounce(&ball, 0.8));
    return ball;
}

static void expect_lifted(const Ball *ball)
{
    suspect(ball->x.y == 0.07 && ball->v.y == -5,
            "Nothing happened, though the ball is in the floor. It touches "
            "when its center is one radius up, not at y = 0.");
    suspect(ball->x.y == 0.07,
            "The ball is left inside the floor, where a slow one would sink. "
            "Its position needs mending as well as its velocity.");
    expect_vec3("x", ball->x, vec3(2, 0.1, 3), 1e-12,
                "The ball should be lifted until it just touches the floor.");
}

GRADED_TEST(rebounds, 2)
{
    Ball ball = bounced(0.07, -5);
    expect_lifted(&ball);
    suspect(near(ball.v.y, 5, 1e-12),
            "The ball leaves as fast as it came. The restitution e scales "
            "its speed.");
    suspect(ball.v.y < 0, "The ball is still moving down. A bounce changes the "
                          "sign of its vertical velocity.");
    suspect(near(fabs(ball.v.x), 0.8, 1e-12),
            "The whole velocity is scaled. The floor pushes only upward, so "
            "only the y component changes.");
    expect_vec3("v", ball.v, vec3(1, 4, -2), 1e-12,
                "The velocity after the bounce is wrong.");
}

GRADED_TEST(lets_a_rising_ball_rise, 2)
{
    Ball ball = bounced(0.07, 3);
    suspect(ball.v.y < 0, "A ball that was already leaving the floor is sent "
                          "back into it. Only a falling ball turns around.");
    expect_vec3("v", ball.v, vec3(1, 3, -2), 1e-12,
                "A rising ball keeps its velocity.");
    expect_lifted(&ball);
}

GRADED_TEST(acts_only_in_the_floor, 1)
{
    Ball ball = bounced(0.11, -5);
    const char *advice =
        "A ball that is clear of the floor must be left alone.";
    expect_vec3("x", ball.x, vec3(2, 0.11, 3), 0, advice);
    expect_vec3("v", ball.v, vec3(1, -5, -2), 0, advice);
    ball = bounced(-0.4, -5);
    expect_lifted(&ball);
}
