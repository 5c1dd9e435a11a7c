/* What an experiment measures: points (x, y), and the lines that fit them. */
#ifndef SIMULATOR_CURVE_H
#define SIMULATOR_CURVE_H

#include "core/pool.h"
#include "core/vec2.h"

/* A zeroed Curve is empty and ready. */
typedef struct {
    Vec2 *points;
    int count;
} Curve;

void curve_add(Pool *pool, Curve *curve, double x, double y);

/* The slope of the straight line that fits best, by least squares. It is NAN
 * unless there are two different x. */
double curve_slope(Curve curve);

/* The same through the logarithms, which is the p of y = c x^p. Points that
 * have no logarithm are left out. */
double curve_exponent(Curve curve);

/* A line "x y" for each point, with so many digits in y. */
const char *curve_text(Pool *pool, Curve curve, int digits);

#endif
