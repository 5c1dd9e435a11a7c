/* A rod or a ring built from polar coordinates, in which its row is known:
 * C = r - length, J = n, and Jdot_v = r omega^2. */
#ifndef TESTS_POLAR_H
#define TESTS_POLAR_H

#include "../../public/constraints/rows.h"
#include "inputs.h"

typedef enum {
    AT_REST,
    TURNING, /* at the proper length, about a fixed end */
    FREE
} Movement;

typedef struct {
    double length, r, omega;
    Vec2 n;
    Vec2 d, u; /* the position and velocity, relative to the other end */
} Polar;

static inline Polar any_polar(Movement movement)
{
    Polar p = {.length = between(0.2, 5)};
    p.n = any_direction();
    p.r = movement == TURNING ? p.length : between(0.5, 6);
    p.omega = movement == AT_REST ? 0 : between(-2, 2);
    p.d = vec2_scale(p.r, p.n);
    p.u = vec2_scale(p.omega, vec2_perp(p.d));
    if (movement == FREE)
        p.u = vec2_add_scaled(p.u, between(-2, 2), p.n);
    given("length = %g, d = (%g, %g), u = (%g, %g)", p.length, p.d.x, p.d.y,
          p.u.x, p.u.y);
    return p;
}

static inline void expect_error(const ConstraintRow *row, const Polar *p)
{
    expect_near("C", row->C, p->r - p->length, 1e-10, "C is wrong.");
}

static inline void expect_turning(const ConstraintRow *row, const Polar *p)
{
    expect_near("Jdot_v", row->Jdot_v, p->r * p->omega * p->omega, 1e-10,
                "Jdot_v is wrong.");
}

#endif
