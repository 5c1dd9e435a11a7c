/* Particles 3, 2 and 1 ride circles of radius 2 about the origin, and particle
 * 0 flies free. With `tied`, 1 leaves its circle and keeps 2 from particle 0
 * instead. No rows share a particle, so each is corrected alone. */
#include "constraints/rattle.h"
#include "inputs.h"

enum {
    ROWS = 3
};

typedef struct {
    Vec2 x[PARTICLES], v[PARTICLES];
    double gravity, drag, clock;
    bool tied, stuck;
    int fails_at, calls;
} Beads;

static Status tally(Beads *b)
{
    return ++b->calls == b->fails_at ? STATUS_BLOWUP : STATUS_OK;
}

static Status pull(void *context, double t, const State *state, Vec2 *a)
{
    Beads *b = context;
    Vec2 field = vec2(0, b->clock * t * t - b->gravity);
    for (int i = 0; i < PARTICLES; i++)
        a[i] = vec2_add_scaled(field, -b->drag, state->v[i]);
    return tally(b);
}

static Status measure(void *context, const State *state, ConstraintRow *rows)
{
    Beads *b = context;
    for (int j = 0; j < ROWS; j++) {
        int i = 3 - j, count = b->tied && i == 1 ? 2 : 1;
        Vec2 d = count == 2 ? vec2_sub(state->x[1], state->x[0]) : state->x[i];
        Vec2 n = vec2_scale(1 / vec2_length(d), d);
        rows[j] = (ConstraintRow){count,
                                  {i, 0},
                                  vec2_length(d) - 2,
                                  {n, vec2_scale(count == 2 ? -1 : NAN, n)},
                                  NAN};
    }
    return tally(b);
}

static Status push(void *context, const ConstraintRow *rows,
                   const double *change, Vec2 *delta)
{
    Beads *b = context;
    for (int i = 0; i < PARTICLES; i++)
        delta[i] = vec2(0, 0);
    for (int j = 0; j < ROWS && !b->stuck; j++)
        for (int k = 0; k < rows[j].count; k++)
            delta[rows[j].particle[k]] =
                vec2_scale(change[j] / rows[j].count, rows[j].J[k]);
    return tally(b);
}

static Status advance(Beads *b, double t, double h)
{
    ConstraintRow rows[2][ROWS] = {{{.C = NAN}}, {{.C = NAN}}};
    double change[ROWS] = {NAN, NAN, NAN};
    Vec2 room[3][PARTICLES] = {{{NAN, NAN}}, {{NAN, NAN}}, {{NAN, NAN}}};
    RattleWork work = {rows[0], rows[1], change, room[0], room[1], room[2]};
    return rattle_step(&(Dynamics){pull, b},
                       &(Constraints){ROWS, 1e-13, measure, push, b}, t, h,
                       &(State){PARTICLES, b->x, b->v}, &work);
}

/* Bead i turns at i * omega. */
static Beads any_beads(double omega)
{
    Beads b = {0};
    for (int i = 1; i < PARTICLES; i++) {
        b.x[i] = vec2_scale(2, any_direction());
        b.v[i] = vec2_scale(i * omega, vec2_perp(b.x[i]));
    }
    return b;
}

GRADED_TEST(lands_on_the_constraints, 2)
{
    Beads b = any_beads(1);
    b.gravity = 3;
    b.tied = true;
    expect_ok(advance(&b, 0, 0.08));
    ConstraintRow rows[ROWS];
    measure(&b, &(State){PARTICLES, b.x, b.v}, rows);
    for (const ConstraintRow *row = rows; row < rows + ROWS; row++) {
        double Cdot = 0;
        for (int k = 0; k < row->count; k++)
            Cdot += vec2_dot(row->J[k], b.v[row->particle[k]]);
        expect_near("C", row->C, 0, 1e-13, "The step ends off a constraint.");
        expect_near("Cdot", Cdot, 0, 1e-12,
                    "The velocity leaves a constraint.");
    }
}

/* With no force a bead keeps its speed, and turns by asin(h omega). */
GRADED_TEST(one_step, 3)
{
    const Beads start = any_beads(0.5);
    Beads b = start;
    expect_ok(advance(&b, 0, 0.4));
    for (int i = 1; i < PARTICLES; i++) {
        double sine = 0.4 * i * 0.5;
        Vec2 x = vec2_add_scaled(vec2_scale(sqrt(1 - sine * sine), start.x[i]),
                                 sine, vec2_perp(start.x[i]));
        expect_vec2("x", b.x[i], x, 1e-10, "The position is wrong.");
        expect_vec2("v", b.v[i], vec2_scale(i * 0.5, vec2_perp(x)), 1e-10,
                    "The velocity is wrong.");
    }
}

static double energy(const Beads *b)
{
    double sum = 0;
    for (int i = 0; i < PARTICLES; i++)
        sum += vec2_dot(b->v[i], b->v[i]) / 2 + b->gravity * b->x[i].y;
    return sum;
}

GRADED_TEST(keeps_its_energy, 2)
{
    Beads b = any_beads(0.7);
    b.gravity = 4;
    double before = energy(&b);
    for (int k = 0; k < 3000; k++)
        expect_ok(advance(&b, k * 0.01, 0.01));
    expect_near("the energy gained", energy(&b) - before, 0, 0.01,
                "The energy drifts.");
}

/* The free particle has v' = 2 t^2 - 2 v from rest, whose solution is
 * t^2 - t + (1 - exp(-2 t)) / 2. */
static double error_after(int steps)
{
    Beads b = any_beads(0);
    b.drag = b.clock = 2;
    for (int k = 0; k < steps; k++)
        expect_ok(advance(&b, (double)k / steps, 1.0 / steps));
    return fabs(b.v[0].y - (1 - exp(-2)) / 2);
}

GRADED_TEST(second_order_with_damping, 2)
{
    double order = log2(error_after(80) / error_after(160));
    expect_true(order > 1.8, "The order is too low when there is damping.",
                "expected order 2, got %.2f", order);
}

GRADED_TEST(reports_failure, 1)
{
    const Beads start = any_beads(1);
    Beads b = start;
    b.stuck = true;
    b.fails_at = 10 * RATTLE_ROUNDS;
    expect_status(advance(&b, 0, 0.05), STATUS_NUMERICAL, "It never gives up.");
    b = start;
    expect_ok(advance(&b, 0, 0.05));
    for (int call = b.calls; call > 0; call--) {
        b = start;
        b.fails_at = call;
        expect_status(advance(&b, 0, 0.05), STATUS_BLOWUP,
                      "A failure is lost.");
    }
}
