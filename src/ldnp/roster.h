/* Tangled from chapters/2-ldnp/20-grid.nw.
 * Edit the chapter, not this file. */
#ifndef LDNP_ROSTER_H
#define LDNP_ROSTER_H

/* A growing set of centers, filed by position. */

#include "ldnp/hashgrid.h"

/* A zeroed roster is ready for roster_clear. */
typedef struct {
    double radius;
    int count, capacity;
    Vec3 *center; /* in the order of their adding */

    /* The rest is the roster's own. */
    Pool *pool;
    CellHash hash;
    const struct Candidate **heads;
    struct Candidate *entries;
    int entry_count, room; /* room is in centers */
} Roster;

/* Empties the roster, which will take up to `capacity` centers. */
void roster_clear(Roster *roster, Pool *pool, double radius, int capacity);

/* A list of candidates is good until the next roster_add. */
typedef struct Candidate {
    Vec3 center;
    const struct Candidate *next; /* NULL after the last */
} Candidate;

/* Lists every center within roster->radius of p, among some that are not. */
const Candidate *roster_candidates(const Roster *roster, Vec3 p);

/* Adds a center. Returns STATUS_BAD_INPUT if the roster is full. */
Status roster_add(Roster *roster, Vec3 center);

#endif
