/* Tangled from chapters/1-constraints/09-euler.nw.
 * Edit the chapter, not this file. */
#include "constraints/integrator.h"

/* Advances the state from time t to t + h by symplectic Euler. If accelerate
 * fails, returns its status and leaves the state unchanged. */
Status symplectic_step(const Dynamics *dynamics, double t, double h,
                       State *state, Workspace *work)
{
    /* Update the velocity, and then move with it. */
    Vec2 *a = work->a[0];
    TRY(accelerate(dynamics, t, state, a));
    for (int i = 0; i < state->count; i++) {
        state->v[i] = vec2_add_scaled(state->v[i], h, a[i]);
        state->x[i] = vec2_add_scaled(state->x[i], h, state->v[i]);
    }
    return STATUS_OK;
}
