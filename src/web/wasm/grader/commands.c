/* The commands of motionlab-grade that the lab has. The module lives on between
 * them, and so does the cache on its file system. */
#include "base/os/os.h"
#include "grader/student/kit.h"

#include <emscripten.h>

static const struct {
    const char *name;
    KitCommand *run;
} commands[] = {{"check", check_command},
                {"hint", hint_command},
                {"submit", submit_command}};

static Status run(Pool *pool, Strings *words, int *exit_status, Error *error)
{
    for (int i = 0; words->count > 0 && i < COUNT_OF(commands); i++)
        if (strcmp(words->items[0], commands[i].name) == 0)
            return kit_run(commands[i].run, pool, words->count,
                           (char **)words->items, exit_status, error);
    return error_set(error, STATUS_BAD_INPUT,
                     "the lab has only check, hint and submit");
}

/* Runs a command, given with a word on each line, and returns its exit status. */
EMSCRIPTEN_KEEPALIVE int grader_command(const char *lines);
int grader_command(const char *lines)
{
    os_start(&(int){0}, &(char **){NULL}); /* for a zip's names in UTF-8 */
    Pool pool = {0};
    Error error = {0};
    Strings words = {0};
    char *rest = pool_format(&pool, "%s", lines);
    for (char *word; (word = text_next_line(&rest));)
        strings_add(&pool, &words, word);
    int exit_status = 0;
    Status status = run(&pool, &words, &exit_status, &error);
    pool_free(&pool);
    fflush(stdout);
    if (status == STATUS_OK)
        return exit_status;
    fprintf(stderr, "%s\n", error.message);
    return status == STATUS_BAD_INPUT ? 2 : 3;
}
