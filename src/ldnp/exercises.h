/* Tangled from chapters/2-ldnp.
 * Edit the chapter, not this file. */
#ifndef LDNP_EXERCISES_H
#define LDNP_EXERCISES_H

static const char EXERCISE_FUSE[] =
    "exercise 2.1, Centers by fusing "
    "(starter/ldnp/fuse.c)";
static const char EXERCISE_KMEANS[] =
    "exercise 2.2, Centers by k-means "
    "(starter/ldnp/kmeans.c)";
static const char EXERCISE_MOMENTS[] =
    "exercise 2.3, Mean and covariance "
    "(starter/ldnp/moments.c)";
static const char EXERCISE_SYMMETRIC[] =
    "exercise 2.4, Principal axes by GSL "
    "(starter/ldnp/symmetric.c)";
static const char EXERCISE_POWER[] =
    "exercise 2.5, Principal axes by iteration "
    "(starter/ldnp/power.c)";
static const char EXERCISE_ORIENT[] =
    "exercise 2.6, Orienting the axes "
    "(starter/ldnp/orient.c)";
static const char EXERCISE_SHAPING[] =
    "exercise 2.7, The ten forces "
    "(starter/ldnp/shaping.c)";
static const char EXERCISE_FALLOFF[] =
    "exercise 2.8, Falloff "
    "(starter/ldnp/falloff.c)";
static const char EXERCISE_BOX[] =
    "exercise 2.9, Oriented bounding boxes "
    "(starter/ldnp/box.c)";
static const char EXERCISE_DIRECT[] =
    "exercise 2.10, A direct eigensolver "
    "(starter/ldnp/direct.c)";

#endif
