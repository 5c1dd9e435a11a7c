/* The commands of motionlab that work on a scene. */
#ifndef SIMULATOR_COMMANDS_H
#define SIMULATOR_COMMANDS_H

#include "simulator/replay.h"

typedef struct {
    const char *scene;    /* as it was typed */
    const char **sets;    /* SECTION.KEY=VALUE, ended by NULL */
    const char *record;   /* the file for the window's input, or NULL */
    const Replay *replay; /* or NULL */
    const char *out;      /* the folder for frames; only view may lack one */
    const char *name;     /* of an exported series, or NULL */
    int frames;           /* 0: as many as the duration holds */
    int width, height;    /* of each frame */
    double from;          /* the time of the first frame */
    double until;         /* by default the recording's end, or the scene's */
    double every;         /* NAN: not given */
    const char **writes;  /* TABLE=FILE, ended by NULL */
} Options;

Status command_export(Simulation *sim, const Options *options, Error *error);
Status command_run(Simulation *sim, const Options *options, Error *error);

/* It reads its own arguments, of which the first is its name. */
Status command_experiments(Pool *pool, int argc, char **argv, Error *error);

typedef Status Action(Simulation *sim, const Options *options, Error *error);

/* The whole of a program's main. The two commands that draw come from the
 * caller, and are NULL in a program that has no OpenGL. */
int command_line_main(int argc, char **argv, Action *view, Action *render);

#endif
