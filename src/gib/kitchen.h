/* Tangled from chapters/3-gib/93-kitchen.nw.
 * Edit the chapter, not this file. */
#ifndef GIB_KITCHEN_H
#define GIB_KITCHEN_H

#include "core/model.h"
#include "gib/cook.h"
#include "gib/grains.h"
#include "gib/heap.h"
#include "gib/tools.h"

enum {
    CRUMB_LIMIT = 4000, /* the most that spilled volume is drawn with */
    MESS_CELLS = 192    /* across the counter */
};

/* A height field in the air. It keeps the pan's axes. */
typedef struct {
    double *h;
    double volume, launched; /* what is left, and what there was */
    Vec3 anchor;             /* the floor below its centroid, at the launch */
    Vec3 x, v;               /* of that point, in the world */
    Vec3 offset;             /* of that point from the anchor, in the pan */
    Vec2 slip;               /* the dish's, at the launch */
} Flight;

/* A grain that has left the pan, in the world's frame. It is only for show. */
typedef struct {
    Vec3 x, v;
    int id;
    bool resting;
} Crumb;

/* What is in one pan, and what has left it. */
typedef struct {
    Method method;
    Vec3 place; /* where it is drawn */
    double *h;
    Measure heap; /* of h, kept up to date from the first step on */
    Vec2 v;       /* the velocity that friction works on */
    Vec2 drift;   /* the velocity that the centroid really had */
    Vec2 slip;    /* the sum of its moves, which carries the drawn texture */

    double path; /* the sum of their lengths */

    Bank bank;         /* its `a` is 0 until the first is built */
    double *T, *E;     /* the adjacent-grid model has E for its next field */
    Span *banked_rows; /* T is zero outside these */
    Measure banked, scattered;
    double fitted;   /* the volume that T was built for; 0 if it is stale */
    bool scattering; /* whether the last step used E */

    Shedding settled_under; /* its rate is 0 unless h is at rest under it */
    double passes;          /* of the adjacent-grid model, so far */

    Flight flight;
    double spilled;

    Grain *grains;
    Crumb *crumbs;
    int grain_count, crumb_count;
    int shed_count;      /* the crumbs that stand for spilled volume */
    double crumb_volume; /* what each of those stands for */
    float *mess;         /* the depth of the crumbs on the counter */
} Dish;

typedef struct {
    const Scene *scene;
    const Settings *settings;
    const GibSettings *gib;
    const ReshapeSettings *custom;
    Grid grid;
    double *rough, *luck;
    double least_rough;
    int *lip, lip_count; /* the cells along the rim */
    double counter;      /* its height */
    Cook cook;
    Vec3 f; /* the force of the last step, in the pan's frame */
    Dish dishes[2];
    int dish_count;
    long long steps;
} Kitchen;

Status kitchen_create(Pool *pool, const Scene *scene, const Settings *settings,
                      Kitchen **made, Error *error);

/* Checks the live settings, and forgets what was worked out from them. */
Status kitchen_retune(Kitchen *kitchen, Error *error);
Status kitchen_step(Kitchen *kitchen, double t, Error *error);

/* Calls the exercise, and rejects a result that no field can have. */
Status grid_measure(const Grid *grid, const double *field, Measure *measure,
                    Error *error);

/* The stages of a step. Each leaves dish->heap up to date. */
Status dish_slide(Kitchen *kitchen, Dish *dish, Error *error);
Status dish_shed(Kitchen *kitchen, Dish *dish, Error *error);
Status dish_fly(Kitchen *kitchen, Dish *dish, Error *error);

/* Moves the grains and the crumbs. `stroke` is NULL if the spatula is idle. */
Status dish_move_grains(Kitchen *kitchen, Dish *dish, const Stroke *stroke,
                        Error *error);

/* Adds crumbs until they stand for all that is spilled: over the rim where it
 * overflows, or where the flight has come down. */
void dish_pour_crumbs(const Kitchen *kitchen, Dish *dish);
void dish_drop_crumbs(const Kitchen *kitchen, Dish *dish);

/* Whether a cell of the lip stands above the rim. */
static inline bool dish_overflows(const Kitchen *kitchen, const Dish *dish,
                                  int k)
{
    return kitchen->grid.floor[k] + dish->h[k] > 1.01 * kitchen->grid.pan.rim;
}

static inline Vec2 grid_center(const Grid *grid, int k)
{
    return vec2(grid->at[k % grid->n], grid->at[k / grid->n]);
}

#endif
