/* The options of one of motionlab-grade's commands. */
#ifndef GRADER_OPTIONS_H
#define GRADER_OPTIONS_H

#include "core/pool.h"

#include <stdbool.h>

/* --NAME VALUE sets *value, or else --NAME alone sets *flag. */
typedef struct {
    const char *name;
    const char **value;
    bool *flag;
} Option;

/* argv[0] is the command's name, and `options` ends with a zeroed one. What is
 * not an option is left in *operands, which ends with NULL. */
Status options_parse(Pool *pool, int argc, char **argv, const Option *options,
                     char ***operands, int *count, Error *error);

#endif
