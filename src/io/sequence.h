/* A model's particles on their way into a folder, as 0000.ply, 0001.ply, ...
 *
 * Each file is one table at one time, in little-endian binary: a vertex to a
 * row, and a double to a column. As with a Reel, the files replace an earlier
 * sequence only when they are whole, and no one else's file is removed. */
#ifndef IO_SEQUENCE_H
#define IO_SEQUENCE_H

#include "core/model.h"

enum {
    SEQUENCE_LIMIT = 10000
};

typedef struct {
    Pool pool;
    const Table *table;
    const char *folder;
    char *staging;
    int count;
} Sequence;

/* Takes the model's first table that has x, y and z. Call sequence_close
 * whether or not this succeeds. */
Status sequence_open(Sequence *sequence, const Model *model, const char *folder,
                     Error *error);
Status sequence_add(Sequence *sequence, void *state, double t, Error *error);

/* Puts the new files in place of the old. */
Status sequence_commit(Sequence *sequence, Error *error);
void sequence_close(Sequence *sequence);

#endif
