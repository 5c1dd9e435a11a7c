#include "constraints/forces.h"
#include "grader/suite.h"

static const double mass[] = {2, 0.5, 4};
static Vec2 x[] = {{0, 0}, {1, 7}, {-3, 2}};
static Vec2 v[] = {{4, 2}, {-6, 0}, {1, -8}};
static Vec2 force[3];

static void apply(Vec2 g, Vec2 p, double alpha, Vec2 rubbish)
{
    for (int i = 0; i < 3; i++)
        force[i] = rubbish;
    given("masses 2, 0.5 and 4, velocities (4, 2), (-6, 0) and (1, -8), "
          "g = (%g, %g), p = (%g, %g), alpha = %g",
          g.x, g.y, p.x, p.y, alpha);
    expect_ok(forces_apply(&(Environment){g, p, alpha}, mass, &(State){3, x, v},
                           force));
}

static void expect_forces(const Vec2 want[3], const char *advice)
{
    static const char *const names[] = {"force[0]", "force[1]", "force[2]"};
    for (int i = 0; i < 3; i++) {
        suspect(i > 0 && near_vec2(force[i], want[0], 1e-12),
                "Every particle gets the first one's force. Each has its own "
                "mass and velocity.");
        expect_vec2(names[i], force[i], want[i], 1e-12, advice);
    }
}

static const Vec2 zero = {0, 0};

GRADED_TEST(weight, 2)
{
    apply(vec2(0, -10), zero, 0, zero);
    suspect(near(force[0].y, -10, 1e-12),
            "Gravity is being used as a force. It is an acceleration, so a "
            "heavier particle is pulled harder.");
    suspect(near(force[0].y, 20, 1e-12),
            "Gravity pulls upward. The vector already points down.");
    suspect(near(force[0].y, -10.0 / 3, 1e-12) || near(force[0].y, -5, 1e-12),
            "The mass is wrong. Multiply by each particle's own, from the "
            "array; it need not be 1/N.");
    suspect(force[0].y == 0 && force[1].y != 0,
            "Particle 0 gets no force. Treat it like the rest: its pin is "
            "what holds it.");
    expect_forces((Vec2[]){{0, -20}, {0, -5}, {0, -40}},
                  "The weight is wrong.");
}

GRADED_TEST(push, 2)
{
    apply(zero, vec2(3, 1), 0, zero);
    suspect(near_vec2(force[0], zero, 0), "The push has no effect.");
    suspect(near_vec2(force[0], vec2(3, 1), 1e-12),
            "The push is being used as a force. Like gravity, it is an "
            "acceleration.");
    expect_forces((Vec2[]){{6, 2}, {1.5, 0.5}, {12, 4}}, "The push is wrong.");
}

GRADED_TEST(damping, 2)
{
    apply(zero, zero, 0.5, zero);
    suspect(near_vec2(force[0], vec2(2, 1), 1e-12),
            "Damping speeds the particle up. It must oppose the velocity.");
    suspect(near_vec2(force[0], vec2(-4, -2), 1e-12),
            "Damping is already a force: it is alpha times the velocity, and "
            "the mass plays no part.");
    expect_forces((Vec2[]){{-2, -1}, {3, 0}, {-0.5, 4}},
                  "The damping is wrong.");
}

GRADED_TEST(all_together_over_rubbish, 2)
{
    apply(vec2(1, -10), vec2(3, 0), 0.5, vec2(100, 100));
    suspect(near_vec2(force[0], vec2(106, 79), 1e-12),
            "You add to what was in the array, so the forces of earlier steps "
            "pile up. Set each force afresh.");
    expect_forces((Vec2[]){{6, -21}, {5, -5}, {15.5, -36}},
                  "The three forces do not add up. Note that gravity can have "
                  "an x component.");
}
