#include "constraints/forces.h"
#include "inputs.h"

/* Newton's law, read backward: without its drag, each force must give the
 * particle the acceleration g + p. */
static void expect_forces(Environment environment, double rubbish)
{
    State state = any_state(true);
    double mass[PARTICLES];
    Vec2 force[PARTICLES];
    for (int i = 0; i < PARTICLES; i++) {
        mass[i] = between(0.05, 9);
        force[i] = vec2(rubbish, rubbish);
    }
    given("%d particles of different masses", PARTICLES);
    expect_ok(forces_apply(&environment, mass, &state, force));
    for (int i = 0; i < PARTICLES; i++) {
        Vec2 pull = vec2_add_scaled(force[i], environment.damping, state.v[i]);
        expect_vec2("g + p", vec2_scale(1 / mass[i], pull),
                    vec2_add(environment.gravity, environment.push), 1e-10,
                    "A force is wrong.");
    }
}

GRADED_TEST(weight, 2)
{
    expect_forces((Environment){.gravity = {0, -1.62}}, 0);
}

GRADED_TEST(push, 2)
{
    expect_forces((Environment){.push = {-0.7, 2.3}}, 0);
}

GRADED_TEST(damping, 2)
{
    expect_forces((Environment){.damping = 3.7}, 0);
}

GRADED_TEST(all_together_over_rubbish, 2)
{
    expect_forces((Environment){{-2.1, 0.4}, {0.3, -5}, 0.06}, NAN);
}
