/* The side of a study that differs between the desktop and the lab. */
#ifndef SIMULATOR_STUDY_HOST_H
#define SIMULATOR_STUDY_HOST_H

#include "simulator/simulation.h"
#include "simulator/study.h"

/* It is written with the results, though it is not one. */
#define STUDY_BEFORE_PLOTS ".before-plots.gp"

typedef struct {
    const char *chapter;
    Experiments *run;
} ChapterExperiments;

/* Ended by a zeroed entry. The build generates this list. */
extern const ChapterExperiments chapter_experiments[];

typedef struct {
    void *context;

    /* As simulation_open, for the `scene` of a Run. */
    Status (*open)(void *context, Simulation *sim, const char *scene,
                   const char *const *sets, Error *error);
    Status (*write)(void *context, const char *name, const char *text,
                    Error *error);
    void (*say)(const char *text);

    /* Gets the name before each study_can_run, and NULL after it. If the
     * program dies in between, start it again with that name in `without`. */
    void (*trying)(void *context, const char *name);
    const char *const *without; /* ended by NULL */

    /* Optional: see study_stage, and a Simulation's before_step. */
    void (*stage)(double done, const char *what);
    Status (*before_step)(void *context, Error *error);
} StudyHost;

/* Runs a chapter's experiments. It writes nothing unless they all succeed. */
Status study_conduct(const char *chapter, const StudyHost *host, Error *error);

#endif
