#include "core/spelling.h"

#include <ctype.h>
#include <string.h>

enum {
    COMPARED = 64 /* letters; names are shorter than this */
};

static int smaller(int a, int b)
{
    return a < b ? a : b;
}

/* Levenshtein's distance, one row of the table at a time. */
static int edit_distance(const char *a, const char *b)
{
    int rows = (int)strnlen(a, COMPARED), columns = (int)strnlen(b, COMPARED);
    int row[COMPARED + 1] = {0};
    for (int j = 0; j <= columns; j++)
        row[j] = j;
    for (int i = 1; i <= rows; i++) {
        int diagonal = row[0];
        row[0] = i;
        for (int j = 1; j <= columns; j++) {
            int differs = tolower((unsigned char)a[i - 1]) !=
                          tolower((unsigned char)b[j - 1]);
            int replace = diagonal + differs;
            diagonal = row[j];
            row[j] = smaller(replace, 1 + smaller(row[j], row[j - 1]));
        }
    }
    return row[columns];
}

void spelling_offer(Spelling *spelling, const char *name)
{
    int distance = edit_distance(spelling->typed, name);
    if (!spelling->nearest || distance < spelling->distance) {
        spelling->nearest = name;
        spelling->distance = distance;
    }
}
