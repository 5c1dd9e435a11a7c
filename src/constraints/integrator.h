/* Tangled from chapters/1-constraints/09-euler.nw.
 * Edit the chapter, not this file. */
#ifndef CONSTRAINTS_INTEGRATOR_H
#define CONSTRAINTS_INTEGRATOR_H

#include "constraints/state.h"

typedef struct {
    Status (*function)(void *context, double t, const State *state, Vec2 *a);
    void *context;
} Dynamics;

/* Sets a[i] to particle i's acceleration, in this state at time t. */
static inline Status accelerate(const Dynamics *dynamics, double t,
                                const State *state, Vec2 *a)
{
    return dynamics->function(dynamics->context, t, state, a);
}

/* Scratch for an integrator. Every array has the state's length, and holds
 * rubbish on entry; the counts of the trial states are already set. */
typedef struct {
    State trial[3];
    Vec2 *a[4];
} Workspace;

/* Advances the state from time t to t + h by symplectic Euler. If accelerate
 * fails, returns its status and leaves the state unchanged. */
Status symplectic_step(const Dynamics *dynamics, double t, double h,
                       State *state, Workspace *work);

/* Advances the state from time t to t + h by forward Euler. If accelerate
 * fails, returns its status and leaves the state unchanged. */
Status euler_step(const Dynamics *dynamics, double t, double h, State *state,
                  Workspace *work);

/* Advances the state from time t to t + h by the midpoint method. If accelerate
 * fails, returns its status and leaves the state unchanged. */
Status midpoint_step(const Dynamics *dynamics, double t, double h, State *state,
                     Workspace *work);

/* Advances the state from time t to t + h by the classical Runge-Kutta method.
 * If accelerate fails, returns its status and leaves the state unchanged. */
Status rk4_step(const Dynamics *dynamics, double t, double h, State *state,
                Workspace *work);

#endif
