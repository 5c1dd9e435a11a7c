#include "rows.h"

static const Rod rod = {.a = 2, .b = 0, .length = 4};

static Status evaluate(const State *state, ConstraintRow *row)
{
    return rod_evaluate(&rod, state, row);
}

static ConstraintRow row_at(Vec2 x_a, Vec2 v_a, Vec2 v_b, Status want)
{
    Vec2 x[] = {{1, 2}, {50, 60}, x_a}, v[] = {v_b, {70, 80}, v_a};
    ConstraintRow row = unset_row();
    given("length = 4, x_a = (%.15g, %.15g), x_b = (1, 2), v_a = (%g, %g), "
          "v_b = (%g, %g)",
          x_a.x, x_a.y, v_a.x, v_a.y, v_b.x, v_b.y);
    expect_degenerate(evaluate(&(State){3, x, v}, &row), want);
    return row;
}

static const Vec2 rest = {0, 0};

GRADED_TEST(error, 3)
{
    ConstraintRow row = row_at(vec2(4, 6), rest, rest, STATUS_OK);
    expect_particles(&row, 2, 0);
    suspect(near(row.C, 9, 1e-12) || near(row.C, 4.5, 1e-12),
            "This is the squared form of the constraint. Ours is a difference "
            "of lengths, in meters.");
    suspect(near(row.C, -1, 1e-12),
            "The sign of C is backward: it is positive when the rod is too "
            "long.");
    expect_near("C", row.C, 1, 1e-12,
                "C should be the amount by which the rod is too long.");
    row = row_at(vec2(1, -1), rest, rest, STATUS_OK);
    suspect(near(row.C, 1, 1e-12),
            "C is the same for a short rod as for a long one. Compute it "
            "afresh at each call, and keep its sign.");
    expect_near("C", row.C, -1, 1e-12, "C is wrong for a rod that is short.");
}

GRADED_TEST(gradient, 3)
{
    ConstraintRow row = row_at(vec2(4, 6), rest, rest, STATUS_OK);
    suspect(near(row.J[0].x, 3, 1e-12) || near(row.J[0].x, 6, 1e-12),
            "The Jacobian has the right direction, but is not a unit vector.");
    suspect(near(row.J[0].x, 0.75, 1e-12),
            "You divide by the rod's proper length. Its direction comes from "
            "the present distance, which drifts.");
    suspect(near(row.J[0].x, -0.6, 1e-12),
            "The Jacobian is backward. Moving a away from b makes C grow.");
    expect_vec2("J[0]", row.J[0], vec2(0.6, 0.8), 1e-12,
                "The gradient for particle a is wrong.");
    suspect(near(row.J[1].x, 0.6, 1e-12),
            "Both ends have the same gradient, but moving them together does "
            "not change the length.");
    expect_vec2("J[1]", row.J[1], vec2(-0.6, -0.8), 1e-12,
                "The gradient for particle b is wrong.");
}

GRADED_TEST(turning, 3)
{
    ConstraintRow row = row_at(vec2(5, 2), vec2(0, 6), rest, STATUS_OK);
    suspect(row.Jdot_v == 0,
            "Your rod is right at rest and wrong once its ends move. Its "
            "direction turns as it moves, so its Jacobian changes.");
    suspect(near(row.Jdot_v, -9, 1e-12),
            "Jdot_v has the wrong sign. An end that coasts across the rod "
            "makes it longer.");
    suspect(near(row.Jdot_v, 36, 1e-12) || near(row.Jdot_v, 2.25, 1e-12),
            "Jdot_v is an acceleration: a speed squared, over one length.");
    expect_near("Jdot_v", row.Jdot_v, 9, 1e-12,
                "Jdot_v is wrong for a rod that is turning.");
}

GRADED_TEST(stretching_and_drifting, 2)
{
    ConstraintRow row = row_at(vec2(4, 6), vec2(5, 1), vec2(0, 1), STATUS_OK);
    suspect(near(row.Jdot_v, 5, 1e-12),
            "You count all of the relative speed. Motion along the rod does "
            "not turn it, and must be taken out.");
    suspect(near(row.Jdot_v, 4, 1e-12),
            "Jdot_v divides by the present distance, not the proper length.");
    suspect(near(row.Jdot_v, 2.312, 1e-12),
            "You use only the velocity of a. What turns the rod is the "
            "velocity of one end relative to the other.");
    expect_near("Jdot_v", row.Jdot_v, 3.2, 1e-12,
                "Jdot_v is wrong when both ends move and the rod stretches.");
}

GRADED_TEST(derivatives_agree, 2)
{
    Vec2 x[] = {{-1.3, 0.4}, {0, 0}, {0.9, -2.2}};
    Vec2 v[] = {{0.7, -1.1}, {0, 0}, {2.3, 0.6}};
    given("x_a = (0.9, -2.2), x_b = (-1.3, 0.4), v_a = (2.3, 0.6), "
          "v_b = (0.7, -1.1)");
    expect_true_derivatives(evaluate, &(State){3, x, v});
}

GRADED_TEST(degenerate, 1)
{
    ConstraintRow row = row_at(vec2(1, 2), rest, rest, STATUS_DEGENERATE);
    expect_untouched(&row);
    row = row_at(vec2(1 + 1e-13, 2), rest, rest, STATUS_OK);
    expect_near("|J[0]|", vec2_length(row.J[0]), 1, 1e-9,
                "A very short rod still has a direction.");
}
