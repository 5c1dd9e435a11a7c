/* Opens a scene just as the simulator does, or ends the program. */
#ifndef BENCH_LOAD_H
#define BENCH_LOAD_H

#include "constraints/world.h"
#include "io/scene.h"

#include <stdio.h>
#include <stdlib.h>

extern const Model constraints_model;

typedef struct {
    SceneFile file;
    Pool pool;
    World *world;
    int steps;
} Run;

static inline void require(Status status, const Error *error)
{
    if (status != STATUS_OK) {
        fprintf(stderr, "%s\n", error->message);
        exit(1);
    }
}

static inline void run_open(Run *run, const char *path,
                            const char *const *overrides)
{
    Error error = {0};
    void *world = NULL;
    *run = (Run){0};
    require(scene_load(&run->file, path,
                       (const Model *[]){&constraints_model, NULL}, overrides,
                       &error),
            &error);
    require(constraints_model.create(&run->pool, run->file.scene,
                                     &run->file.settings, &world, &error),
            &error);
    run->world = world;
}

static inline void run_step(Run *run)
{
    static Error error;
    require(run->file.model->step(run->world,
                                  run->steps++ * run->file.scene->dt, &error),
            &error);
}

static inline void run_close(Run *run)
{
    pool_free(&run->pool);
    scene_free(&run->file);
}

#endif
