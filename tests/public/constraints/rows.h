/* What the suites of the pin, the rod and the ring share. */
#ifndef TESTS_ROWS_H
#define TESTS_ROWS_H

#include "constraints/constraint.h"
#include "grader/suite.h"

/* A row in which every field shows whether it was set. */
static inline ConstraintRow unset_row(void)
{
    return (ConstraintRow){-7, {-7, -7}, NAN, {{NAN, NAN}, {NAN, NAN}}, NAN};
}

/* b is -1 for a row with one particle. */
static inline void expect_particles(const ConstraintRow *row, int a, int b)
{
    int count = b < 0 ? 1 : 2;
    const char *advice = "The row must say how many particles it involves and "
                         "which, by their indices in the state, in the order "
                         "that the contract gives.";
    expect_near("count", row->count, count, 0, advice);
    expect_near("particle[0]", row->particle[0], a, 0, advice);
    if (count == 2)
        expect_near("particle[1]", row->particle[1], b, 0, advice);
}

static inline void expect_untouched(const ConstraintRow *row)
{
    expect_true(row->count == -7 && row->particle[0] == -7 && isnan(row->C) &&
                    isnan(row->J[0].x) && isnan(row->Jdot_v),
                "Check for the degenerate case before you write to the row.",
                "expected the row to be left alone, got it changed");
}

/* The degenerate case must be reported, and nothing else may be. */
static inline void expect_degenerate(Status got, Status want)
{
    suspect(got == STATUS_OK,
            "At a distance of zero the gradient has no direction, and dividing "
            "by that distance would fill the row with NaN. Report it instead.");
    suspect(got == STATUS_DEGENERATE,
            "This input is sound, but you call it degenerate. Only a distance "
            "of exactly zero is.");
    expect_status(got, want, "The status is not the one in the contract.");
}

typedef Status Evaluate(const State *state, ConstraintRow *row);

/* Lets up to four particles coast, and checks that the row's J and Jdot_v are
 * the derivatives of its own C, as measured by finite differences. */
static inline void expect_true_derivatives(Evaluate *evaluate,
                                           const State *state)
{
    const double h = 1e-4;
    ConstraintRow rows[3];
    for (int k = 0; k < 3; k++) {
        Vec2 x[4];
        for (int i = 0; i < state->count; i++)
            x[i] = vec2_add_scaled(state->x[i], (k - 1) * h, state->v[i]);
        rows[k] = unset_row();
        expect_ok(evaluate(&(State){state->count, x, state->v}, &rows[k]));
    }
    const ConstraintRow *now = &rows[1];
    double claimed = 0;
    for (int k = 0; k < now->count && k < 2; k++)
        if (now->particle[k] >= 0 && now->particle[k] < state->count)
            claimed += vec2_dot(now->J[k], state->v[now->particle[k]]);
    expect_near("J v", claimed, (rows[2].C - rows[0].C) / (2 * h), 1e-6,
                "Your J is not the derivative of your C. The expected value "
                "is the rate at which your own C changes as the particles "
                "coast.");
    expect_near("Jdot_v", now->Jdot_v,
                (rows[2].C - 2 * now->C + rows[0].C) / (h * h), 1e-5,
                "Your Jdot_v is not the second derivative of your C. The "
                "expected value is measured from your own C as the particles "
                "coast.");
    expect_true(now->Jdot_v > 0, "C should curve as the particles coast.",
                "expected Jdot_v > 0, got %g", now->Jdot_v);
}

#endif
