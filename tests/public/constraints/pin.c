#include "rows.h"

static ConstraintRow rows[2];

static void evaluate(Vec2 position, Vec2 velocity)
{
    Vec2 x[] = {{9, 9}, {-9, 5}, position}, v[] = {{7, 7}, {8, -8}, velocity};
    rows[0] = rows[1] = unset_row();
    given("particle 2 pinned to (1, 2), x = (%g, %g), v = (%g, %g)", position.x,
          position.y, velocity.x, velocity.y);
    expect_ok(pin_evaluate(&(Pin){2, {1, 2}}, &(State){3, x, v}, rows));
    expect_particles(&rows[0], 2, -1);
    expect_true(rows[1].count != -7,
                "Only one row is filled. A pin removes two freedoms, so it "
                "needs two rows.",
                "expected rows[1] to be set, got it back untouched");
    expect_particles(&rows[1], 2, -1);
}

GRADED_TEST(error, 3)
{
    evaluate(vec2(1.5, 1.75), vec2(0, 0));
    suspect(rows[0].C == 0, "C is zero though the particle is off its anchor. "
                            "Then nothing would ever pull it back.");
    suspect(rows[0].C == 1.5, "The anchor is ignored. It need not be the "
                              "origin.");
    suspect(rows[0].C == 8, "You measure the first particle of the state. The "
                            "pinned one need not be particle 0.");
    suspect(rows[0].C == -0.5, "The sign of C is backward: it is the position "
                               "minus the anchor.");
    expect_near("rows[0].C", rows[0].C, 0.5, 1e-12, "The error in x is wrong.");
    suspect(rows[1].C == 0.25, "C has lost its sign, which is what tells the "
                               "pin which way to pull.");
    expect_near("rows[1].C", rows[1].C, -0.25, 1e-12,
                "The error in y is wrong.");
}

GRADED_TEST(gradient, 3)
{
    const Vec2 places[] = {{1, 2}, {-2, 6}};
    const char *advice = "The Jacobian is wrong. Each row's C changes with one "
                         "coordinate only, and by as much as it does.";
    for (int i = 0; i < 2; i++) {
        evaluate(places[i], vec2(0, 0));
        suspect(i == 0 && !(vec2_length(rows[0].J[0]) > 0),
                "The Jacobian vanishes at the anchor, as that of a distance "
                "would. These rows are plain coordinates.");
        expect_vec2("rows[0].J[0]", rows[0].J[0], vec2(1, 0), 1e-12, advice);
        expect_vec2("rows[1].J[0]", rows[1].J[0], vec2(0, 1), 1e-12, advice);
    }
}

GRADED_TEST(in_motion, 2)
{
    evaluate(vec2(1.5, 1.75), vec2(3, 4));
    const char *advice = "Jdot_v is wrong. Does this Jacobian ever change?";
    suspect(rows[0].Jdot_v == 3,
            "That is J v, the rate of C. Jdot_v is about how fast the "
            "Jacobian itself changes.");
    expect_near("rows[0].Jdot_v", rows[0].Jdot_v, 0, 1e-12, advice);
    expect_near("rows[1].Jdot_v", rows[1].Jdot_v, 0, 1e-12, advice);
}
