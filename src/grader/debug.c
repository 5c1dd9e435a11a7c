#include "grader/debug.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

static void add_command(Pool *pool, Words *argv, const char *command)
{
    words_add_all(pool, argv, (const char *[]){"-ex", command, NULL});
}

/* Ctrl-C belongs to gdb, which uses it to stop an endless loop. */
static Status run_in_front(const Words *argv, const char *folder, Error *error)
{
    fflush(stdout);
    signal(SIGINT, SIG_IGN);
    pid_t child = fork();
    if (child == 0) {
        signal(SIGINT, SIG_DFL);
        if (chdir(folder) == 0)
            execv(argv->words[0], (char *const *)argv->words);
        _exit(127);
    }
    while (child > 0 && waitpid(child, NULL, 0) < 0 && errno == EINTR)
        continue;
    return child > 0 ? STATUS_OK : error_system(error, "run", argv->words[0]);
}

Status debug_run(const Attempt *attempt, const char *test)
{
    Pool *pool = attempt->pool;
    const char *gdb = process_find(pool, "gdb");
    if (!gdb)
        return error_set(attempt->fault, STATUS_SYSTEM,
                         "cannot find gdb; 'make setup' installs it");
    Words argv = {0};
    /* The last folder is searched first: the bundle's starter/ has stubs. */
    words_add_all(pool, &argv,
                  (const char *[]){gdb, "-q", "-d",
                                   attempt->tools->course->folder, "-d",
                                   attempt->cell.folder, NULL});
    /* The leak checker cannot work under a debugger. */
    add_command(pool, &argv,
                "set environment ASAN_OPTIONS=detect_leaks=0:abort_on_error=1");
    add_command(pool, &argv, "set environment UBSAN_OPTIONS=abort_on_error=1");
    add_command(pool, &argv, "set confirm off");
    /* The sanitizers add functions of their own, which start with "_". */
    add_command(pool, &argv,
                pool_format(pool, "pipe rbreak %s:^[a-zA-Z] | cat >/dev/null",
                            attempt->sources[0].name));
    add_command(pool, &argv, "pipe break misused_gsl | cat >/dev/null");
    add_command(pool, &argv, "run");
    words_add_all(pool, &argv,
                  (const char *[]){"--args", "./public", test, NULL});
    printf("\nThis is gdb, on the test '%s', stopped where your code begins.\n"
           "  next       run one line        print x    show a value\n"
           "  continue   run to the next call of your code, or to a crash\n"
           "  up         see the caller      quit       leave\n\n",
           test);
    return run_in_front(&argv, attempt->cell.folder, attempt->fault);
}
