#include "constraints/constraint.h"
#include "inputs.h"

/* With J q'' = r, the error must obey C'' + 2 b C' + b^2 C = 0. */
static void expect_critical_damping(int count, double most_b, double most_C,
                                    bool moving, double most_Jdot_v)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        State state = any_state(moving);
        ConstraintRow row = {count,
                             {trial % PARTICLES, (trial + 3) % PARTICLES},
                             .J = {{NAN, NAN}, {NAN, NAN}}};
        row.C = between(-most_C, most_C);
        row.Jdot_v = between(-most_Jdot_v, most_Jdot_v);
        double b = between(0, most_b), Cdot = 0, r = count == 1 ? -55 : NAN;
        for (int k = 0; k < count; k++) {
            row.J[k] = any_direction();
            Cdot += vec2_dot(row.J[k], state.v[row.particle[k]]);
        }
        given("b = %g, C = %g, Cdot = %g, Jdot_v = %g", b, row.C, Cdot,
              row.Jdot_v);
        expect_ok(baumgarte_rhs(&row, &state, b, &r));
        expect_near("C''", r + row.Jdot_v, -b * (2 * Cdot + b * row.C), 1e-10,
                    "The error would not be critically damped.");
    }
}

GRADED_TEST(without_stabilization, 3)
{
    expect_critical_damping(2, 0, 1, true, 9);
}

GRADED_TEST(pulls_the_error_in, 3)
{
    expect_critical_damping(2, 80, 1, false, 0);
}

GRADED_TEST(damps_its_rate, 3)
{
    expect_critical_damping(2, 80, 0, true, 0);
}

GRADED_TEST(one_particle, 3)
{
    expect_critical_damping(1, 80, 1, true, 9);
}
