/* Tangled from chapters/3-gib/09-slide.nw.
 * Edit the chapter, not this file. */
#include "gib/kitchen.h"

#include "gib/exercises.h"
#include "gib/wide.h"

#include <string.h>

#define LEAST_DISTANCE 0.02 /* in radii of the pan */
#define FAN 0.55            /* as a share of the reach */
#define LEAST_REACH 1.5     /* as a multiple of a step's travel */
#define SETTLING_TIME 0.04  /* seconds */

/* How far the centroid of `other` is ahead of the heap's. */
static double ahead(const Portion *portion, Measure other, Vec2 u)
{
    return vec2_dot(vec2_sub(other.centroid, portion->heap.centroid), u);
}

/* The centroid of the heap, once these volumes of T and of E are added. */
static Vec2 blended(const Portion *portion, double banked, double scattered)
{
    banked = portion->banked.volume > 0 ? banked : 0;
    Vec2 moment = vec2_scale(portion->heap.volume, portion->heap.centroid);
    moment = vec2_add_scaled(moment, banked, portion->banked.centroid);
    moment = vec2_add_scaled(moment, scattered, portion->scattered.centroid);
    return vec2_scale(1 / (portion->heap.volume + banked + scattered), moment);
}

static Vec2 at_most(Vec2 v, double most)
{
    double speed = vec2_length(v);
    return speed > most ? vec2_scale(most / speed, v) : v;
}

/* Multiplies the part of q that lies along the slope by a factor. */
static Vec2 stretched(Vec2 q, Vec2 slope, double factor)
{
    double m2 = vec2_dot(slope, slope);
    if (m2 < 1e-30)
        return q;
    return vec2_add_scaled(q, (factor - 1) * vec2_dot(q, slope) / m2, slope);
}

/* The least span that has both, as far as it lies within a row. */
static Span joined(Span a, Span b, Span row)
{
    b = span_within(b, row);
    if (a.first >= a.end || b.first >= b.end)
        return b.first < b.end ? b : a;
    return (Span){a.first < b.first ? a.first : b.first,
                  a.end > b.end ? a.end : b.end};
}

/* Widens `rows` by the cells whose samples, at p - shift, can meet `from`. */
static void widen(const Grid *grid, const Span *from, Vec2 shift, Span *rows)
{
    double most = 2 * grid->n;
    int di = (int)floor(fmin(fmax(-shift.x / grid->width, -most), most));
    int dj = (int)floor(fmin(fmax(-shift.y / grid->width, -most), most));
    for (int j = 0; j < grid->n; j++) {
        for (int m = j + dj; m <= j + dj + 1; m++) {
            if (m < 0 || m >= grid->n || from[m].first >= from[m].end)
                continue;
            Span moved = {from[m].first - di - 1, from[m].end - di};
            rows[j] = joined(rows[j], moved, grid->rows[j]);
        }
    }
}

/* Much of the pan is bare, so the exercises are shown only the rest. */
static Grid occupied(const Kitchen *kitchen, const Portion *portion)
{
    Grid grid = kitchen->grid;
    grid.rows = portion->rows;
    return grid;
}

/* Fills E with the heap itself, a reach farther on. */
WIDE static Status build_scatter(const Kitchen *kitchen, const Dish *dish,
                                 Portion *portion, Vec2 u, double travel,
                                 Error *error)
{
    const Grid *whole = &kitchen->grid, grid = occupied(kitchen, portion);
    /* Choose the reach, and the jumps. */
    double reach = kitchen->gib->reach * grid.pan.radius;
    reach = fmax(reach, LEAST_REACH * travel);
    Vec2 shift = vec2_scale(reach, u);
    Vec2 fan = vec2_scale(FAN * reach, vec2_perp(u));
    /* Widen the spans by both jumps. */
    memcpy(kitchen->spare_rows, grid.rows, (size_t)grid.n * sizeof(Span));
    widen(whole, kitchen->spare_rows, vec2_add(shift, fan), portion->rows);
    widen(whole, kitchen->spare_rows, vec2_sub(shift, fan), portion->rows);
    const Grid fixed = grid; /* a copy, which no store to E can change */
    TRY(error_blame(error, EXERCISE_EXISTENCE,
                    existence_scatter(&fixed, portion->h, shift, fan,
                                      kitchen->luck, portion->E)));
    TRY(grid_measure(&grid, portion->E, &portion->scattered, error));
    /* Let any dam turn some of it back. */
    if (kitchen_dams(kitchen)) {
        memcpy(portion->rows, whole->rows, (size_t)grid.n * sizeof(Span));
        TRY(dam_turn_back(kitchen, &dish->wedge, shift, fan, portion, error));
    }
    return STATUS_OK;
}

/* Fills E with random heights between the heap and the bank. */
static Status strew(const Kitchen *kitchen, Portion *portion, Vec2 u,
                    Error *error)
{
    const Grid *grid = &kitchen->grid;
    /* Strew random heights on the way to the bank. */
    double R = grid->pan.radius;
    double D = positive(ahead(portion, portion->banked, u));
    Vec2 middle = vec2_add_scaled(portion->heap.centroid, D / 2, u);
    for (int k = 0; k < grid_cells(grid); k++) {
        Vec2 r = vec2_sub(grid_center(grid, k), middle);
        double s = vec2_dot(r, u) / (D / 2 + 0.2 * R);
        double q = vec2_dot(r, vec2_perp(u)) / (0.3 * R);
        portion->E[k] = kitchen->luck[k] * positive(1 - s * s - q * q);
    }
    memcpy(portion->rows, grid->rows, (size_t)grid->n * sizeof(Span));
    return grid_measure(grid, portion->E, &portion->scattered, error);
}

/* Fills E, unless too little is loose. */
static Status scatter(const Kitchen *kitchen, const Dish *dish,
                      Portion *portion, Vec2 u, double travel, double *loose,
                      Error *error)
{
    /* Find the share that is behind the dividing line. */
    const Grid grid = occupied(kitchen, portion);
    const GibSettings *gib = kitchen->gib;
    double line = portion->bank.wall - portion->bank.a;
    bool paper = gib->method == METHOD_PAPER;
    if (paper || gib->divide != DIVIDE_BANK)
        line = 0;
    TRY(error_blame(error, EXERCISE_EXISTENCE,
                    existence_loose(&grid, portion->h, portion->heap.volume, u,
                                    line, gib->threshold, loose)));
    if (*loose == 0)
        return STATUS_OK;
    /* Fill E by the scene's method. */
    TRY(paper ? strew(kitchen, portion, u, error)
              : build_scatter(kitchen, dish, portion, u, travel, error));
    portion->scattering =
        portion->scattered.volume > 1e-6 * portion->heap.volume;
    if (!portion->scattering)
        *loose = 0;
    return STATUS_OK;
}

/* The cells that the heap or either deposit may have. */
static Grid with_bank(const Kitchen *kitchen, Portion *portion)
{
    for (int j = 0; j < kitchen->grid.n; j++)
        portion->rows[j] = joined(portion->rows[j], portion->banked_rows[j],
                                  kitchen->grid.rows[j]);
    return occupied(kitchen, portion);
}

/* Adds to the dish's account of what has moved it. */
static void credit(Dish *dish, const Portion *portion, Vec2 u, Deposit first,
                   Deposit second)
{
    double V = portion->heap.volume;
    double whole = dish_measure(dish).volume + dish->wedge.volume;
    /* Credit each deposit with its part of the move. */
    double banked = first.volume > 0 ? first.amount : 0;
    double scale = V / whole / (V + banked + second.amount);
    double *by_E =
        dish->method == METHOD_PAPER ? &dish->by_chance : &dish->by_transport;
    dish->by_surface += scale * banked * ahead(portion, portion->banked, u);
    *by_E += scale * second.amount * ahead(portion, portion->scattered, u);
}

WIDE Status portion_slide(const Kitchen *kitchen, Dish *dish, Portion *portion,
                          Error *error)
{
    const GibSettings *gib = kitchen->gib;
    const Pan *pan = &kitchen->grid.pan;
    double dt = kitchen->scene->dt, radius = pan->radius;
    /* Let friction decide the move. */
    Vec2 slope = pan_slope(pan, portion->heap.centroid), before = portion->v;
    double secant = sqrt(1 + vec2_dot(slope, slope));
    Load load;
    TRY(error_blame(error, EXERCISE_FORCE,
                    force_split(portion->f, slope, &load)));
    load.along = stretched(load.along, slope, secant);
    load.along = vec2_add(load.along, portion->tug);
    TRY(error_blame(error, EXERCISE_FRICTION,
                    friction_step(&portion->friction, load, dt, &portion->v)));
    Vec2 move = vec2_scale(dt / 2, vec2_add(before, portion->v));
    move = stretched(move, slope, 1 / secant);
    double travel = vec2_length(move);
    if (travel == 0)
        return STATUS_OK;
    Vec2 u = vec2_scale(1 / travel, move);
    TRY(portion_fit_bank(kitchen, portion, u, error));
    /* Stop the heap if it has reached the bank. */
    double room = ahead(portion, portion->banked, u);
    double least = LEAST_DISTANCE * radius;
    bool arrived = room < least;
    if (arrived) {
        portion->v = at_most(portion->v, least / SETTLING_TIME);
        travel = fmin(travel, dt * least / SETTLING_TIME);
    }
    /* Share the deposit between the scatter and the surface. */
    double loose = 0;
    if (gib->existence && !arrived)
        TRY(scatter(kitchen, dish, portion, u, travel, &loose, error));
    double to_bank = pow(1 - loose, 4);
    if (gib->method == METHOD_PAPER)
        to_bank = 1 - 0.8 * loose;
    double distance =
        to_bank * room + (1 - to_bank) * ahead(portion, portion->scattered, u);
    /* Add the deposit, and correct the volume. */
    double V = portion->heap.volume, amount = 0;
    TRY(error_blame(error, EXERCISE_CORRECT,
                    correct_amount(V, travel, fmax(distance, least), &amount)));
    Deposit first = {portion->T, portion->banked.volume, to_bank * amount};
    Deposit second = {loose > 0 ? portion->E : portion->T,
                      portion->scattered.volume, (1 - to_bank) * amount};
    Grid grid = with_bank(kitchen, portion); /* less its bare cells */
    TRY(error_blame(error, EXERCISE_CORRECT,
                    correct_volume(&grid, V, first, second, portion->h)));
    credit(dish, portion, u, first, second);
    double stopped = portion->stopped * second.amount / (V + amount);
    portion->v = vec2_scale(1 - stopped, portion->v);
    portion->heap.centroid = blended(portion, first.amount, second.amount);
    return STATUS_OK;
}
