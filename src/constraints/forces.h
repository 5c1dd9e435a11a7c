/* Tangled from chapters/1-constraints/01-forces.nw.
 * Edit the chapter, not this file. */
#ifndef CONSTRAINTS_FORCES_H
#define CONSTRAINTS_FORCES_H

#include "constraints/state.h"

typedef struct {
    Vec2 gravity;   /* g, an acceleration */
    Vec2 push;      /* p, an acceleration */
    double damping; /* alpha, in newtons per (meter per second) */
} Environment;

/* Sets force[i] to the applied force on particle i, in newtons. The arrays
 * have state->count elements; force holds rubbish on entry. */
Status forces_apply(const Environment *environment, const double *mass,
                    const State *state, Vec2 *force);

#endif
