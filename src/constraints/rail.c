/* Tangled from chapters/1-constraints/02-rows.nw.
 * Edit the chapter, not this file. */
#include "constraints/constraint.h"

/* Evaluates a rail, which keeps a particle on a straight line.
 *
 *     C = n . (x - p) */
Status rail_evaluate(const Rail *rail, const State *state, ConstraintRow *row)
{
    /* Evaluate a rail. */
    Vec2 offset = vec2_sub(state->x[rail->particle], rail->point);
    row->count = 1;
    row->particle[0] = rail->particle;
    row->C = vec2_dot(rail->normal, offset);
    row->J[0] = rail->normal;
    row->Jdot_v = 0;
    return STATUS_OK;
}
