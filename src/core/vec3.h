/* Vectors in space. Y is up, and the axes are right-handed. */
#ifndef CORE_VEC3_H
#define CORE_VEC3_H

#include <math.h>

#define PI 3.14159265358979323846
#define DEGREE (PI / 180)

typedef struct {
    double x, y, z;
} Vec3;

static inline Vec3 vec3(double x, double y, double z)
{
    return (Vec3){x, y, z};
}

/* a + b */
static inline Vec3 vec3_add(Vec3 a, Vec3 b)
{
    return vec3(a.x + b.x, a.y + b.y, a.z + b.z);
}

/* a - b */
static inline Vec3 vec3_sub(Vec3 a, Vec3 b)
{
    return vec3(a.x - b.x, a.y - b.y, a.z - b.z);
}

/* s a */
static inline Vec3 vec3_scale(double s, Vec3 a)
{
    return vec3(s * a.x, s * a.y, s * a.z);
}

/* a + s b */
static inline Vec3 vec3_add_scaled(Vec3 a, double s, Vec3 b)
{
    return vec3(a.x + s * b.x, a.y + s * b.y, a.z + s * b.z);
}

/* a . b */
static inline double vec3_dot(Vec3 a, Vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

/* a x b */
static inline Vec3 vec3_cross(Vec3 a, Vec3 b)
{
    return vec3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z,
                a.x * b.y - a.y * b.x);
}

/* |a| */
static inline double vec3_length(Vec3 a)
{
    return sqrt(vec3_dot(a, a));
}

/* a / |a|, or the zero vector if a is zero */
static inline Vec3 vec3_unit(Vec3 a)
{
    double length = vec3_length(a);
    return length > 0 ? vec3_scale(1 / length, a) : a;
}

/* Some unit vector at right angles to the nonzero vector a. */
static inline Vec3 vec3_any_normal(Vec3 a)
{
    Vec3 other = fabs(a.x) < fabs(a.z) ? vec3(1, 0, 0) : vec3(0, 0, 1);
    return vec3_unit(vec3_cross(a, other));
}

#endif
