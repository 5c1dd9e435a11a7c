/* Keeps a student's code, and the compiler that reads it, from the rest of the
 * machine. docs/grading.md says what this stops and what it does not. */
#ifndef GRADER_CONFINE_H
#define GRADER_CONFINE_H

#include "grader/words.h"

#include <stdbool.h>
#include <sys/types.h>

typedef enum {
    CONFINE_NONE,
    CONFINE_USER, /* a user that owns nothing else; only root can arrange it */
    CONFINE_BUBBLEWRAP,
    CONFINE_BEST /* a request for the strongest that works, which may be none */
} Confinement;

enum {
    CELL_PROCESSES = 32
};

/* All that a confined program can see, beside the system's compiler and
 * libraries. */
typedef struct {
    Confinement kind;
    const char *folder;
    const char *writable; /* the folder, or one inside it */
    uid_t user;           /* to become, or 0 to stay who we are */
} Cell;

/* "none", "user", "bubblewrap" or "best". */
const char *confine_name(Confinement kind);
Status confine_parse(const char *name, Confinement *kind, Error *error);

/* Makes a cell in a new folder, all of which is writable. */
Status cell_make(Confinement kind, const char *folder, Cell *cell,
                 Error *error);

/* Makes a cell that sees what `outer` does, but may write only in a new folder
 * inside it. */
Status cell_narrow(const Cell *outer, const char *writable, Cell *cell,
                   Error *error);

/* The words that must come before a command, which is to start in the writable
 * folder. Fails if this kind of confinement is not installed. */
Status cell_prefix(Pool *pool, const Cell *cell, Words *argv, Error *error);

/* Called between fork and exec. Returns false, with errno set, on failure. */
bool cell_enter(const Cell *cell);

#endif
