/* Tangled from chapters/0-warmup.
 * Edit the chapter, not this file. */
#ifndef WARMUP_EXERCISES_H
#define WARMUP_EXERCISES_H

static const char EXERCISE_FALL[] =
    "exercise 0.1, Falling "
    "(starter/warmup/fall.c)";
static const char EXERCISE_BOUNCE[] =
    "exercise 0.2, Bouncing "
    "(starter/warmup/bounce.c)";

#endif
