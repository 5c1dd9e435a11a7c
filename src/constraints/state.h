/* Tangled from chapters/1-constraints/01-forces.nw.
 * Edit the chapter, not this file. */
#ifndef CONSTRAINTS_STATE_H
#define CONSTRAINTS_STATE_H

#include "core/status.h"
#include "core/vec2.h"

typedef struct {
    int count; /* of particles */
    Vec2 *x;   /* positions, in meters */
    Vec2 *v;   /* velocities, in meters per second */
} State;

#endif
