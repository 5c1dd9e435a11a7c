#ifndef BENCH_CLOCK_H
#define BENCH_CLOCK_H

#include <time.h>

/* By the wall, since the step runs on every core. */
static inline double milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return 1e3 * (double)now.tv_sec + 1e-6 * (double)now.tv_nsec;
}

#endif
