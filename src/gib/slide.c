/* Tangled from chapters/3-gib/94-step.nw.
 * Edit the chapter, not this file. */
#include "gib/kitchen.h"

#include "gib/custom.h"
#include "gib/exercises.h"
#include "gib/wide.h"

#define LEAST_DISTANCE 0.02 /* in radii of the pan */
#define FAN 0.55            /* as a share of the reach */
#define SETTLING_TIME 0.04  /* seconds */

/* How far the centroid of `other` is ahead of the heap's. */
static double ahead(const Dish *dish, Measure other, Vec2 u)
{
    return vec2_dot(vec2_sub(other.centroid, dish->heap.centroid), u);
}

/* The centroid of the heap, once these volumes of T and of E are added. */
static Vec2 blended(const Dish *dish, double banked, double scattered)
{
    banked = dish->banked.volume > 0 ? banked : 0;
    Vec2 moment = vec2_scale(dish->heap.volume, dish->heap.centroid);
    moment = vec2_add_scaled(moment, banked, dish->banked.centroid);
    moment = vec2_add_scaled(moment, scattered, dish->scattered.centroid);
    return vec2_scale(1 / (dish->heap.volume + banked + scattered), moment);
}

static Vec2 at_most(Vec2 v, double most)
{
    double speed = vec2_length(v);
    return speed > most ? vec2_scale(most / speed, v) : v;
}

/* The cells of row j that the bank can reach. The bend helps most at one of the
 * span's ends, so each round gives a bound, and the second a tighter one. */
static Span reached_by(const Kitchen *kitchen, const Bank *bank, int j)
{
    const Grid *grid = &kitchen->grid;
    Vec2 side = vec2_perp(bank->u);
    Span span = grid->rows[j];
    for (int round = 0; round < 2 && span.first < span.end; round++) {
        double q0 = vec2_dot(vec2(grid->at[span.first], grid->at[j]), side);
        double q1 = vec2_dot(vec2(grid->at[span.end - 1], grid->at[j]), side);
        double bent = bank->bend * (q0 * q0 > q1 * q1 ? q0 * q0 : q1 * q1);
        double foot = bank->wall - bank->a / kitchen->least_rough - bent;
        span = grid_behind(grid, j, vec2_scale(-1, bank->u), -foot);
    }
    return span;
}

/* Most of the pan is far from the bank, so the exercises are shown a grid that
 * has only the cells near it. A surface of the user's own may go anywhere. */
static Grid narrowed(const Kitchen *kitchen, Dish *dish)
{
    Grid grid = kitchen->grid;
    for (int j = 0; j < grid.n; j++) {
        Span old = dish->banked_rows[j], now = grid.rows[j];
        if (!kitchen->custom->on)
            now = reached_by(kitchen, &dish->bank, j);
        double *row = dish->T + grid_row(&grid, j);
        for (int i = old.first; i < old.end && i < now.first; i++)
            row[i] = 0;
        for (int i = old.end; i > old.first && i > now.end; i--)
            row[i - 1] = 0;
        dish->banked_rows[j] = now;
    }
    grid.rows = dish->banked_rows;
    return grid;
}

static Status build_bank(Kitchen *kitchen, Dish *dish, Error *error)
{
    const Grid near = narrowed(kitchen, dish), *grid = &near;
    TRY(error_blame(error, EXERCISE_SURFACE,
                    surface_build(grid, &dish->bank, dish->T)));
    if (kitchen->custom->on)
        TRY(error_blame(error, "your own surface (starter/gib/custom.c)",
                        custom_surface(grid, &dish->bank,
                                       kitchen->custom->knobs, dish->T)));
    return grid_measure(grid, dish->T, &dish->banked, error);
}

/* b / a: a bank is steeper the farther the force leans past repose. */
static double aspect(const Kitchen *kitchen, Vec2 u)
{
    double lean = atan2(vec2_dot(flat(kitchen->f), u), -kitchen->f.y);
    double past = positive(lean - kitchen->gib->repose * DEGREE);
    double t = tan(fmin(past, 60 * DEGREE));
    return 0.28 + 1.2 * t * (1 + t);
}

/* Finds the size at which the bank holds the heap. The last size is nearly
 * always close enough, so that one surface is built, or none. */
static Status fit_bank(Kitchen *kitchen, Dish *dish, Vec2 u, Error *error)
{
    const Pan *pan = &kitchen->grid.pan;
    Bank *bank = &dish->bank;
    double R = pan->radius, kappa = aspect(kitchen, u);
    double want = fmax(dish->heap.volume, 0.002 * R * R * R);
    if (fabs(want - dish->fitted) < 0.01 * want &&
        vec2_length(vec2_sub(u, bank->u)) < 0.002 &&
        fabs(kappa * bank->a - bank->b) < 0.002 * bank->b)
        return STATUS_OK;

    double L = pan_extent(pan, u), bend = pan->shape == PAN_BOX ? 0.09 : 0.26;
    double a = bank->a > 0 ? bank->a : R / 2, low = 0, high = INFINITY;
    if (dish->fitted > 0 && dish->banked.volume > 0)
        a *= pow(want * bank->b / (dish->banked.volume * kappa * a), 0.25);
    for (int round = 0; round < 40; round++) {
        *bank = (Bank){u, L, a, kappa * a, bend / R, kitchen->rough};
        TRY(build_bank(kitchen, dish, error));
        double ratio = want / fmax(dish->banked.volume, want / 16);
        if (fabs(ratio - 1) < 0.03)
            break;
        *(ratio > 1 ? &low : &high) = a;
        a *= cbrt(ratio);
        if (a <= low || a >= high)
            a = (low + high) / 2;
    }
    dish->fitted = want;
    return STATUS_OK;
}

/* Fills E, unless too little is loose. */
static Status scatter(Kitchen *kitchen, Dish *dish, Vec2 u, double travel,
                      double *loose, Error *error)
{
    const Grid *grid = &kitchen->grid;
    const GibSettings *gib = kitchen->gib;
    double line =
        gib->divide == DIVIDE_BANK ? dish->bank.wall - dish->bank.a : 0;
    TRY(error_blame(error, EXERCISE_EXISTENCE,
                    existence_loose(grid, dish->h, dish->heap.volume, u, line,
                                    gib->threshold, loose)));
    if (*loose == 0)
        return STATUS_OK;
    double reach = fmax(gib->reach * grid->pan.radius, 1.5 * travel);
    TRY(error_blame(error, EXERCISE_EXISTENCE,
                    existence_scatter(grid, dish->h, vec2_scale(reach, u),
                                      vec2_scale(FAN * reach, vec2_perp(u)),
                                      kitchen->luck, dish->E)));
    TRY(grid_measure(&kitchen->grid, dish->E, &dish->scattered, error));
    dish->scattering = dish->scattered.volume > 1e-6 * dish->heap.volume;
    if (!dish->scattering)
        *loose = 0;
    return STATUS_OK;
}

WIDE Status dish_slide(Kitchen *kitchen, Dish *dish, Error *error)
{
    const GibSettings *gib = kitchen->gib;
    const Pan *pan = &kitchen->grid.pan;
    double dt = kitchen->scene->dt, R = pan->radius;
    Friction friction = {gib->static_friction, gib->kinetic_friction,
                         gib->drag};
    Load load;
    TRY(error_blame(
        error, EXERCISE_FORCE,
        force_split(kitchen->f, pan_slope(pan, dish->heap.centroid), &load)));
    /* Slide the heap. */
    Vec2 before = dish->v;
    TRY(error_blame(error, EXERCISE_FRICTION,
                    friction_step(&friction, load, dt, &dish->v)));
    Vec2 move = vec2_scale(dt / 2, vec2_add(before, dish->v));
    double travel = vec2_length(move);
    if (travel == 0)
        return STATUS_OK;
    Vec2 u = vec2_scale(1 / travel, move);
    TRY(fit_bank(kitchen, dish, u, error));
    double room = ahead(dish, dish->banked, u), least = LEAST_DISTANCE * R;
    bool arrived = room < least;
    if (arrived) {
        dish->v = at_most(dish->v, least / SETTLING_TIME);
        travel = fmin(travel, dt * least / SETTLING_TIME);
    }
    double loose = 0;
    if (gib->existence && !arrived)
        TRY(scatter(kitchen, dish, u, travel, &loose, error));
    double to_bank = pow(1 - loose, 4);
    double distance =
        to_bank * room + (1 - to_bank) * ahead(dish, dish->scattered, u);
    double V = dish->heap.volume, amount = 0;
    TRY(error_blame(error, EXERCISE_CORRECT,
                    correct_amount(V, travel, fmax(distance, least), &amount)));
    Deposit first = {dish->T, dish->banked.volume, to_bank * amount};
    Deposit second = {loose > 0 ? dish->E : dish->T, dish->scattered.volume,
                      (1 - to_bank) * amount};
    TRY(error_blame(error, EXERCISE_CORRECT,
                    correct_volume(&kitchen->grid, V, first, second, dish->h)));
    dish->heap.centroid = blended(dish, first.amount, second.amount);
    return STATUS_OK;
}
