#include "polar.h"

static Rod rod;
static State state;
static ConstraintRow row;

static Status evaluate(const State *at, ConstraintRow *result)
{
    return rod_evaluate(&rod, at, result);
}

static Polar evaluate_any(int trial, Movement movement)
{
    Polar p = any_polar(movement);
    rod =
        (Rod){trial % PARTICLES, (trial + 1 + trial % 3) % PARTICLES, p.length};
    state = any_state(movement == FREE);
    state.x[rod.a] = vec2_add(state.x[rod.b], p.d);
    state.v[rod.a] = vec2_add(state.v[rod.b], p.u);
    row = unset_row();
    expect_ok(evaluate(&state, &row));
    return p;
}

GRADED_TEST(error, 3)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        Polar p = evaluate_any(trial, AT_REST);
        expect_particles(&row, rod.a, rod.b);
        expect_error(&row, &p);
    }
}

GRADED_TEST(gradient, 3)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        Vec2 n = evaluate_any(trial, AT_REST).n;
        expect_vec2("J[0]", row.J[0], n, 1e-10, "J is wrong.");
        expect_vec2("J[1]", row.J[1], vec2_scale(-1, n), 1e-10, "J is wrong.");
    }
}

GRADED_TEST(turning, 3)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        Polar p = evaluate_any(trial, TURNING);
        expect_turning(&row, &p);
    }
}

GRADED_TEST(stretching_and_drifting, 2)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        Polar p = evaluate_any(trial, FREE);
        expect_turning(&row, &p);
    }
}

GRADED_TEST(derivatives_agree, 2)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        evaluate_any(trial, FREE);
        expect_true_derivatives(evaluate, &state);
    }
}

GRADED_TEST(degenerate, 1)
{
    rod = (Rod){1, 3, 0.3};
    state = any_state(true);
    state.x[1] = state.x[3];
    row = unset_row();
    expect_degenerate(evaluate(&state, &row), STATUS_DEGENERATE);
    expect_untouched(&row);
    state.x[1].y += 3e-13;
    expect_degenerate(evaluate(&state, &row), STATUS_OK);
}
