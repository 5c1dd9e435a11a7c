/* The lines of a student's file that a result is about, for an editor to mark.
 * They are kept as text, with "LINE COLUMN KIND MESSAGE" on each line. */
#ifndef GRADER_ENGINE_PLACES_H
#define GRADER_ENGINE_PLACES_H

#include "core/pool.h"

#include <jansson.h>

/* The first few errors and warnings that a compiler gave about `source`. */
const char *places_of_compiler(Pool *pool, const char *source,
                               const char *output);

/* Where a test's output first mentions `source`, or "" if it does not. */
const char *places_of_test(Pool *pool, const char *source, const char *output,
                           const char *kind, const char *message);

/* A new array of objects, each of which names `file`. */
json_t *places_json(const char *places, const char *file);

#endif
