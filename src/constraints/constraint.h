/* Tangled from chapters/1-constraints/02-rows.nw.
 * Edit the chapter, not this file. */
#ifndef CONSTRAINTS_CONSTRAINT_H
#define CONSTRAINTS_CONSTRAINT_H

#include "constraints/state.h"

/* One scalar constraint, evaluated at one state. */
typedef struct {
    int count;       /* of the particles involved: 1 or 2 */
    int particle[2]; /* their indices in the State */
    double C;        /* in meters; zero when the constraint holds */
    Vec2 J[2];       /* J[k] is the gradient of C for particle[k] */
    double Jdot_v;   /* the second derivative of C, if nothing accelerates */
} ConstraintRow;

typedef struct {
    int particle;
    Vec2 point;  /* p, on the line */
    Vec2 normal; /* n, a unit vector across it */
} Rail;

typedef struct {
    int particle;
    Vec2 anchor; /* p */
} Pin;

typedef struct {
    int a, b;      /* the particles at its ends */
    double length; /* L */
} Rod;

typedef struct {
    int particle;
    Vec2 center;   /* c */
    double radius; /* R */
} Ring;

/* Evaluates a rail, which keeps a particle on a straight line.
 *
 *     C = n . (x - p) */
Status rail_evaluate(const Rail *rail, const State *state, ConstraintRow *row);

/* Evaluates a pin, which holds a particle at its anchor. Fills two rows, each
 * with a count of 1:
 *
 *     rows[0].C = x - p_x        rows[1].C = y - p_y */
Status pin_evaluate(const Pin *pin, const State *state, ConstraintRow rows[2]);

/* Evaluates a rod that holds particles a and b at a fixed distance. The row's
 * count is 2, with a first and b second.
 *
 *     C = |x_a - x_b| - length
 *
 * Returns STATUS_DEGENERATE, leaving *row unchanged, if the two coincide. */
Status rod_evaluate(const Rod *rod, const State *state, ConstraintRow *row);

/* Evaluates a ring, which keeps a particle on a circle. The row's count is 1.
 *
 *     C = |x - center| - radius
 *
 * Returns STATUS_DEGENERATE, leaving *row unchanged, if the particle is exactly
 * at the center. */
Status ring_evaluate(const Ring *ring, const State *state, ConstraintRow *row);

/* Sets *rhs to the value r that J q'' must take for this row, with Baumgarte's
 * constant b >= 0, in 1/s. The row was evaluated at this state. */
Status baumgarte_rhs(const ConstraintRow *row, const State *state, double b,
                     double *rhs);

#endif
