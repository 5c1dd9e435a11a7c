/* Tangled from chapters/2-ldnp/02-kmeans.nw.
 * Edit the chapter, not this file. */
#ifndef LDNP_CENTERS_H
#define LDNP_CENTERS_H

#include "ldnp/finder.h"
#include "ldnp/roster.h"

/* Visits x[0], x[1], ... in order, and adds to the roster each position that
 * is farther than roster->radius from all its centers. The roster need not
 * start empty. If roster_add fails, returns its status. */
Status fuse_centers(const Vec3 *x, int count, Roster *roster);

typedef struct {
    int count;    /* k */
    Vec3 *center; /* k of them */
    int *size;    /* k: how many members each has */
    Vec3 *sum;    /* k: for your own use, and holding garbage at first */
    int *label;   /* for each particle, the number of its center */
} Clustering;

/* Improves the centers by `rounds` rounds, at least one. Leaves the labels and
 * sizes of the last round, so that each center with members is their mean. */
Status kmeans_refine(Finder *finder, const Vec3 *x, int count, int rounds,
                     Clustering *clustering);

#endif
