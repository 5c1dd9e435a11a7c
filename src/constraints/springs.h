/* Tangled from chapters/1-constraints/12-mechanisms.nw.
 * Edit the chapter, not this file. */
#ifndef CONSTRAINTS_SPRINGS_H
#define CONSTRAINTS_SPRINGS_H

#include "constraints/state.h"

typedef struct {
    int a, b;
    double stiffness, length; /* in newtons per meter, and meters at rest */
} Spring;

typedef struct {
    int particle;
    Vec2 about;
    double torque; /* in newton meters, counterclockwise */
} Torque;

/* Each adds to the forces on the particles that it touches. */
void spring_add(const Spring *spring, const State *state, Vec2 *force);
void torque_add(const Torque *torque, const State *state, Vec2 *force);

double spring_energy(const Spring *spring, const State *state);

#endif
