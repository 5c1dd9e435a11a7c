#include "grader/suite.h"
#include "warmup/ball.h"

static const Vec3 down = {0, -10, 0};

static Ball thrown_for(double h)
{
    Ball ball = {.x = {0, 10, 0}, .v = {1, 0, 0}, .radius = 0.1};
    given("x = (0, 10, 0), v = (1, 0, 0), g = (0, -10, 0), h = %g", h);
    expect_ok(ball_fall(&ball, down, h));
    return ball;
}

GRADED_TEST(gains_speed, 1)
{
    Ball ball = thrown_for(0.5);
    suspect(ball.v.y == 0,
            "The velocity does not change. Store the new one in the ball: a "
            "vec3 function returns its result, and alters nothing.");
    suspect(near(ball.v.y, 5, 1e-12),
            "The ball falls upward. The vector g already points down, so it "
            "is added, not subtracted.");
    suspect(near(ball.v.y, -10, 1e-12),
            "The ball gains a whole second's speed in a shorter step. The "
            "change of velocity is the acceleration times the step.");
    expect_vec3("v", ball.v, vec3(1, -5, 0), 1e-12,
                "The velocity after the step is wrong.");
}

GRADED_TEST(follows_a_parabola, 2)
{
    Ball ball = thrown_for(0.5);
    suspect(near(ball.x.y, 10, 1e-12),
            "The ball keeps its height. It speeds up during the step, which "
            "the term in h squared accounts for. If you have that term, "
            "remember that in C, 1/2 is 0.");
    suspect(near(ball.x.y, 6.25, 1e-12),
            "The ball falls too far, because it is moved with the new "
            "velocity. The formula for the position uses the old one.");
    suspect(near(ball.x.y, 7.5, 1e-12),
            "The ball falls twice as far as it should. Look at the half, and "
            "the square, in the last term of the position.");
    expect_vec3("x", ball.x, vec3(0.5, 8.75, 0), 1e-12,
                "The position after the step is wrong.");
}

GRADED_TEST(many_steps_equal_one, 2)
{
    Ball ball = {.x = {1, -2, 3}, .v = {2, 4, -1}, .radius = 0.1};
    given("x = (1, -2, 3), v = (2, 4, -1), g = (1, -3, 2), 8 steps of 0.25");
    for (int i = 0; i < 8; i++)
        expect_ok(ball_fall(&ball, vec3(1, -3, 2), 0.25));
    suspect(near(ball.v.x, 2, 1e-12) && near(ball.v.y, -2, 1e-12),
            "Only the y component of g has any effect. The cursor keys push "
            "sideways through g, so all three count.");
    expect_vec3("v", ball.v, vec3(4, -2, 3), 1e-12,
                "The velocity is wrong after several steps.");
    expect_vec3("x", ball.x, vec3(7, 0, 5), 1e-12,
                "Eight short steps should land exactly where one long step "
                "does, with no regard for the floor.");
}
