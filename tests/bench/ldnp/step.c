/* step SCENE SKIPPED TIMED [SETTING]...
 *
 * Takes SKIPPED steps of the simulator, and times TIMED more. Prints the least
 * milliseconds for one by the wall, the mean of CPU time, the peak kilobytes,
 * and the counts of clusters and particles. Another thread's CPU time is counted
 * only at the kernel's ticks, so its least would be too small. */
#include "clock.h"
#include "io/scene.h"
#include "ldnp/swarm.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

extern const Model ldnp_model;

static Status measure(SceneFile *file, Pool *pool, char **argv, Error *error)
{
    long skipped = strtol(argv[2], NULL, 10), timed = strtol(argv[3], NULL, 10);
    TRY(scene_load(file, argv[1], (const Model *const[]){&ldnp_model, NULL},
                   (const char *const *)argv + 4, error));
    Swarm *swarm = NULL;
    TRY(swarm_create(pool, file->scene, &file->settings, &swarm, error));
    double wall = INFINITY, cpu = 0;
    for (long k = 0; k < skipped + timed; k++) {
        double start = milliseconds(CLOCK_MONOTONIC),
               used = milliseconds(CLOCK_PROCESS_CPUTIME_ID);
        TRY(swarm_step(swarm, (double)k * file->scene->dt, error));
        if (k < skipped)
            continue;
        wall = fmin(wall, milliseconds(CLOCK_MONOTONIC) - start);
        cpu += (milliseconds(CLOCK_PROCESS_CPUTIME_ID) - used) / (double)timed;
    }
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("%.4g %.4g %ld %d %d\n", wall, cpu, usage.ru_maxrss,
           swarm_cluster_count(swarm), swarm->count);
    return STATUS_OK;
}

int main(int argc, char **argv)
{
    SceneFile file = {0};
    Pool pool = {0};
    Error error = {.message = "usage: step SCENE SKIPPED TIMED [SETTING]..."};
    bool failed = argc < 4 || measure(&file, &pool, argv, &error) != STATUS_OK;
    if (failed)
        fprintf(stderr, "%s\n", error.message);
    pool_free(&pool);
    scene_free(&file);
    return failed;
}
