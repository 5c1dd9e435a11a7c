#include "grader/words.h"

#include <string.h>

void words_add(Pool *pool, Words *list, const char *word)
{
    POOL_PUSH(pool, list->words, list->count, word);
    POOL_PUSH(pool, list->words, list->count, NULL);
    list->count--;
}

void words_add_all(Pool *pool, Words *list, const char *const *more)
{
    while (more && *more)
        words_add(pool, list, *more++);
}

void words_add_split(Pool *pool, Words *list, const char *text)
{
    char *rest = NULL, *copy = pool_format(pool, "%s", text);
    for (char *word = strtok_r(copy, " \t\n", &rest); word;
         word = strtok_r(NULL, " \t\n", &rest))
        words_add(pool, list, word);
}
