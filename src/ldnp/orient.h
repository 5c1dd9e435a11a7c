/* Tangled from chapters/2-ldnp/06-orient.nw.
 * Edit the chapter, not this file. */
#ifndef LDNP_ORIENT_H
#define LDNP_ORIENT_H

#include "ldnp/shape.h"

typedef enum {
    ORIENT_LAST,   /* as the axes were a step ago */
    ORIENT_WORLD,  /* as near as may be to +x, +y or +z */
    ORIENT_VECTOR, /* along a given direction */
    ORIENT_CURVE   /* along the nearest part of a curve */
} OrientRule;

typedef struct {
    OrientRule rule;
    Vec3 direction;    /* for ORIENT_VECTOR; need not be a unit */
    const Vec3 *curve; /* for ORIENT_CURVE: the corners of a broken line */
    int curve_count;   /* at least 2 */
} Guide;

/* Chooses the signs of the axes of the cluster whose mean is given. `last` is
 * its axes of a step ago, or NULL; only ORIENT_LAST looks at them. */
Status orient_axes(const Guide *guide, Vec3 mean, const Axes *last, Axes *axes);

#endif
