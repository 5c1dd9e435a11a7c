/* A model's particles on their way into a folder, as 0000.ply, 0001.ply, ...
 *
 * Each file is one table at one time, in little-endian binary: a vertex to a
 * row, and a double to a column. */
#ifndef IO_SEQUENCE_H
#define IO_SEQUENCE_H

#include "core/model.h"
#include "io/reel.h"

enum {
    SEQUENCE_LIMIT = 10000
};

typedef struct {
    Reel reel;
    const Table *table;
} Sequence;

/* Takes the model's first table that has x, y and z. If this succeeds, end
 * with reel_commit or reel_discard. */
Status sequence_open(Sequence *sequence, const Model *model, const char *folder,
                     Error *error);
Status sequence_add(Sequence *sequence, void *state, double t, Error *error);

#endif
