#include "gib/heap.h"
#include "grader/suite.h"

static Vec2 stepped(Vec2 v, Vec2 along, double pressed, double drag)
{
    Friction friction = {0.5, 0.25, drag};
    given("mu_s = 0.5, mu_k = 0.25, drag = %g, dt = 0.5, f_n = %g, "
          "f_t = (%g, %g) and v = (%g, %g)",
          drag, pressed, along.x, along.y, v.x, v.y);
    expect_ok(friction_step(&friction, (Load){along, pressed}, 0.5, &v));
    return v;
}

static const Vec2 none = {0, 0};

GRADED_TEST(sticks, 3)
{
    expect_vec2("v", stepped(none, vec2(3, 0), 8, 0), none, 0,
                "The heap starts too easily. At rest it is the static "
                "coefficient that holds it.");
    expect_vec2("v", stepped(none, vec2(0, -4), 8, 0), none, 0,
                "Exactly at the limit, the heap still holds.");
    Vec2 v = stepped(none, vec2(3, 3), 8, 0);
    expect_true(vec2_length(v) > 0,
                "Neither component is over the limit here, but the length of "
                "the pull is.",
                "expected it to start, got v = (0, 0)");
}

GRADED_TEST(slides, 4)
{
    Vec2 v = stepped(none, vec2(3, 4), 8, 0);
    suspect(near_vec2(v, vec2(0.3, 0.4), 1e-9),
            "Once it slides, it is the kinetic coefficient that slows it.");
    suspect(near_vec2(v, vec2(0.5, 1), 1e-9),
            "You take friction from each component, which makes a diagonal "
            "slide slower than a straight one. Shorten the vector as a whole.");
    suspect(near_vec2(v, vec2(1.5, 2), 1e-9),
            "Friction is missing from the first step. It opposes the trial "
            "velocity, since the old one has no direction.");
    expect_vec2("v", v, vec2(0.9, 1.2), 1e-12,
                "The new velocity is wrong. Both the pull and the friction act "
                "for dt.");
    v = stepped(vec2(2, 0), vec2(3, 0), 8, 0);
    suspect(v.x == 2 || v.x == 0,
            "Static friction has hold of a heap that is already moving. It "
            "applies only at rest.");
    expect_vec2("v", v, vec2(2.5, 0), 1e-12, "The heap should gain speed.");
    expect_vec2("v", stepped(vec2(0, 4), vec2(6, 0), 8, 0), vec2(2.4, 3.2),
                1e-12, "Friction opposes the trial velocity, not the pull.");
}

GRADED_TEST(stops, 3)
{
    Vec2 v = stepped(vec2(0.3, 0.4), none, 8, 0);
    suspect(v.x < 0, "Friction has turned the heap back, so it would tremble "
                     "forever. It can take away no more speed than there is.");
    expect_vec2("v", v, none, 0, "A heap that stops has exactly no velocity.");
    v = stepped(vec2(1, 0), vec2(-2, 0), 0, 0);
    suspect(isnan(v.x), "The trial velocity is zero here, and you divide by "
                        "its length.");
    expect_vec2("v", v, none, 0, "The pull has just stopped this heap.");
}

GRADED_TEST(drag_and_lift, 2)
{
    Vec2 v = stepped(vec2(3, 4), none, 8, 6);
    suspect(v.x < 0, "Strong drag reverses the heap. Divide, as the implicit "
                     "step does, and it cannot.");
    expect_vec2("v", v, vec2(0.6, 0.8), 1e-12,
                "Drag divides the velocity that friction has left.");
    expect_vec2("v", stepped(vec2(3, 4), none, -8, 0), vec2(3, 4), 1e-12,
                "A heap that is being lifted feels no friction. Take a "
                "negative load as zero.");
}
