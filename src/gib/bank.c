/* Tangled from chapters/3-gib/22-bank.nw.
 * Edit the chapter, not this file. */
#include "gib/kitchen.h"

#include "gib/custom.h"
#include "gib/exercises.h"
#include "gib/wide.h"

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
static Grid narrowed(const Kitchen *kitchen, Portion *portion)
{
    Grid grid = kitchen->grid;
    for (int j = 0; j < grid.n; j++) {
        Span old = portion->banked_rows[j], now = grid.rows[j];
        if (!kitchen->custom->on)
            now = reached_by(kitchen, &portion->bank, j);
        /* Clear the cells that this row's span has lost. */
        double *row = portion->T + grid_row(&grid, j);
        for (int i = old.first; i < old.end && i < now.first; i++)
            row[i] = 0;
        for (int i = old.end; i > old.first && i > now.end; i--)
            row[i - 1] = 0;
        portion->banked_rows[j] = now;
    }
    grid.rows = portion->banked_rows;
    return grid;
}

WIDE static Status build_bank(const Kitchen *kitchen, Portion *portion,
                              Error *error)
{
    const Grid near = narrowed(kitchen, portion), *grid = &near;
    TRY(error_blame(error, EXERCISE_SURFACE,
                    surface_build(grid, &portion->bank, portion->T)));
    if (kitchen->custom->on)
        TRY(error_blame(error, "your own surface (starter/gib/custom.c)",
                        custom_surface(grid, &portion->bank,
                                       kitchen->custom->knobs, portion->T)));
    return grid_measure(grid, portion->T, &portion->banked, error);
}

/* b / a: a bank is steeper the farther the force tilts past repose. */
static double aspect(const Kitchen *kitchen, Vec3 f, Vec2 u)
{
    double tilt = atan2(vec2_dot(flat(f), u), -f.y);
    double past = positive(tilt - kitchen->gib->repose * DEGREE);
    double t = tan(fmin(past, 60 * DEGREE));
    return 0.28 + 1.2 * t * (1 + t);
}

/* Finds the size at which the bank holds the heap. The last size is nearly
 * always close enough, so that one surface is built, or none. */
Status portion_fit_bank(const Kitchen *kitchen, Portion *portion, Vec2 u,
                        Error *error)
{
    const Pan *pan = &kitchen->grid.pan;
    Bank *bank = &portion->bank;
    double R = pan->radius, kappa = aspect(kitchen, portion->f, u);
    double want =
        fmax(portion->heap.volume / portion->purity, 0.002 * R * R * R);
    /* Keep the last bank, if little has changed. */
    if (fabs(want - portion->fitted) < 0.01 * want &&
        vec2_length(vec2_sub(u, bank->u)) < 0.002 &&
        fabs(kappa * bank->a - bank->b) < 0.002 * bank->b)
        return STATUS_OK;

    /* Guess the size from the last one. */
    double L = pan_extent(pan, u), bend = pan->shape == PAN_BOX ? 0.09 : 0.26;
    if (kitchen->gib->method == METHOD_PAPER)
        bend = 0;
    double a = bank->a > 0 ? bank->a : R / 2, low = 0, high = INFINITY;
    if (portion->fitted > 0 && portion->banked.volume > 0)
        a *= pow(want * bank->b / (portion->banked.volume * kappa * a), 0.25);
    /* Build and measure, until the bank holds the heap. */
    for (int round = 0; round < 40; round++) {
        *bank = (Bank){u, L, a, kappa * a, bend / R, kitchen->rough};
        TRY(build_bank(kitchen, portion, error));
        double ratio = want / fmax(portion->banked.volume, want / 16);
        if (fabs(ratio - 1) < 0.03)
            break;
        *(ratio > 1 ? &low : &high) = a;
        a *= cbrt(ratio);
        if (a <= low || a >= high)
            a = (low + high) / 2;
    }
    portion->fitted = want;
    return STATUS_OK;
}
