#include "constraints/constraint.h"
#include "grader/suite.h"

static Vec2 x[3];

static Vec2 v_1; /* of the particle that is not in the row */

/* A row between particles 2 and 0, with J = ((1, 2), (-3, 1)). */
static double rhs_of(double C, Vec2 v_2, Vec2 v_0, double Jdot_v, double b)
{
    Vec2 v[] = {v_0, v_1, v_2};
    ConstraintRow row = {2, {2, 0}, C, {{1, 2}, {-3, 1}}, Jdot_v};
    double rhs = NAN;
    given("b = %g, C = %g, Jdot_v = %g, particles 2 and 0, J = (1, 2) and "
          "(-3, 1), v[2] = (%g, %g), v[0] = (%g, %g)",
          b, C, Jdot_v, v_2.x, v_2.y, v_0.x, v_0.y);
    expect_ok(baumgarte_rhs(&row, &(State){3, x, v}, b, &rhs));
    return rhs;
}

static const Vec2 rest = {0, 0};

GRADED_TEST(without_stabilization, 3)
{
    double r = rhs_of(0.5, vec2(1, 3), vec2(2, 1), 7, 0);
    suspect(isnan(r),
            "The result is never set, or is added to the rubbish that "
            "was there. It goes where rhs points.");
    suspect(r == 0, "Jdot_v is missing. Stabilization would hide that, but "
                    "the motion would be wrong.");
    suspect(r == 7, "Jdot_v has the wrong sign: it has moved to the other "
                    "side of the equation.");
    expect_near("r", r, -7, 1e-12, "With b = 0, only one term should be left.");
}

GRADED_TEST(pulls_the_error_in, 3)
{
    double r = rhs_of(0.5, rest, rest, 0, 10);
    suspect(r == 0, "Nothing responds to C, so an error would stay forever.");
    suspect(near(r, -5, 1e-12), "C is multiplied by b. It needs b squared, or "
                                "the error is not critically damped.");
    suspect(near(r, 50, 1e-12), "The term in C pushes the error further out.");
    expect_near("r", r, -50, 1e-12, "The term in C is wrong.");
}

GRADED_TEST(damps_its_rate, 3)
{
    v_1 = vec2(70, 80);
    double r = rhs_of(0, vec2(1, 3), vec2(2, 1), 0, 10);
    suspect(r == 0, "Nothing responds to Cdot, so the error would ring.");
    suspect(near(r, -20, 1e-12), "The damping term is half what it should be, "
                                 "so the error would overshoot.");
    suspect(near(r, 40, 1e-12), "The damping term has the wrong sign.");
    suspect(near(r, -140, 1e-12), "Cdot counts only the row's first particle.");
    suspect(near(r, 2520, 1e-12),
            "You use the velocities of particles 0 and 1. The row's "
            "particle[k] says which particle its entry k belongs to.");
    expect_near("r", r, -40, 1e-12, "The term in Cdot is wrong.");
}

GRADED_TEST(one_particle, 3)
{
    Vec2 v[] = {{70, 80}, {5, 0}, {90, 10}};
    ConstraintRow row = {1, {1, 0}, 1, {{0.6, 0.8}, {NAN, NAN}}, 3.2};
    double r = 1000;
    given("b = 10, C = 1, Jdot_v = 3.2, count = 1, J = (0.6, 0.8), v = (5, 0)");
    expect_ok(baumgarte_rhs(&row, &(State){3, x, v}, 10, &r));
    suspect(isnan(r), "You read J[1] of a row whose count is 1. It holds "
                      "rubbish.");
    suspect(near(r, 836.8, 1e-12), "You add to *rhs, which holds rubbish.");
    expect_near("r", r, -163.2, 1e-12, "The three terms do not add up.");
}
