/* Tangled from chapters/0-warmup/0-ball.nw.
 * Edit the chapter, not this file. */
#ifndef WARMUP_BALL_H
#define WARMUP_BALL_H

#include "core/status.h"
#include "core/vec3.h"

typedef struct {
    Vec3 x; /* position of the center, in meters */
    Vec3 v; /* velocity, in meters per second */
    double radius;
} Ball;

/* Moves the ball through h seconds of free flight under the acceleration g,
 * paying no heed to the floor. */
Status ball_fall(Ball *ball, Vec3 g, double h);

/* Resolves a collision with the floor y = 0, with restitution e. A ball that
 * is clear of the floor is left as it is. */
Status ball_bounce(Ball *ball, double e);

#endif
