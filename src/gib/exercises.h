/* Tangled from chapters/3-gib.
 * Edit the chapter, not this file. */
#ifndef GIB_EXERCISES_H
#define GIB_EXERCISES_H

static const char EXERCISE_MEASURE[] =
    "exercise 3.1, Volume and centroid "
    "(starter/gib/measure.c)";
static const char EXERCISE_FORCE[] =
    "exercise 3.2, The force in the pan's frame "
    "(starter/gib/force.c)";
static const char EXERCISE_FRICTION[] =
    "exercise 3.3, Static and kinetic friction "
    "(starter/gib/friction.c)";
static const char EXERCISE_SURFACE[] =
    "exercise 3.4, The transformation surface "
    "(starter/gib/surface.c)";
static const char EXERCISE_CORRECT[] =
    "exercise 3.5, Volume correction "
    "(starter/gib/correct.c)";
static const char EXERCISE_EXISTENCE[] =
    "exercise 3.6, Existence probability "
    "(starter/gib/existence.c)";
static const char EXERCISE_GRAINS[] =
    "exercise 3.7, Grains on the surface "
    "(starter/gib/grains.c)";
static const char EXERCISE_SPILL[] =
    "exercise 3.8, Spilling "
    "(starter/gib/spill.c)";
static const char EXERCISE_ADJACENT[] =
    "exercise 3.9, The adjacent-grid model "
    "(starter/gib/adjacent.c)";
static const char EXERCISE_TOSS[] =
    "exercise 3.10, Tossing "
    "(starter/gib/toss.c)";
static const char EXERCISE_SPATULA[] =
    "exercise 3.11, A spatula "
    "(starter/gib/spatula.c)";

#endif
