/* What chapter 3's two benchmarks share. Both run on one core. */
#ifndef BENCH_GIB_H
#define BENCH_GIB_H

#include "gib/kitchen.h"
#include "io/scene.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

extern const Model gib_model;

static inline double cpu_milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return 1e3 * (double)now.tv_sec + 1e-6 * (double)now.tv_nsec;
}

static inline Status step_on(Kitchen *kitchen, Error *error)
{
    double t = (double)kitchen->steps * kitchen->scene->dt;
    return kitchen_step(kitchen, t, error);
}

/* The whole of a main, for the arguments WORD SCENE [SETTING]... */
static inline int bench_main(int argc, char **argv,
                             Status (*measure)(const char *word, Pool *pool,
                                               const SceneFile *file,
                                               Error *error))
{
    SceneFile file = {0};
    Pool pool = {0};
    Error error = {.message = "the arguments are WORD SCENE [SETTING]..."};
    bool failed =
        argc < 3 ||
        scene_load(&file, argv[2], (const Model *const[]){&gib_model, NULL},
                   (const char *const *)argv + 3, &error) != STATUS_OK ||
        measure(argv[1], &pool, &file, &error) != STATUS_OK;
    if (failed)
        fprintf(stderr, "%s\n", error.message);
    pool_free(&pool);
    scene_free(&file);
    return failed;
}

#endif
