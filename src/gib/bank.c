/* Tangled from chapters/3-gib/22-bank.nw.
 * Edit the chapter, not this file. */
#include "gib/kitchen.h"

#include "gib/custom.h"
#include "gib/exercises.h"
#include "gib/wide.h"

#include <string.h>

/* The cells of row j that the bank can reach, if they are all in `span`. */
static Span reached_by(const Kitchen *kitchen, const Bank *bank, int j,
                       Span span)
{
    const Grid *grid = &kitchen->grid;
    Vec2 side = vec2_perp(bank->u);
    double q0 = vec2_dot(vec2(grid->at[span.first], grid->at[j]), side);
    double q1 = vec2_dot(vec2(grid->at[span.end - 1], grid->at[j]), side);
    double bent = bank->bend * (q0 * q0 > q1 * q1 ? q0 * q0 : q1 * q1);
    double foot = bank->wall - bank->a / kitchen->least_rough - bent;
    return grid_behind(grid, j, vec2_scale(-1, bank->u), -foot);
}

static bool is_bare(const Kitchen *kitchen, const Bank *bank, int i, int j)
{
    const Grid *grid = &kitchen->grid;
    Tile tile = *tile_of(kitchen, i, j);
    double half = (TILE - 1) / 2.0 * grid->width, r = 5 * grid->width;
    Vec2 p = {grid->at[i] + half, grid->at[j] + half};
    double q = fabs(vec2_dot(p, vec2_perp(bank->u))) + r;
    double s = bank->wall - vec2_dot(p, bank->u) - r - bank->bend * q * q;
    Vec2 point = {tile.rough * positive(s) * bank->b, tile.floor * bank->a};
    return vec2_dot(point, point) > 1.000001 * pow(bank->a * bank->b, 2);
}

/* The cells that the bank can reach in the row of tiles that starts at j. */
static Span tiles_reached(const Kitchen *kitchen, const Bank *bank, int j)
{
    Span s = {0, TILE * kitchen->tiles_across};
    if (kitchen->custom->on)
        return s;
    while (s.first < s.end && is_bare(kitchen, bank, s.first, j))
        s.first += TILE;
    while (s.first < s.end && is_bare(kitchen, bank, s.end - TILE, j))
        s.end -= TILE;
    return s;
}

/* Most of the pan is far from the bank, so the exercises are shown a grid that
 * has only the cells near it. */
static Grid narrowed(const Kitchen *kitchen, Portion *portion)
{
    Grid grid = kitchen->grid;
    const Bank bank = portion->bank;
    /* Find the bank's spans. */
    Span *rows = portion->banked_rows;
    memcpy(rows, grid.rows, (size_t)grid.n * sizeof *rows);
    for (int round = 0; round < 2 && !kitchen->custom->on; round++)
        for (int j = 0; j < grid.n; j++)
            if (rows[j].first < rows[j].end)
                rows[j] = reached_by(kitchen, &bank, j, rows[j]);
    for (int band = 0; band < grid.n; band += TILE) {
        Span tiles = tiles_reached(kitchen, &bank, band);
        for (int j = band; j < band + TILE && j < grid.n; j++) {
            /* Choose this row's cells, and clear those that it has lost. */
            Span old = portion->built_rows[j];
            Span now = portion->built_rows[j] = span_within(tiles, rows[j]);
            double *row = portion->T + grid_row(&grid, j);
            for (int i = old.first; i < old.end && i < now.first; i++)
                row[i] = 0;
            for (int i = old.end; i > old.first && i > now.end; i--)
                row[i - 1] = 0;
        }
    }
    grid.rows = portion->built_rows;
    return grid;
}

WIDE static Status build_bank(const Kitchen *kitchen, Portion *portion,
                              Error *error)
{
    Grid grid = narrowed(kitchen, portion);
    TRY(error_blame(error, EXERCISE_SURFACE,
                    surface_build(&grid, &portion->bank, portion->T)));
    if (kitchen->custom->on)
        TRY(error_blame(error, "your own surface (starter/gib/custom.c)",
                        custom_surface(&grid, &portion->bank,
                                       kitchen->custom->knobs, portion->T)));
    grid.rows = portion->banked_rows; /* so that culling changes no rounding */
    return grid_measure(&grid, portion->T, &portion->banked, error);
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
