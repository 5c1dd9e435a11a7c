/* Particle 1 rides the parabola y = x^2 / 2, whose row is not a distance, and
 * which no other exercise has to do with. Particle 0 flies free, unless it is
 * geared to stay directly above or below particle 1. Both have unit mass. */
#include "constraints/rattle.h"
#include "grader/suite.h"

typedef struct {
    Vec2 x[2], v[2];
    double gravity, drag, clock;
    bool geared;
    bool stuck;   /* corrections do nothing */
    int fails_at; /* the call of any kind that fails, counted from 1 */
    int calls;
} Problem;

static Status count_call(Problem *p)
{
    return ++p->calls == p->fails_at ? STATUS_DEGENERATE : STATUS_OK;
}

static Status apply(void *context, double t, const State *state, Vec2 *a)
{
    Problem *p = context;
    for (int i = 0; i < 2; i++)
        a[i] = vec2_add_scaled(vec2(p->clock * t, -p->gravity), -p->drag,
                               state->v[i]);
    return count_call(p);
}

static Status fill_rows(void *context, const State *state, ConstraintRow *rows)
{
    Problem *p = context;
    Vec2 x = state->x[1];
    rows[0] = (ConstraintRow){
        1, {1, 0}, x.y - x.x * x.x / 2, {{-x.x, 1}, {NAN, NAN}}, NAN};
    if (p->geared)
        rows[1] = (ConstraintRow){
            2, {1, 0}, x.x - state->x[0].x, {{1, 0}, {-1, 0}}, NAN};
    return count_call(p);
}

/* Cramer's rule on J J^T, which is ((a, b), (b, 2)). */
static Status find_delta(void *context, const ConstraintRow *rows,
                         const double *change, Vec2 *delta)
{
    Problem *p = context;
    Vec2 J = rows[0].J[0];
    double a = vec2_dot(J, J), b = J.x, first = change[0] / a, second = 0;
    if (p->geared) {
        first = (2 * change[0] - b * change[1]) / (2 * a - b * b);
        second = (a * change[1] - b * change[0]) / (2 * a - b * b);
    }
    delta[0] = vec2(-second, 0);
    delta[1] = vec2_add_scaled(vec2(second, 0), first, J);
    if (p->stuck)
        delta[0] = delta[1] = vec2(0, 0);
    return count_call(p);
}

static Status step(Problem *p, double t, double h)
{
    ConstraintRow start[2], rows[2];
    for (int j = 0; j < 2; j++)
        start[j] = rows[j] = (ConstraintRow){.C = NAN, .J = {{NAN, NAN}}};
    double change[2] = {NAN, NAN};
    Vec2 a[2], delta[2], guess[2];
    for (int i = 0; i < 2; i++)
        a[i] = delta[i] = guess[i] = vec2(NAN, NAN);
    return rattle_step(
        &(Dynamics){apply, p},
        &(Constraints){1 + p->geared, 1e-13, fill_rows, find_delta, p}, t, h,
        &(State){2, p->x, p->v},
        &(RattleWork){start, rows, change, a, delta, guess});
}

static void run(Problem *p, double duration, int steps)
{
    for (int k = 0; k < steps; k++) {
        Status status = step(p, duration * k / steps, duration / steps);
        suspect(status == STATUS_NUMERICAL,
                "The corrections do not converge. Each should ask for the "
                "change that cancels C, so check its sign, and evaluate the "
                "rows again after it.");
        expect_ok(status);
    }
}

GRADED_TEST(lands_on_the_constraints, 2)
{
    Problem p = {{{1, 3}, {1, 0.5}}, {{-2, 0}, {-2, -2}}, 10, .geared = true};
    given("a bead on y = x^2 / 2 from x = 1 with v = (-2, -2), a second "
          "particle tied to its x, g = 10, h = 0.1");
    run(&p, 0.1, 1);
    Vec2 x = p.x[1], v = p.v[1];
    expect_near("C", x.y - x.x * x.x / 2, 0, 1e-13,
                "The step ends off a constraint. Repeat the correction until "
                "fabs(C) is within the tolerance for every row.");
    expect_near("the second row's C", x.x - p.x[0].x, 0, 1e-13,
                "The step ends off a constraint that has two particles.");
    const char *advice =
        "The final velocity does not follow the constraints. Correct it last, "
        "with the rows of the final position and all the particles in each.";
    expect_near("Cdot", v.y - x.x * v.x, 0, 1e-12, advice);
    expect_near("the second row's Cdot", v.x - p.v[0].x, 0, 1e-12, advice);
}

/* The old gradient is (0, 1), so the bead lands straight above where it drifts
 * to, with v_half = (1, 0.5); the new tangent is (1, 1). */
GRADED_TEST(one_step, 3)
{
    Problem p = {.v = {{0, 0}, {1, 0}}};
    given("a bead on y = x^2 / 2 from (0, 0), v = (1, 0), no force, h = 1");
    run(&p, 1, 1);
    suspect(p.x[1].x < 0.99,
            "The position is corrected along the new gradient, which steals "
            "energy. Use the rows from the start of the step.");
    expect_vec2("x", p.x[1], vec2(1, 0.5), 1e-10, "The position is wrong.");
    suspect(near(p.v[1].x, 0.5, 1e-10),
            "The correction moves the position but not the velocity. It stands "
            "for a force, so it changes both.");
    expect_vec2("v", p.v[1], vec2(0.75, 0.75), 1e-10, "The velocity is wrong.");
}

GRADED_TEST(keeps_its_energy, 2)
{
    Problem p = {.x = {{0, 0}, {1, 0.5}}, .gravity = 10};
    given("a bead let go on y = x^2 / 2 at x = 1, g = 10, 4000 steps of 0.02");
    run(&p, 80, 4000);
    expect_near("its energy", vec2_dot(p.v[1], p.v[1]) / 2 + 10 * p.x[1].y, 5,
                2e-3,
                "The energy drifts, so the step is not symmetric in time. Each "
                "kick is a half, and each correction has its own gradients.");
    expect_vec2("the free particle's x", p.x[0], vec2(0, -32000), 1e-9,
                "A particle in no constraint should fall exactly.");
}

/* The free particle has v' = t - v from rest, so v(1) = 1/e. */
static double damped_error(int steps)
{
    Problem p = {.drag = 1, .clock = 1};
    run(&p, 1, steps);
    return fabs(p.v[0].x - exp(-1));
}

GRADED_TEST(second_order_with_damping, 2)
{
    given("a = t - v, for 1 s in 100 steps and in 200");
    double order = log2(damped_error(100) / damped_error(200));
    expect_true(order > 1.8,
                "The second kick needs the time at the end of the step, and an "
                "estimate of the velocity there.",
                "expected order 2, got %.2f", order);
}

GRADED_TEST(reports_failure, 1)
{
    const Problem start = {.v = {{0, 0}, {1, 0}}};
    Problem p = start;
    p.stuck = true;
    p.fails_at = 10 * RATTLE_ROUNDS;
    given("corrections that never help, and an error after %d calls",
          p.fails_at);
    expect_status(step(&p, 0, 0.1), STATUS_NUMERICAL,
                  "Give up after RATTLE_ROUNDS corrections, and say so.");
    p = start;
    expect_ok(step(&p, 0, 0.1));
    for (int call = p.calls; call > 0; call--) {
        p = start;
        p.fails_at = call;
        given("call %d to accelerate, evaluate or correct failing", call);
        expect_status(step(&p, 0, 0.1), STATUS_DEGENERATE,
                      "A failure is lost. Wrap each call in TRY.");
    }
}
