#include "simulator/curve.h"

#include <assert.h>
#include <stdio.h>

void curve_add(Pool *pool, Curve *curve, double x, double y)
{
    POOL_PUSH(pool, curve->points, curve->count, vec2(x, y));
}

double curve_slope(Curve curve)
{
    double mean = 0, xx = 0, xy = 0;
    for (int i = 0; i < curve.count; i++)
        mean += (curve.points[i].x - mean) / (i + 1);
    for (int i = 0; i < curve.count; i++) {
        double x = curve.points[i].x - mean;
        xx += x * x;
        xy += x * curve.points[i].y;
    }
    return xx > 0 ? xy / xx : (double)NAN;
}

double curve_exponent(Curve curve)
{
    Pool pool = {0};
    Curve logs = {0};
    for (int i = 0; i < curve.count; i++) {
        Vec2 p = curve.points[i];
        if (p.x > 0 && p.y > 0)
            curve_add(&pool, &logs, log(p.x), log(p.y));
    }
    double slope = curve_slope(logs);
    pool_free(&pool);
    return slope;
}

/* Fifteen digits show an x such as n * dt without its rounding. */
const char *curve_text(Pool *pool, Curve curve, int digits)
{
    assert(digits >= 1 && digits <= 17);
    const size_t widest = 64;
    char *text = pool_alloc(pool, (size_t)curve.count + 1, widest), *end = text;
    for (int i = 0; i < curve.count; i++)
        end += snprintf(end, widest, "%.15g %.*g\n", curve.points[i].x, digits,
                        curve.points[i].y);
    return text;
}
