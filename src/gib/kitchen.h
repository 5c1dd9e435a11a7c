/* Tangled from chapters/3-gib/31-state.nw.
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
    CLUMP_COUNT = 4000, /* that all of the food would be thrown as */
    MESS_CELLS = 192    /* across the counter */
};

/* The height of the spatula's blade, in radii of the pan. */
#define BLADE_HEIGHT 0.3

typedef struct {
    const char *name;
    const Section *section; /* [gib], or an [ingredient] */
    Material material;
    const Look *look;
    Friction friction;
} Ingredient;

/* A heap of the scene, which is there at first or is poured in later. */
typedef struct {
    const HeapSettings *heap;
    int ingredient, grains;
    double volume;
} Pour;

typedef struct {
    Vec3 x, v; /* in the world's frame */
    double volume;
    int id;
} Clump;

/* A height field in the air. It keeps the pan's axes. */
typedef struct {
    double *h;
    double volume, launched; /* what is left, and what there was */
    Vec3 anchor;             /* the floor below its centroid, at the launch */
    Vec3 x, v;               /* of that point, in the world */
    Vec3 offset;             /* of that point from the anchor, in the pan */
    Vec2 slip;               /* the portion's, at the launch */
} Flight;

/* A grain that has left the pan, in the world's frame. It is only for show. */
typedef struct {
    Vec3 x, v;
    int id;
    bool resting;
} Crumb;

/* All that there is of one ingredient, in one pan and out of it. */
typedef struct {
    const Ingredient *ingredient;
    /* The field, and how it moves. */
    double *h;
    Span *rows;   /* h and E are zero outside these */
    Measure heap; /* of h, kept up to date from the first step on */
    Vec3 f, push; /* the force at its centroid, and the hooks' part of that */
    Vec2 v;       /* the velocity that friction works on, along the floor */
    Vec2 drift;   /* the velocity that the centroid really had */
    Vec2 slip;    /* the sum of its moves, which carries the drawn texture */
    double path;  /* the sum of their lengths */

    /* What the other ingredients make of it. */
    Friction friction;
    Vec2 tug;
    double purity; /* its mean share of the columns that it is in */

    /* The surface and the scatter. */
    Bank bank;         /* its `a` is 0 until the first is built */
    double *T, *E;     /* the adjacent-grid model has E for its next field */
    Span *banked_rows; /* T is zero outside these */
    Span *built_rows;  /* and outside these, which are shorter still */
    Measure banked, scattered;
    double fitted;   /* the volume that T was built for; 0 if it is stale */
    bool scattering; /* whether the last step used E */

    /* What a dam holds of it. */
    double *held; /* the part of h that a dam keeps still */
    double held_volume;
    double stopped; /* the share of E that it has turned back */
    Vec2 held_slip; /* `slip` when the dam began to hold it */

    /* What is in the air, and what is gone. */
    Thing thing; /* as hooks and the camera see it */
    Flight flight;
    Clump *clumps;
    int clump_count;
    double aloft;            /* the volume of the clumps */
    Vec3 cloud;              /* the sum of their volumes times their places */
    double spilled, waiting; /* and what is still to be poured */

    /* The grains and the crumbs. */
    Grain *grains;
    Crumb *crumbs;
    int grain_count, crumb_count;
    int shed_count;      /* the crumbs that stand for spilled volume */
    double crumb_volume; /* what each of those stands for */
} Portion;

typedef struct {
    Vec2 at, u;                  /* the blade's middle, and its normal */
    double half, length, height; /* the height is 0 if there is no wedge */
    double full;                 /* what it held, as a share of the most */
    double volume;               /* of what it holds */
} Wedge;

/* What is in one pan, and what has left it. */
typedef struct {
    /* The portions, and their sum. */
    Method method;
    Vec3 place; /* where it is drawn */
    Portion portions[INGREDIENT_LIMIT];
    int count;
    const double *h; /* the sum of their fields, as dish_gather left it */
    double *sum;     /* room for that, if there are several */
    Wedge wedge;

    /* How far each kind of deposit has moved the centroid. */
    double by_surface, by_chance, by_transport;

    Shedding settled_under; /* its rate is 0 unless h is at rest under it */
    double passes;          /* of the adjacent-grid model, so far */

    int grains_made;
    unsigned clumps_made;
    float *mess; /* the depth of the crumbs on the counter */
} Dish;

enum {
    TILE = 8 /* cells across */
};

typedef struct {
    double rough, floor; /* the least of any of its cells in the pan */
} Tile;

typedef struct {
    /* What the scene asks for. */
    const Scene *scene;
    const Settings *settings;
    const GibSettings *gib;
    const ReshapeSettings *custom;
    const Look *pan_look;
    Ingredient ingredients[INGREDIENT_LIMIT];
    Pour *pours;
    int ingredient_count, pour_count;
    double whole; /* the volume of all the heaps, poured or not */
    /* What is known of the pan. */
    Grid grid;
    double *rough, *luck;
    double least_rough;
    Tile *tiles;
    int tiles_across;
    double *scratch;     /* a field, if there is a dam or a mixture */
    Span *spare_rows;    /* one for each row */
    int *lip, lip_count; /* the cells along the rim */
    double counter;      /* its height */
    /* What changes. */
    Cook cook;
    bool turning;
    Vec3 f;            /* the force of the last step, in the pan's frame */
    Vec3 omega, alpha; /* the pan's spin, and its rate, in the same frame */
    Dish dishes[2];
    int dish_count;
    long long steps;
} Kitchen;

Status kitchen_create(Pool *pool, const Scene *scene, const Settings *settings,
                      Kitchen **made, Error *error);

/* Reads the ingredients and the heaps. It leaves rubbish in the field. */
Status kitchen_stock(Kitchen *kitchen, Pool *pool, double *scratch,
                     Error *error);

/* Checks the live settings, and forgets what was worked out from them. */
Status kitchen_retune(Kitchen *kitchen, Error *error);
Status kitchen_step(Kitchen *kitchen, double t, Error *error);

/* The force on a unit mass that is at r and moves at v, in the pan's frame. */
Vec3 kitchen_force(const Kitchen *kitchen, Vec3 r, Vec3 v);

/* What the scene's hooks add to the acceleration of some of a portion that is
 * at x and moves at v. All three are in the world's frame. */
Vec3 kitchen_push(const Kitchen *kitchen, const Portion *portion, Vec3 x,
                  Vec3 v);

/* Calls the exercise, and rejects a result that no field can have. */
Status grid_measure(const Grid *grid, const double *field, Measure *measure,
                    Error *error);

/* Adds a share of a heap to h, and returns the volume that this adds. */
double heap_add(const Grid *grid, const HeapSettings *heap, double share,
                double *h);

/* Must follow any change to a field that is not the surface method's own. */
Status portion_disturbed(const Kitchen *kitchen, Dish *dish, Portion *portion,
                         Error *error);

/* The volume and the centroid of all that lies in the pan. */
Measure dish_measure(const Dish *dish);
void dish_gather(const Kitchen *kitchen, Dish *dish);

/* The stages of a step, in order. Each leaves every `heap` up to date. */
Status dish_pour(const Kitchen *kitchen, Dish *dish, double t, Error *error);
void dish_launch(const Kitchen *kitchen, Dish *dish);
void dish_mix(const Kitchen *kitchen, Dish *dish);
Status dish_hold(const Kitchen *kitchen, Dish *dish, Error *error);
Status portion_slide(const Kitchen *kitchen, Dish *dish, Portion *portion,
                     Error *error);
Status dish_release(const Kitchen *kitchen, Dish *dish, Error *error);
Status dish_fly(const Kitchen *kitchen, Dish *dish, Error *error);
Status dish_stir(const Kitchen *kitchen, Dish *dish, const Stroke *stroke,
                 Error *error);

/* Moves the grains and the crumbs. `stroke` is NULL if the spatula is idle. */
Status dish_move_grains(const Kitchen *kitchen, Dish *dish,
                        const Stroke *stroke, Error *error);

/* Builds T against the wall along u, at a size that holds the heap. */
Status portion_fit_bank(const Kitchen *kitchen, Portion *portion, Vec2 u,
                        Error *error);

/* One adjacent-grid pass. Sets *moved to the greatest depth that was shed. */
Status dish_shed(const Kitchen *kitchen, Dish *dish, const Shedding *rule,
                 double *moved, Error *error);

/* Returns whether the blade is down, and has moved against one of its faces. */
bool kitchen_stroke(const Kitchen *kitchen, Stroke *stroke);

/* Whether the blade is a dam just now. */
static inline bool kitchen_dams(const Kitchen *kitchen)
{
    return kitchen->gib->dam && cook_has_blade_down(&kitchen->cook);
}

/* Turns back what E would carry across the dam, with these two jumps. */
Status dam_turn_back(const Kitchen *kitchen, const Wedge *wedge, Vec2 shift,
                     Vec2 fan, Portion *portion, Error *error);

/* Raises a floor where the dam stands, and stops a grain that has met it. */
void dam_raise(const Kitchen *kitchen, double *floor);
void dam_stop(const Kitchen *kitchen, Vec3 from, Grain *grain);

/* The depth that the wedge holds at p. */
double wedge_depth(const Wedge *wedge, Vec2 p);

/* Lays a new grain of this portion on top of the dish. */
void portion_add_grain(const Kitchen *kitchen, Dish *dish, Portion *portion,
                       Vec2 p);

/* Adds crumbs until they stand for all that is spilled: over the rim where it
 * overflows, or where a flight or a clump has come down. */
void portion_pour_crumbs(const Kitchen *kitchen, const Dish *dish,
                         Portion *portion);
void portion_drop_flight(const Kitchen *kitchen, Portion *portion);
void portion_drop_clump(const Kitchen *kitchen, Portion *portion,
                        const Clump *clump);

static inline double portion_airborne(const Portion *portion)
{
    return portion->flight.volume + portion->aloft;
}

/* The share of a heap that has been poured by the time t. */
static inline double poured_by(const HeapSettings *heap, double t)
{
    return heap->time == 0 ? 1
                           : fmin(positive(t - heap->time) / heap->duration, 1);
}

static inline Vec2 grid_center(const Grid *grid, int k)
{
    return vec2(grid->at[k % grid->n], grid->at[k / grid->n]);
}

static inline int grid_cells(const Grid *grid)
{
    return grid_row(grid, grid->n);
}

static inline Tile *tile_of(const Kitchen *kitchen, int i, int j)
{
    return &kitchen->tiles[j / TILE * kitchen->tiles_across + i / TILE];
}

/* If there is none, the result has no cell, and is still within `row`. */
static inline Span span_within(Span span, Span row)
{
    span.first = span.first > row.first ? span.first : row.first;
    span.end = span.end < row.end ? span.end : row.end;
    return span.first < span.end ? span : (Span){row.first, row.first};
}

/* A direction of the world as the pan sees it. */
static inline Vec3 pose_unturn(const Pose *pose, Vec3 direction)
{
    Pose turn = *pose;
    turn.position = vec3(0, 0, 0);
    return pose_locate(&turn, direction);
}

/* The point of the floor above p, and the velocity over it that is v from
 * above. */
static inline Vec3 pan_point(const Pan *pan, Vec2 p)
{
    return raised(p, pan_floor(pan, p));
}

static inline Vec3 pan_tangent(const Pan *pan, Vec2 p, Vec2 v)
{
    return raised(v, vec2_dot(v, pan_slope(pan, p)));
}

#endif
