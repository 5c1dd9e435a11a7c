/* Tangled from chapters/2-ldnp/07-shaping.nw.
 * Edit the chapter, not this file. */
#ifndef LDNP_SHAPING_H
#define LDNP_SHAPING_H

#include "ldnp/shape.h"

typedef struct {
    double along[3];  /* t */
    double toward[3]; /* b */
    double around[3]; /* w */
    double center;    /* g */
} Weights;

/* Sets a[i] to the acceleration of the member at x[i]. */
Status shaping_forces(const Weights *weights, Vec3 mean, const Axes *axes,
                      const Vec3 *x, int count, Vec3 *a);

typedef enum {
    FALLOFF_NONE,
    FALLOFF_MIDDLE,
    FALLOFF_BORDER
} Falloff;

/* Scales the accelerations of a cluster's members by their distances from its
 * mean, without giving the cluster a net force that it did not have. */
Status falloff_apply(Falloff falloff, double radius, Vec3 mean, const Vec3 *x,
                     int count, Vec3 *a);

#endif
