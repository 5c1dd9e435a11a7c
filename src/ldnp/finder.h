/* Tangled from chapters/2-ldnp/24-speed.nw.
 * Edit the chapter, not this file. */
#ifndef LDNP_FINDER_H
#define LDNP_FINDER_H

/* The exact nearest center, for each of many particles. */

#include "ldnp/hashgrid.h"

enum {
    FINDER_LEVELS = 16
};

/* Set `pool` in a zeroed Finder, and it is ready. */
typedef struct {
    Pool *pool;

    /* A hint, which affects only speed: the particles from group[g] up to
     * group[g + 1] lie close together. group[0] is 0. */
    const int *group;
    int group_count;

    /* The rest is the finder's own. */
    HashGrid levels[FINDER_LEVELS]; /* of the centers, from coarse to fine */
    double width[FINDER_LEVELS];
    int level_count, center_count;
    struct FinderRun *blocks;

    /* A promise, unless it is 0: no particle is farther from a center. */
    double within;

    /* Another hint, or NULL: all the groups, with near ones close together. */
    const int *order;
} Finder;

/* Makes room ahead of time for a search of a usual size. */
void finder_reserve(Finder *finder, int count, int center_count);

/* Sets label[i] to the number of the center nearest to x[i], for each of the
 * `count` particles. There must be a center, and all must be finite. */
void finder_assign(Finder *finder, const Vec3 *x, int count, const Vec3 *center,
                   int center_count, int *label);

/* Sets stray[i] to 0 if x[i] is within `radius` of a center, or else to 1. */
void finder_screen(Finder *finder, const Vec3 *x, int count, const Vec3 *center,
                   int center_count, double radius, int *stray);

#endif
