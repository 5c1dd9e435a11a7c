/* Strangers' text made harmless, and files that are written whole or not at
 * all. */
#ifndef GRADER_PLAIN_H
#define GRADER_PLAIN_H

#include "grader/blob.h"

#include <stdbool.h>
#include <stdio.h>

/* Returns valid UTF-8, taking any stray byte for Windows-1252. Whatever could steer
 * a terminal or reverse the text becomes '?'. Tabs and newlines stay. */
char *plain_text(Pool *pool, const char *text);

/* The same, with spaces for tabs and newlines. */
char *plain_line(Pool *pool, const char *text);

/* These ignore the case of ASCII letters. */
bool starts_with(const char *text, const char *start);
bool ends_with(const char *text, const char *ending);

/* A file that takes its name only when draft_commit succeeds. */
typedef struct {
    FILE *file;
    const char *path, *temporary;
} Draft;

/* Makes the file's folder, if need be. */
Status draft_open(Pool *pool, const char *path, Draft *draft, Error *error);
Status draft_commit(Draft *draft, Error *error);
void draft_abandon(Draft *draft);

/* The three in one. */
Status draft_write(Pool *pool, const char *path, Blob blob, Error *error);

#endif
