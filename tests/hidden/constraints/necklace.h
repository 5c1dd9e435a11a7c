/* What the integrators' hidden suites share. The necklace's motion is linear,
 * s' = L s, so the series of exp(t L) gives the truth. */
#ifndef TESTS_NECKLACE_H
#define TESTS_NECKLACE_H

#include "../../public/constraints/steps.h"
#include "inputs.h"

typedef struct {
    Vec2 x[PARTICLES], v[PARTICLES];
} Necklace;

/* Each bead is damped, and tied to the origin and to the next bead. */
static inline Status necklace_accelerate(void *context, double t,
                                         const State *state, Vec2 *a)
{
    (void)context, (void)t;
    for (int i = 0; i < PARTICLES; i++) {
        a[i] = vec2_scale(1.5, state->x[(i + 1) % PARTICLES]);
        a[i] = vec2_add_scaled(a[i], -4, state->x[i]);
        a[i] = vec2_add_scaled(a[i], -0.6, state->v[i]);
    }
    return STATUS_OK;
}

static inline State necklace_state(Necklace *s)
{
    return (State){PARTICLES, s->x, s->v};
}

static inline Necklace any_necklace(void)
{
    Necklace s;
    for (int i = 0; i < PARTICLES; i++) {
        s.x[i] = any_vec2();
        s.v[i] = any_vec2();
    }
    return s;
}

static inline Necklace necklace_after(Necklace sum, double t)
{
    Necklace term = sum;
    for (int k = 1; k <= 50; k++) {
        Vec2 a[PARTICLES];
        State state = necklace_state(&term);
        necklace_accelerate(NULL, 0, &state, a);
        for (int i = 0; i < PARTICLES; i++) {
            term.x[i] = vec2_scale(t / k, term.v[i]);
            term.v[i] = vec2_scale(t / k, a[i]);
            sum.x[i] = vec2_add(sum.x[i], term.x[i]);
            sum.v[i] = vec2_add(sum.v[i], term.v[i]);
        }
    }
    return sum;
}

/* How far from `want` some steps of h take s. */
static inline double necklace_miss(Step *step, Necklace s, double h, int steps,
                                   const Necklace *want)
{
    Necklace room[5];
    for (int k = 0; k < COUNT_OF(room); k++)
        for (int i = 0; i < PARTICLES; i++)
            room[k].x[i] = room[k].v[i] = vec2(NAN, NAN);
    Workspace work = {{necklace_state(&room[0]), necklace_state(&room[1]),
                       necklace_state(&room[2])},
                      {room[3].x, room[3].v, room[4].x, room[4].v}};
    State state = necklace_state(&s);
    for (int k = 0; k < steps; k++)
        expect_ok(step(&(Dynamics){necklace_accelerate, NULL}, k * h, h, &state,
                       &work));
    double miss = 0;
    for (int i = 0; i < PARTICLES; i++)
        miss += vec2_length(vec2_sub(s.x[i], want->x[i])) +
                vec2_length(vec2_sub(s.v[i], want->v[i]));
    return miss;
}

/* On a unit spring, a Runge-Kutta step of order p must equal the true motion's
 * Taylor series up to its term in h^p. */
static inline void expect_series(Step *step, int order)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        Vec2 term = any_vec2(), sum = term; /* (x, v) */
        double h = between(0.1, 0.9);
        Problem p = spring_step(step, term.x, term.y, h);
        for (int k = 1; k <= order; k++) {
            term = vec2_scale(-h / k, vec2_perp(term));
            sum = vec2_add(sum, term);
        }
        expect_vec2("(x, v)", vec2(p.x[0].x, p.v[0].x), sum, 1e-10,
                    "One step ends in the wrong state.");
    }
}

static inline void expect_convergence(Step *step, int order)
{
    Necklace start = any_necklace(), want = necklace_after(start, 1.5);
    given("%d coupled particles, for 1.5 s in 150 steps and in 300", PARTICLES);
    double ratio = necklace_miss(step, start, 0.01, 150, &want) /
                   necklace_miss(step, start, 0.005, 300, &want);
    expect_near("the order", log2(ratio), order, 0.15 / order,
                "Halving the step does not cut the error as it should.");
}

#endif
