/* Text files as people save them. */
#ifndef IO_TEXT_H
#define IO_TEXT_H

#include "core/pool.h"

/* Reads a whole file of at most `limit` bytes as a UTF-8 string whose lines
 * end in "\n". It accepts CRLF, CR, a BOM, and UTF-16 that has a BOM. */
Status text_read(Pool *pool, const char *path, size_t limit, char **text,
                 Error *error);

/* Cuts the next line off *rest, in place. Returns NULL after the last. */
char *text_next_line(char **rest);

/* Cuts white space off both ends, in place. */
char *text_trim(char *text);

#endif
