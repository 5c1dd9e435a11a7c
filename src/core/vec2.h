/* Vectors in the plane. They are small, so they are passed by value. */
#ifndef CORE_VEC2_H
#define CORE_VEC2_H

#include <math.h>

typedef struct {
    double x, y;
} Vec2;

static inline Vec2 vec2(double x, double y)
{
    return (Vec2){x, y};
}

/* a + b */
static inline Vec2 vec2_add(Vec2 a, Vec2 b)
{
    return vec2(a.x + b.x, a.y + b.y);
}

/* a - b */
static inline Vec2 vec2_sub(Vec2 a, Vec2 b)
{
    return vec2(a.x - b.x, a.y - b.y);
}

/* s a */
static inline Vec2 vec2_scale(double s, Vec2 a)
{
    return vec2(s * a.x, s * a.y);
}

/* a + s b */
static inline Vec2 vec2_add_scaled(Vec2 a, double s, Vec2 b)
{
    return vec2(a.x + s * b.x, a.y + s * b.y);
}

/* a . b */
static inline double vec2_dot(Vec2 a, Vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

/* |a| */
static inline double vec2_length(Vec2 a)
{
    return sqrt(vec2_dot(a, a));
}

/* a turned a quarter turn counterclockwise */
static inline Vec2 vec2_perp(Vec2 a)
{
    return vec2(-a.y, a.x);
}

#endif
