#include "../../public/constraints/rows.h"
#include "inputs.h"

static ConstraintRow rows[2];

/* Returns how far the particle is from its anchor. */
static Vec2 evaluate(int trial, bool moving)
{
    State state = any_state(moving);
    Vec2 miss = trial % 5 ? any_vec2() : vec2(0, 0);
    int i = trial % PARTICLES;
    rows[0] = rows[1] = unset_row();
    given("particle %d, (%g, %g) from its anchor", i, miss.x, miss.y);
    expect_ok(
        pin_evaluate(&(Pin){i, vec2_sub(state.x[i], miss)}, &state, rows));
    expect_particles(&rows[0], i, -1);
    expect_particles(&rows[1], i, -1);
    return miss;
}

GRADED_TEST(error, 3)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        Vec2 miss = evaluate(trial, false);
        expect_vec2("C", vec2(rows[0].C, rows[1].C), miss, 1e-12,
                    "C is wrong.");
    }
}

GRADED_TEST(gradient, 3)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        evaluate(trial, false);
        expect_vec2("J", rows[0].J[0], vec2(1, 0), 1e-12, "Row 0 is wrong.");
        expect_vec2("J", rows[1].J[0], vec2(0, 1), 1e-12, "Row 1 is wrong.");
    }
}

GRADED_TEST(in_motion, 2)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        evaluate(trial, true);
        expect_vec2("Jdot_v", vec2(rows[0].Jdot_v, rows[1].Jdot_v), vec2(0, 0),
                    1e-12, "Jdot_v is wrong.");
    }
}
