#include "polar.h"

static ConstraintRow row;

static Polar evaluate_any(int trial, Movement movement)
{
    Polar p = any_polar(movement);
    Ring ring = {trial % PARTICLES, any_vec2(), p.length};
    State state = any_state(movement != AT_REST);
    state.x[ring.particle] = vec2_add(ring.center, p.d);
    state.v[ring.particle] = p.u;
    row = unset_row();
    expect_ok(ring_evaluate(&ring, &state, &row));
    return p;
}

GRADED_TEST(error, 2)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        Polar p = evaluate_any(trial, AT_REST);
        expect_particles(&row, trial % PARTICLES, -1);
        expect_error(&row, &p);
    }
}

GRADED_TEST(gradient, 3)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        Vec2 n = evaluate_any(trial, AT_REST).n;
        expect_vec2("J[0]", row.J[0], n, 1e-10, "J is wrong.");
    }
}

GRADED_TEST(sliding, 2)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        Polar p = evaluate_any(trial, TURNING);
        expect_turning(&row, &p);
    }
}

GRADED_TEST(leaving_the_wire, 2)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        Polar p = evaluate_any(trial, FREE);
        expect_turning(&row, &p);
    }
}

GRADED_TEST(degenerate, 1)
{
    State state = any_state(true);
    row = unset_row();
    expect_degenerate(ring_evaluate(&(Ring){2, state.x[2], 0.7}, &state, &row),
                      STATUS_DEGENERATE);
    expect_untouched(&row);
}
