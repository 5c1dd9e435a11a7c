/* Seeded inputs. Each test has a process of its own, so it always draws the
 * same ones. */
#ifndef TESTS_INPUTS_H
#define TESTS_INPUTS_H

#include "constraints/state.h"
#include "grader/suite.h"

#include <stdlib.h>

enum {
    TRIALS = 20,
    PARTICLES = 4
};

static inline double between(double low, double high)
{
    static unsigned short seed[3] = {0x51a7, 0x0c3e, 0x9d12};
    return low + (high - low) * erand48(seed);
}

static inline Vec2 any_vec2(void)
{
    double x = between(-3, 3);
    return vec2(x, between(-3, 3));
}

static inline Vec2 any_direction(void)
{
    double angle = between(-4, 4);
    return vec2(cos(angle), sin(angle));
}

/* The arrays last until the next call. */
static inline State any_state(bool moving)
{
    static Vec2 x[PARTICLES], v[PARTICLES];
    for (int i = 0; i < PARTICLES; i++) {
        x[i] = any_vec2();
        v[i] = moving ? any_vec2() : vec2(0, 0);
    }
    return (State){PARTICLES, x, v};
}

#endif
