/* What the suites of the integrators share: a few small problems whose
 * accelerations note each call. */
#ifndef TESTS_STEPS_H
#define TESTS_STEPS_H

#include "constraints/integrator.h"
#include "grader/suite.h"

typedef Status Step(const Dynamics *dynamics, double t, double h, State *state,
                    Workspace *work);

/* Two particles, with a = -spring x - drag v + coupling (x_other - x), plus
 * clock t^power in each component. */
typedef struct {
    double spring, drag, coupling, clock;
    int power;
    int failing_call; /* counted from 1 */
    int calls;
    double times[8];
    Vec2 x[2], v[2];
} Problem;

static inline Status problem_accelerate(void *context, double t,
                                        const State *state, Vec2 *a)
{
    Problem *p = context;
    if (p->calls < COUNT_OF(p->times))
        p->times[p->calls] = t;
    if (++p->calls == p->failing_call)
        return STATUS_DEGENERATE;
    double timed = p->clock * pow(t, p->power);
    for (int i = 0; i < 2; i++) {
        Vec2 gap = vec2_sub(state->x[1 - i], state->x[i]);
        a[i] = vec2_add_scaled(vec2(timed, timed), -p->spring, state->x[i]);
        a[i] = vec2_add_scaled(a[i], -p->drag, state->v[i]);
        a[i] = vec2_add_scaled(a[i], p->coupling, gap);
    }
    return STATUS_OK;
}

static inline Status problem_step(Problem *p, Step *step, double t, double h)
{
    Vec2 room[10][2];
    for (int k = 0; k < 10; k++)
        room[k][0] = room[k][1] = vec2(NAN, NAN);
    Workspace work = {
        {{2, room[0], room[1]}, {2, room[2], room[3]}, {2, room[4], room[5]}},
        {room[6], room[7], room[8], room[9]}};
    State state = {2, p->x, p->v};
    Status status =
        step(&(Dynamics){problem_accelerate, p}, t, h, &state, &work);
    expect_true(state.x == p->x && state.v == p->v,
                "You assigned one State to another, which copies only its "
                "pointers. Copy the elements instead.",
                "expected the state to keep its arrays, got other pointers");
    return status;
}

/* One step of a = -x in the x direction, from particle 0's given start. */
static inline Problem spring_step(Step *step, double x, double v, double h)
{
    Problem p = {.spring = 1, .x = {{x, 0}}, .v = {{v, 0}}};
    given("a = -x, x = %g, v = %g, h = %g", x, v, h);
    expect_ok(problem_step(&p, step, 0, h));
    return p;
}

/* How far from the truth a number of steps ends, at t = 1. The center of the
 * two particles has a = -5 x - 2 v, and their offset from it a = -10 x - 2 v,
 * whose solutions are e^-t cos 2t and e^-t sin 3t. */
static inline double coupled_error(Step *step, int steps)
{
    Problem p = {.spring = 5,
                 .drag = 2,
                 .coupling = 2.5,
                 .x = {{1, 2}, {1, 2}},
                 .v = {{2, -5}, {-4, 1}}};
    for (int k = 0; k < steps; k++)
        expect_ok(problem_step(&p, step, (double)k / steps, 1.0 / steps));
    Vec2 center = vec2_scale(exp(-1) * cos(2), vec2(1, 2));
    Vec2 offset = vec2_scale(exp(-1) * sin(3), vec2(1, -1));
    return vec2_length(vec2_sub(p.x[0], vec2_add(center, offset))) +
           vec2_length(vec2_sub(p.x[1], vec2_sub(center, offset)));
}

static inline void expect_order(Step *step, int order)
{
    given("two coupled, damped particles, for 1 s in 100 steps and in 200");
    double measured = log2(coupled_error(step, 100) / coupled_error(step, 200));
    Problem drift = {.v = {{1, 1}, {1, 1}}};
    expect_ok(problem_step(&drift, step, 0, 1));
    suspect((drift.x[0].x == 0) != (drift.x[1].x == 0),
            "A particle is left behind. Step all state->count of them, pinned "
            "or not.");
    suspect(isnan(measured),
            "You read a part of the workspace that was never filled. "
            "work->a[0][i] is the first array's entry for particle i.");
    expect_true(fabs(measured - order) < 0.15,
                "Halving the step does not cut the error as it should. This "
                "test uses both particles, both components and the velocity, "
                "so check that each is carried through every stage.",
                "expected order %d, got %.2f", order, measured);
}

/* Checks the times of the calls in one step, and that each may fail. */
static inline void expect_calls(Step *step, double t, double h, int count,
                                const double *times)
{
    const Problem start = {
        .spring = 1, .x = {{1, 2}, {3, 4}}, .v = {{5, 6}, {7, 8}}};
    Problem p = start;
    given("t = %g, h = %g", t, h);
    expect_ok(problem_step(&p, step, t, h));
    expect_near("the number of calls to accelerate", p.calls, count, 0,
                "One call gives the accelerations of all the particles, and "
                "each call is a whole solve.");
    for (int k = 0; k < count; k++)
        expect_near("the time of a call", p.times[k], times[k], 1e-12,
                    "A stage passes the wrong time to accelerate. The clock "
                    "moves as far as the trial state does.");
    for (int k = 1; k <= count; k++) {
        p = start;
        p.failing_call = k;
        given("call %d to accelerate failing", k);
        expect_status(
            problem_step(&p, step, t, h), STATUS_DEGENERATE,
            "A failure of accelerate is lost. Wrap each call in TRY.");
        const char *advice = "A failed step must leave the state as it was, so "
                             "change it only after the last call.";
        expect_vec2("x[0]", p.x[0], start.x[0], 0, advice);
        expect_vec2("v[0]", p.v[0], start.v[0], 0, advice);
    }
}

#endif
