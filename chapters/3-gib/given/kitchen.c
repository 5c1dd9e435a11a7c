/* How the simulation starts: the heaps, the grains and the pan's noise. */
#include "gib/kitchen.h"

#include "gib/noise.h"

#include <stdint.h>
#include <string.h>

/* A field that the step streams through. Large blocks all begin at one place in
 * a page, so that their cells would fight for the same lines of the cache. Each
 * slot begins on a line of its own, which saves about a tenth of a step. */
static double *streamed_field(Pool *pool, const Grid *grid, int slot)
{
    enum {
        PAGE = 4096 / sizeof(double),
        APART = 576 / sizeof(double)
    };
    if (grid->n < 128) /* these stay exact, so that a sanitizer sees overruns */
        return grid_field(pool, grid);
    double *block = POOL_NEW(pool, double, grid_cells(grid) + PAGE);
    uintptr_t start = (uintptr_t)block / sizeof(double);
    return block + ((uintptr_t)slot * APART - start) % PAGE;
}

/* Grains are strewn evenly over the cells that are not nearly bare. */
static void strew_grains(const Kitchen *kitchen, Dish *dish, Portion *portion,
                         int count)
{
    const Grid *grid = &kitchen->grid;
    int cells = grid_cells(grid), covered = 0, passed = 0;
    int seed = kitchen->scene->seed;
    double deepest = 0;
    for (int k = 0; k < cells; k++)
        deepest = fmax(deepest, portion->h[k]);
    for (int k = 0; k < cells; k++)
        covered += portion->h[k] > 0.1 * deepest;
    for (int k = 0; k < cells && covered > 0; k++) {
        passed += portion->h[k] > 0.1 * deepest;
        while ((portion->grain_count + 0.5) * covered <
               (double)passed * count) {
            int id = dish->grains_made;
            Vec2 d = {noise_at(seed, id, 0) - 0.5, noise_at(seed, id, 1) - 0.5};
            portion_add_grain(
                kitchen, dish, portion,
                vec2_add_scaled(grid_center(grid, k), grid->width, d));
        }
    }
}

static Portion create_portion(Pool *pool, const Kitchen *kitchen,
                              const Ingredient *ingredient)
{
    const Grid *grid = &kitchen->grid;
    const GibSettings *gib = kitchen->gib;
    Span *rows = POOL_NEW(pool, Span, grid->n);
    memcpy(rows, grid->rows, (size_t)grid->n * sizeof *rows);
    return (Portion){
        .ingredient = ingredient,
        .h = streamed_field(pool, grid, 0),
        .rows = rows,
        .purity = 1,
        .T = streamed_field(pool, grid, 1),
        .E = streamed_field(pool, grid, 2),
        .banked_rows = POOL_NEW(pool, Span, grid->n),
        .built_rows = POOL_NEW(pool, Span, grid->n),
        .held = gib->dam ? grid_field(pool, grid) : NULL,
        .thing.name = ingredient->name,
        .flight.h = grid_field(pool, grid),
        .clumps = POOL_NEW(pool, Clump, gib->scatter > 0 ? 2 * CLUMP_COUNT : 1),
        .grains = POOL_NEW(pool, Grain, gib->grains + 1),
        .crumbs = POOL_NEW(pool, Crumb, gib->grains + 1 + CRUMB_LIMIT)};
}

/* Returns the volume that is there at first. A crumb stands for a grain's
 * volume, or for more if they would run out. */
static double serve(const Kitchen *kitchen, Portion *portion, int number)
{
    const Grid *grid = &kitchen->grid;
    double there = 0;
    Vec2 c = {0, 0};
    for (int m = 0; m < kitchen->pour_count; m++) {
        const Pour *pour = &kitchen->pours[m];
        if (pour->ingredient != number || pour->volume == 0)
            continue;
        if (pour->heap->time > 0) {
            portion->waiting += pour->volume;
            continue;
        }
        there += heap_add(grid, pour->heap, 1, portion->h);
        c = vec2_add_scaled(c, pour->volume / there,
                            vec2_sub(pour->heap->center, c));
    }
    portion->thing.x = pose_place(&kitchen->cook.now, pan_point(&grid->pan, c));
    portion->crumb_volume = fmax((there + portion->waiting) / CRUMB_LIMIT,
                                 pow(0.027 * grid->pan.radius, 3));
    return there;
}

/* The grains are shared among the heaps by volume. */
static double grains_for(const Kitchen *kitchen, double volume)
{
    return volume > 0 ? kitchen->gib->grains * (volume / kitchen->whole) : 0;
}

static void create_dish(Pool *pool, Kitchen *kitchen, Method method, double z)
{
    Dish *dish = &kitchen->dishes[kitchen->dish_count++];
    int count = kitchen->ingredient_count;
    *dish = (Dish){.method = method,
                   .place = {0, 0, z},
                   .count = count,
                   .sum = count > 1 ? grid_field(pool, &kitchen->grid) : NULL,
                   .mess = POOL_NEW(pool, float, MESS_CELLS *MESS_CELLS)};
    double there[INGREDIENT_LIMIT] = {0};
    for (int m = 0; m < count; m++) {
        dish->portions[m] =
            create_portion(pool, kitchen, &kitchen->ingredients[m]);
        there[m] = serve(kitchen, &dish->portions[m], m);
    }
    dish_gather(kitchen, dish);
    for (int m = 0; m < count; m++)
        strew_grains(kitchen, dish, &dish->portions[m],
                     (int)round(grains_for(kitchen, there[m])));
}

/* The noise is fixed to the pan, and its lumps have a size in meters, so that
 * it depends on neither the step nor the grid. */
static void survey_pan(Pool *pool, Kitchen *kitchen)
{
    const Grid *grid = &kitchen->grid;
    int seed = kitchen->scene->seed;
    double roughness = kitchen->gib->roughness, R = grid->pan.radius;
    double edge = kitchen->gib->method == METHOD_PAPER ? 0 : roughness;
    kitchen->luck = streamed_field(pool, grid, 3);
    kitchen->least_rough = 1;
    kitchen->lip = POOL_NEW(pool, int, 4 * grid->n);
    for (int j = 0; j < grid->n; j++) {
        for (int i = grid->rows[j].first; i < grid->rows[j].end; i++) {
            int k = grid_row(grid, j) + i;
            Vec2 p = grid_center(grid, k);
            double fine = noise_lumps(seed, vec2_scale(11 / R, p));
            double broad = noise_lumps(~seed, vec2_scale(4 / R, p));
            kitchen->rough[k] = 1 + edge * (broad + 0.4 * fine);
            kitchen->least_rough =
                fmin(kitchen->least_rough, kitchen->rough[k]);
            double climbed = grid->floor[k] / grid->pan.rim;
            kitchen->luck[k] = (1 + roughness * fine) * (1 - climbed * climbed);
            if (!grid_has(grid, i - 1, j) || !grid_has(grid, i + 1, j) ||
                !grid_has(grid, i, j - 1) || !grid_has(grid, i, j + 1))
                kitchen->lip[kitchen->lip_count++] = k;
        }
    }
}

/* A tile with no cell in the pan keeps a floor that no bank reaches. */
static void survey_tiles(Pool *pool, Kitchen *kitchen)
{
    const Grid *grid = &kitchen->grid;
    int across = kitchen->tiles_across = (grid->n + TILE - 1) / TILE;
    kitchen->tiles = POOL_NEW(pool, Tile, across * across);
    for (int k = 0; k < across * across; k++)
        kitchen->tiles[k] = (Tile){2, INFINITY};
    for (int j = 0; j < grid->n; j++) {
        for (int i = grid->rows[j].first; i < grid->rows[j].end; i++) {
            Tile *tile = tile_of(kitchen, i, j);
            int k = grid_row(grid, j) + i;
            tile->rough = fmin(tile->rough, kitchen->rough[k]);
            tile->floor = fmin(tile->floor, grid->floor[k]);
        }
    }
}

Status kitchen_create(Pool *pool, const Scene *scene, const Settings *settings,
                      Kitchen **made, Error *error)
{
    Kitchen *kitchen = *made = POOL_NEW(pool, Kitchen, 1);
    const PanSettings *given =
        settings_section(settings, &gib_pan_spec)->values;
    const Pan *pan = &given->pan;
    const GibSettings *gib = settings_section(settings, &gib_spec)->values;
    *kitchen = (Kitchen){
        .scene = scene,
        .settings = settings,
        .gib = gib,
        .custom = settings_section(settings, &gib_custom_spec)->values,
        .pan_look = &given->look,
        .grid = grid_create(pool, *pan, gib->grid)};
    kitchen->rough = streamed_field(pool, &kitchen->grid, 4);
    TRY(kitchen_stock(kitchen, pool, kitchen->rough, error));
    TRY(kitchen_retune(kitchen, error));
    TRY(cook_create(&kitchen->cook, pool, settings, scene->dt, error));
    survey_pan(pool, kitchen);
    survey_tiles(pool, kitchen);
    kitchen->spare_rows = POOL_NEW(pool, Span, gib->grid);
    if (gib->dam || kitchen->ingredient_count > 1)
        kitchen->scratch = grid_field(pool, &kitchen->grid);
    kitchen->turning = gib->turning == TURNING_AUTO
                           ? kitchen->cook.poses.turns
                           : gib->turning == TURNING_YES;
    for (int m = 0; m < kitchen->pour_count; m++)
        kitchen->pours[m].grains =
            (int)grains_for(kitchen, kitchen->pours[m].volume);

    /* The hand needs room to tilt a pan that the script leaves level. */
    kitchen->counter = fmin(cook_lowest(&kitchen->cook) - 0.12 * pan->radius,
                            kitchen->cook.now.position.y - 0.6 * pan->radius);
    if (gib->method == METHOD_BOTH) {
        create_dish(pool, kitchen, METHOD_SURFACE, 1.15 * pan->radius);
        create_dish(pool, kitchen, METHOD_ADJACENT, -1.15 * pan->radius);
    } else {
        create_dish(pool, kitchen, (Method)gib->method, 0);
    }
    return STATUS_OK;
}
