/* Tangled from chapters/3-gib/19-stages.nw.
 * Edit the chapter, not this file. */
#include "gib/kitchen.h"

#include "gib/exercises.h"
#include "gib/wide.h"

#include <assert.h>
#include <string.h>

#define POURING_TIME 0.06 /* seconds */

WIDE Status grid_measure(const Grid *grid, const double *field,
                         Measure *measure, Error *error)
{
    TRY(error_blame(error, EXERCISE_MEASURE,
                    measure_field(grid, field, measure)));
    if (measure->volume >= 0 &&
        isfinite(measure->volume + measure->centroid.x + measure->centroid.y))
        return STATUS_OK;
    return error_set(error, STATUS_BLOWUP,
                     "a field has a volume of %g and a centroid of (%g, %g). "
                     "Look for a division by zero or the root of a negative "
                     "number; 'make grade CHAPTER=gib' may find it",
                     measure->volume, measure->centroid.x, measure->centroid.y);
}

Status portion_disturbed(const Kitchen *kitchen, Dish *dish, Portion *portion,
                         Error *error)
{
    const Grid *grid = &kitchen->grid;
    dish->settled_under.rate = 0;
    memcpy(portion->rows, grid->rows, (size_t)grid->n * sizeof(Span));
    return grid_measure(grid, portion->h, &portion->heap, error);
}

/* The axis that turns a into b, times the angle, in the world's frame. */
static Vec3 turn_between(const Pose *a, const Pose *b)
{
    Vec3 sine = {0, 0, 0};
    double cosine = -1;
    for (int m = 0; m < 3; m++) {
        sine = vec3_add(sine, vec3_cross(a->axes[m], b->axes[m]));
        cosine += vec3_dot(a->axes[m], b->axes[m]);
    }
    return vec3_scale(atan2(vec3_length(sine), cosine), vec3_unit(sine));
}

static void find_spin(Kitchen *kitchen)
{
    const Cook *cook = &kitchen->cook;
    const Pose *now = &cook->now;
    double dt = kitchen->scene->dt;
    Vec3 last = pose_unturn(now, turn_between(&cook->before, now));
    Vec3 next = pose_unturn(now, turn_between(now, &cook->next));
    kitchen->omega = vec3_scale(0.5 / dt, vec3_add(next, last));
    kitchen->alpha = vec3_scale(1 / (dt * dt), vec3_sub(next, last));
}

Vec3 kitchen_force(const Kitchen *kitchen, Vec3 r, Vec3 v)
{
    if (!kitchen->turning)
        return kitchen->f;
    /* Add the forces of a turning frame. */
    Vec3 omega = kitchen->omega, f = kitchen->f;
    v = vec3_add_scaled(v, -kitchen->scene->dt, vec3_cross(omega, v));
    f = vec3_sub(f, vec3_cross(omega, vec3_cross(omega, r)));
    f = vec3_add_scaled(f, -2, vec3_cross(omega, v));
    return vec3_sub(f, vec3_cross(kitchen->alpha, r));
}

Vec3 kitchen_push(const Kitchen *kitchen, const Portion *portion, Vec3 x,
                  Vec3 v)
{
    const Scene *scene = kitchen->scene;
    if (!scene->hooks)
        return vec3(0, 0, 0);
    return hooks_acceleration(scene->hooks, (double)kitchen->steps * scene->dt,
                              &(Thing){portion->thing.name, x, v});
}

/* The force at the centroid of all that lies in the pan. */
static Vec3 dish_force(const Kitchen *kitchen, const Dish *dish)
{
    Measure all = dish_measure(dish);
    Vec3 r = pan_point(&kitchen->grid.pan, all.centroid);
    Vec3 f = kitchen_force(kitchen, r, vec3(0, 0, 0));
    for (int m = 0; m < dish->count && all.volume > 0; m++)
        f = vec3_add_scaled(f, dish->portions[m].heap.volume / all.volume,
                            dish->portions[m].push);
    return f;
}

/* To one portion the others are part of the floor, and so is a dam. */
static Grid beneath(const Kitchen *kitchen, const Dish *dish,
                    const Portion *portion)
{
    Grid grid = kitchen->grid;
    if (dish->count == 1 && !kitchen_dams(kitchen))
        return grid;
    double *floor = kitchen->scratch;
    memcpy(floor, grid.floor, (size_t)grid_cells(&grid) * sizeof *floor);
    for (int m = 0; m < dish->count; m++)
        if (&dish->portions[m] != portion)
            for (int k = 0; k < grid_cells(&grid); k++)
                floor[k] += dish->portions[m].h[k];
    if (kitchen_dams(kitchen))
        dam_raise(kitchen, floor);
    grid.floor = floor;
    return grid;
}

/* The portion that goes first sheds most, so they take turns at it. */
Status dish_shed(const Kitchen *kitchen, Dish *dish, const Shedding *rule,
                 double *moved, Error *error)
{
    *moved = 0;
    for (int m = 0; m < dish->count; m++) {
        Portion *portion =
            &dish->portions[(int)fmod(dish->passes + m, dish->count)];
        if (portion->heap.volume == 0 && dish->count > 1)
            continue;
        /* Shed from this portion into its spare field, and swap. */
        Grid grid = beneath(kitchen, dish, portion);
        double *next = portion->E, most = 0;
        memcpy(next, portion->h, (size_t)grid_cells(&grid) * sizeof *next);
        TRY(error_blame(error, EXERCISE_ADJACENT,
                        adjacent_pass(&grid, rule, portion->h, next, &most)));
        portion->E = portion->h;
        portion->h = next;
        portion->scattering = false;
        *moved = fmax(*moved, most);
    }
    dish->passes++;
    return STATUS_OK;
}

/* A step of the adjacent-grid model. */
static Status slump(const Kitchen *kitchen, Dish *dish, Error *error)
{
    const Shedding *last = &dish->settled_under;
    /* Make the rule from the force. */
    Load load;
    TRY(error_blame(error, EXERCISE_FORCE,
                    force_split(dish_force(kitchen, dish), vec2(0, 0), &load)));
    double pressed = fmax(load.pressed, vec2_length(load.along) / 20);
    if (pressed <= 0)
        return STATUS_OK;
    Shedding rule = {tan(kitchen->gib->repose * DEGREE),
                     vec2_scale(1 / pressed, load.along), kitchen->gib->shed};
    if (last->rate == rule.rate && last->steepest == rule.steepest &&
        vec2_length(vec2_sub(last->lean, rule.lean)) < 1e-9)
        return STATUS_OK;

    /* Make passes, unless the heap settles first. */
    bool settled = false;
    for (int pass = 0; pass < kitchen->gib->passes && !settled; pass++) {
        double moved = 0;
        TRY(dish_shed(kitchen, dish, &rule, &moved, error));
        settled = moved < 0.001 * rule.rate * kitchen->grid.width;
    }
    for (int m = 0; m < dish->count; m++)
        TRY(portion_disturbed(kitchen, dish, &dish->portions[m], error));
    if (settled && !kitchen_dams(kitchen)) /* which may be lifted */
        dish->settled_under = rule;
    return STATUS_OK;
}

/* Whether any cell of the lip stands above the rim. */
static bool overflows(const Kitchen *kitchen, const Dish *dish)
{
    const Grid *grid = &kitchen->grid;
    for (const int *k = kitchen->lip; k < kitchen->lip + kitchen->lip_count;
         k++)
        if (dish->h[*k] > 0 &&
            grid->floor[*k] + dish->h[*k] > 1.01 * grid->pan.rim)
            return true;
    return false;
}

/* `left` is what the sum of the portions was shaved to. */
static void share_loss(const Grid *grid, const Dish *dish, const double *left,
                       Portion *portion)
{
    for (int k = 0; k < grid_cells(grid); k++) {
        if (left[k] >= dish->h[k])
            continue;
        double cut = portion->h[k] * (1 - left[k] / dish->h[k]);
        portion->h[k] -= cut;
        portion->spilled += cut * grid->width * grid->width;
    }
}

/* Nothing spills, however tall the heap, until it reaches the rim. */
static Status spill(const Kitchen *kitchen, Dish *dish, Error *error)
{
    const Grid *grid = &kitchen->grid;
    if (!overflows(kitchen, dish))
        return STATUS_OK;
    /* Find the slope of the brim, and the share that pours. */
    Vec3 f = dish_force(kitchen, dish);
    double tilt = atan2(vec2_length(flat(f)), -f.y), lost = 0;
    double slope = tan(positive(kitchen->gib->repose * DEGREE - tilt));
    double share = 1 - exp(-kitchen->scene->dt / POURING_TIME);
    /* Shave the dish down toward the brim. */
    double *left = dish->portions->h;
    if (dish->count > 1)
        left = memcpy(kitchen->scratch, dish->h,
                      (size_t)grid_cells(grid) * sizeof *left);
    TRY(error_blame(error, EXERCISE_SPILL,
                    spill_over(grid, slope, share, left, &lost)));
    for (int m = 0; m < dish->count; m++) {
        /* Count what this portion lost, and show it falling. */
        Portion *portion = &dish->portions[m];
        if (dish->count > 1)
            share_loss(grid, dish, left, portion);
        else
            portion->spilled += lost;
        portion_pour_crumbs(kitchen, dish, portion);
        TRY(portion_disturbed(kitchen, dish, portion, error));
    }
    dish_gather(kitchen, dish);
    return STATUS_OK;
}

/* Each correction shrinks what was left behind. Numbers that near underflow
 * make a processor very slow, so they are swept away long before. The bare ends
 * of each row are then left out of the portion's spans. */
WIDE static Status sweep_dust(const Kitchen *kitchen, Portion *portion,
                              Error *error)
{
    Grid grid = kitchen->grid;
    double dust = 1e-30 * grid.pan.radius;
    for (int j = 0; j < grid.n; j++) {
        /* Clear this row's dust, and trim its bare ends. */
        double *h = portion->h + grid_row(&grid, j);
        const double *E = portion->E + grid_row(&grid, j);
        Span span = portion->rows[j];
        for (int i = span.first; i < span.end; i++)
            h[i] = h[i] < dust && h[i] > 0 ? 0 : h[i];
        while (span.first < span.end && h[span.first] == 0 &&
               E[span.first] == 0)
            span.first++;
        while (span.first < span.end && h[span.end - 1] == 0 &&
               E[span.end - 1] == 0)
            span.end--;
        portion->rows[j] = span;
    }
    grid.rows = portion->rows;
    return grid_measure(&grid, portion->h, &portion->heap, error);
}

static Status move_heaps(const Kitchen *kitchen, Dish *dish, Error *error)
{
    Vec2 before[INGREDIENT_LIMIT] = {{0, 0}};
    bool adjacent = dish->method == METHOD_ADJACENT;
    /* Slide each portion, and note where it was. */
    for (int m = 0; m < dish->count; m++) {
        Portion *portion = &dish->portions[m];
        before[m] = portion->heap.centroid;
        portion->scattering = false;
        portion->stopped = 0; /* by a dam */
        if (portion->heap.volume == 0)
            portion->v = vec2(0, 0);
        else if (!adjacent)
            TRY(portion_slide(kitchen, dish, portion, error));
    }
    if (adjacent && dish_measure(dish).volume > 0)
        TRY(slump(kitchen, dish, error));
    for (int m = 0; m < dish->count; m++) {
        Portion *portion = &dish->portions[m];
        /* Record how far this centroid went. */
        Vec2 move = vec2_sub(portion->heap.centroid, before[m]);
        portion->drift = vec2_scale(1 / kitchen->scene->dt, move);
        portion->slip = vec2_add(portion->slip, move);
        portion->path += vec2_length(move);
    }
    return STATUS_OK;
}

/* Finds the force at each portion's centroid. */
static void feel(const Kitchen *kitchen, Dish *dish)
{
    const Pan *pan = &kitchen->grid.pan;
    const Pose *pose = &kitchen->cook.now;
    for (int m = 0; m < dish->count; m++) {
        Portion *portion = &dish->portions[m];
        Vec2 c = portion->heap.centroid;
        Vec3 r = pan_point(pan, c), v = pan_tangent(pan, c, portion->drift);
        Vec3 push = kitchen_push(kitchen, portion, pose_place(pose, r),
                                 portion->thing.v);
        portion->push = pose_unturn(pose, push);
        portion->f = vec3_add(kitchen_force(kitchen, r, v), portion->push);
    }
}

/* Follows the centroid of what is in the pan and in the air. */
static void locate(const Kitchen *kitchen, Portion *portion)
{
    double V = portion->heap.volume, all = V + portion_airborne(portion);
    Vec3 c = pan_point(&kitchen->grid.pan, portion->heap.centroid);
    Vec3 sum =
        vec3_add_scaled(portion->cloud, V, pose_place(&kitchen->cook.next, c));
    sum = vec3_add_scaled(sum, portion->flight.volume, portion->flight.x);
    Thing *thing = &portion->thing;
    Vec3 x = all > 1e-100 ? vec3_scale(1 / all, sum) : thing->x;
    thing->v = vec3_scale(1 / kitchen->scene->dt, vec3_sub(x, thing->x));
    thing->x = x;
}

static Status step_dish(const Kitchen *kitchen, Dish *dish, double t,
                        Error *error)
{
    Stroke found, *stroke = kitchen_stroke(kitchen, &found) ? &found : NULL;
    /* Find what acts on each heap. */
    TRY(dish_pour(kitchen, dish, t, error));
    feel(kitchen, dish);
    dish_launch(kitchen, dish);
    dish_mix(kitchen, dish);
    /* Move what lies in the pan, and what is in the air. */
    TRY(dish_hold(kitchen, dish, error));
    TRY(move_heaps(kitchen, dish, error));
    TRY(dish_release(kitchen, dish, error));
    TRY(dish_fly(kitchen, dish, error));
    /* Stir, and spill what passes the rim. */
    if (stroke)
        TRY(dish_stir(kitchen, dish, stroke, error));
    dish_gather(kitchen, dish);
    TRY(spill(kitchen, dish, error));
    for (int m = 0; m < dish->count; m++)
        locate(kitchen, &dish->portions[m]);
    return dish_move_grains(kitchen, dish, stroke, error);
}

Status kitchen_step(Kitchen *kitchen, double t, Error *error)
{
    assert(kitchen->dish_count > 0 && "kitchen_create comes first");
    Cook *cook = &kitchen->cook;
    double dt = kitchen->scene->dt;
    /* Now and then, sweep away the dust. */
    for (int d = 0; d < kitchen->dish_count && kitchen->steps % 64 == 0; d++)
        for (int m = 0; m < kitchen->ingredient_count; m++)
            TRY(sweep_dust(kitchen, &kitchen->dishes[d].portions[m], error));
    /* Move the pan, and find the force in its frame. */
    cook_plan(cook, t, dt);
    Vec3 next = vec3_sub(cook->next.position, cook->now.position);
    Vec3 last = vec3_sub(cook->now.position, cook->before.position);
    Vec3 a = vec3_scale(1 / (dt * dt), vec3_sub(next, last));
    TRY(error_blame(error, EXERCISE_FORCE,
                    force_in_pan(&cook->now, kitchen->scene->gravity, a,
                                 &kitchen->f)));
    if (kitchen->turning)
        find_spin(kitchen);
    for (int d = 0; d < kitchen->dish_count; d++)
        TRY(step_dish(kitchen, &kitchen->dishes[d], t, error));
    cook_advance(cook);
    kitchen->steps++;
    return STATUS_OK;
}
