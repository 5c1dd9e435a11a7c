/* Command lines and environments. */
#ifndef GRADER_WORDS_H
#define GRADER_WORDS_H

#include "core/pool.h"

/* A list that ends with NULL once it has a word. Start it zeroed. */
typedef struct {
    const char **words;
    int count;
} Words;

void words_add(Pool *pool, Words *list, const char *word);

/* Adds each of a list that ends with NULL, or is NULL. */
void words_add_all(Pool *pool, Words *list, const char *const *more);

/* Adds each of the words that white space separates in `text`. */
void words_add_split(Pool *pool, Words *list, const char *text);

#endif
