#include "io/terminal.h"

#include <signal.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

static volatile sig_atomic_t caught;

double clock_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

static void note_signal(int number)
{
    caught = number;
}

void interrupt_catch(void)
{
    struct sigaction action = {.sa_handler = note_signal,
                               .sa_flags = (int)(SA_RESETHAND | SA_RESTART)};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    if (signal(SIGHUP, SIG_IGN) != SIG_IGN) /* respect nohup */
        sigaction(SIGHUP, &action, NULL);
}

bool interrupt_pending(void)
{
    return caught != 0;
}

void interrupt_finish(void)
{
    if (caught)
        raise(caught);
}

void progress_show(Progress *progress, int done)
{
    const int width = 30, total = progress->total;
    bool in_place = isatty(STDERR_FILENO);
    if (progress->started == 0)
        progress->started = clock_seconds();
    if (done == 0 || (!in_place && done * 5 / total == (done - 1) * 5 / total))
        return;

    int filled = width * done / total;
    double spent = clock_seconds() - progress->started;
    fprintf(stderr, "%s%s [%.*s%*s] %d/%d, %.0f s %s", in_place ? "\r" : "",
            progress->label, filled, "##############################",
            width - filled, "", done, total,
            done < total ? spent * (total - done) / done : spent,
            done < total ? "left" : "in all");
    fputs(in_place ? "\033[K" : "\n", stderr);
    progress->line_open = in_place;
}

void progress_end(Progress *progress)
{
    if (progress->line_open)
        fputc('\n', stderr);
    progress->line_open = false;
}
