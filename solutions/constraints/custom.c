/* Tangled from chapters/1-constraints/17-noise.nw.
 * Edit the chapter, not this file. */
#include "constraints/custom.h"

/* This file is for creative extra credit, and the grader does not mark it. Try
 *
 *     make view SCENE=chain SET=custom.on=yes */

/* Adds a force of your own to force[i], which already holds the others. It is
 * called at trial states too, so it should keep no memory. The knobs are
 * [custom]'s three numbers, which Tab, [ and ] change in the window. */
Status custom_force(double t, const State *state, const double *mass,
                    Vec3 knobs, Vec2 *force)
{
    /* Add your force. */
    Vec2 heading = vec2(cos(knobs.y * t), sin(knobs.y * t));
    Vec2 magnet = vec2_add_scaled(vec2(0, -0.5), knobs.z / 2, heading);
    for (int i = 0; i < state->count; i++) {
        Vec2 toward = vec2_sub(magnet, state->x[i]);
        double pull = knobs.x * mass[i] / (0.1 + vec2_dot(toward, toward));
        force[i] = vec2_add_scaled(force[i], pull, toward);
    }
    return STATUS_OK;
}
