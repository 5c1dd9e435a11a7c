/* Tangled from chapters/1-constraints/11-step.nw.
 * Edit the chapter, not this file. */
#ifndef CONSTRAINTS_MECHANISM_H
#define CONSTRAINTS_MECHANISM_H

#include "constraints/constraint.h"
#include "constraints/springs.h"

typedef struct {
    int n; /* particles */
    double *mass;
    Pin *pins;
    Rod *rods;
    Ring *rings;
    Rail *rails;
    Spring *springs;
    Torque *torques;
    int pin_count, rod_count, ring_count, rail_count;
    int spring_count, torque_count;
} Mechanism;

/* Rows come in the order of the struct: two for each pin, then one for each
 * rod, ring and rail. */
static inline int mechanism_row_count(const Mechanism *mechanism)
{
    return 2 * mechanism->pin_count + mechanism->rod_count +
           mechanism->ring_count + mechanism->rail_count;
}

/* Evaluates every row, by the exercises. */
Status mechanism_rows(const Mechanism *mechanism, const State *state,
                      ConstraintRow *rows, Error *error);

/* Gives row j with only its count and particles set, which are all that never
 * change. Sets *exercise to the EXERCISE_ that evaluates it. */
ConstraintRow mechanism_pattern(const Mechanism *mechanism, int j,
                                const char **exercise);

/* Kinetic energy, and the potential energy of gravity and springs. */
double mechanism_energy(const Mechanism *mechanism, Vec2 gravity,
                        const State *state);

/* The range of the masses that are not pinned; 1 and 1 if there are none. The
 * pins must be in the order of their particles. */
void mechanism_mass_range(const Mechanism *mechanism, double *lightest,
                          double *heaviest);

/* The largest |C|, or NaN if any is. */
double rows_error(const ConstraintRow *rows, int m);

#endif
