#include "rows.h"

static Ring ring = {.particle = 1, .center = {1, -2}, .radius = 4};

static Status evaluate(const State *state, ConstraintRow *row)
{
    return ring_evaluate(&ring, state, row);
}

static ConstraintRow row_at(Vec2 position, Vec2 velocity, Status want)
{
    Vec2 x[] = {{50, 60}, position}, v[] = {{70, 80}, velocity};
    ConstraintRow row = unset_row();
    given("center = (%g, %g), radius = %g, x = (%g, %g), v = (%g, %g)",
          ring.center.x, ring.center.y, ring.radius, position.x, position.y,
          velocity.x, velocity.y);
    expect_degenerate(evaluate(&(State){2, x, v}, &row), want);
    return row;
}

GRADED_TEST(error, 2)
{
    ConstraintRow row = row_at(vec2(4, 2), vec2(0, 0), STATUS_OK);
    suspect(row.count == 2, "The center is not a particle, so the row has no "
                            "entry for it.");
    expect_particles(&row, 1, -1);
    suspect(near(row.C, 4.5, 1e-12),
            "Either this is half the squared form of the constraint, where "
            "ours is a difference of lengths, or the assignment's radius is "
            "built in.");
    suspect(near(row.C, 9, 1e-12),
            "This is the squared form of the constraint. Ours is a difference "
            "of lengths, in meters.");
    suspect(near(row.C, sqrt(22.25) - 0.5, 1e-12),
            "The assignment's ring is built in. Use the center and the radius "
            "that you are given.");
    suspect(near(row.C, sqrt(20) - 4, 1e-12),
            "The center is ignored. It need not be the origin.");
    expect_near("C", row.C, 1, 1e-12,
                "C should be how far the particle is outside the circle.");
    row = row_at(vec2(1, 1), vec2(0, 0), STATUS_OK);
    expect_near("C", row.C, -1, 1e-12, "C must be negative inside the ring.");
}

GRADED_TEST(gradient, 3)
{
    ConstraintRow row = row_at(vec2(4, 2), vec2(0, 0), STATUS_OK);
    suspect(near(row.J[0].x, 0.75, 1e-12),
            "You divide by the radius. The outward direction comes from the "
            "particle's present distance, which drifts.");
    suspect(near(row.J[0].x, -0.6, 1e-12),
            "The Jacobian points inward, but C grows outward.");
    suspect(near(4 * row.J[0].x, 3 * row.J[0].y, 1e-12),
            "The Jacobian has the right direction but a wrong constant. The "
            "gradient of a distance is a unit vector.");
    expect_vec2("J[0]", row.J[0], vec2(0.6, 0.8), 1e-12,
                "The Jacobian should point straight out from the center.");
}

GRADED_TEST(sliding, 2)
{
    ring = (Ring){1, {0, -0.5}, 0.5};
    ConstraintRow row = row_at(vec2(0.3, -0.1), vec2(-0.8, 0.6), STATUS_OK);
    suspect(row.Jdot_v == 0,
            "Your ring is right at rest and wrong once the bead slides. The "
            "outward direction turns as it goes.");
    suspect(near(row.Jdot_v, -2, 1e-12),
            "Jdot_v has the wrong sign. A bead that coasts leaves the ring on "
            "the outside.");
    expect_near("Jdot_v", row.Jdot_v, 2, 1e-12,
                "Jdot_v should be the centripetal acceleration.");
}

GRADED_TEST(leaving_the_wire, 2)
{
    ConstraintRow row = row_at(vec2(4, 2), vec2(5, 0), STATUS_OK);
    suspect(near(row.Jdot_v, 5, 1e-12),
            "You count all of the speed. Moving straight out does not turn "
            "the outward direction, and must be taken out.");
    suspect(near(row.Jdot_v, 4, 1e-12),
            "Jdot_v divides by the present distance, not the radius.");
    expect_near("Jdot_v", row.Jdot_v, 3.2, 1e-12,
                "Jdot_v is wrong for a bead that is off the wire.");
    Vec2 x[] = {{0, 0}, {-0.7, 0.9}}, v[] = {{0, 0}, {1.3, 2.1}};
    given("center = (1, -2), x = (-0.7, 0.9), v = (1.3, 2.1)");
    expect_true_derivatives(evaluate, &(State){2, x, v});
}

GRADED_TEST(degenerate, 1)
{
    ConstraintRow row = row_at(vec2(1, -2), vec2(1, 1), STATUS_DEGENERATE);
    expect_untouched(&row);
}
