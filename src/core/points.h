/* The points of a file that a scene names. See KEY_POINTS in settings.h. */
#ifndef CORE_POINTS_H
#define CORE_POINTS_H

#include "core/vec3.h"

enum {
    POINT_LIMIT = 20000000
};

/* Every number is finite. A loaded file has at least one point. */
typedef struct {
    const char *path; /* as the scene gives it; NULL if it names no file */
    int count;
    Vec3 *x;
    Vec3 *v; /* NULL if the file has no velocities */
} Points;

#endif
