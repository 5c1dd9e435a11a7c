/* Tangled from chapters/1-constraints/17-noise.nw.
 * Edit the chapter, not this file. */
#ifndef CONSTRAINTS_CUSTOM_H
#define CONSTRAINTS_CUSTOM_H

#include "constraints/state.h"
#include "core/vec3.h"

/* Adds a force of your own to force[i], which already holds the others. It is
 * called at trial states too, so it should keep no memory. The knobs are
 * [custom]'s three numbers, which Tab, [ and ] change in the window. */
Status custom_force(double t, const State *state, const double *mass,
                    Vec3 knobs, Vec2 *force);

#endif
