#include "fields.h"
#include "gib/grains.h"

/* Steps a grain for 0.1 s under f = (0, -10, 0), over the plane
 * y = 4 + rise x. It goes second in an array, behind one that is far above. */
static Grain stepped(Vec3 x, Vec3 v, double rise, double mu, Vec2 drift)
{
    Grid grid = box(8, 1);
    double *h = filled(&grid, 0);
    for (int k = 0; k < 64; k++)
        h[k] = 4 + rise * grid.at[k % 8];
    Terrain terrain = {&grid, h, drift, mu, mu};
    Grain grains[] = {{.x = {0, 50, 0}}, {x, v, .touching = x.y > 4}};
    given("f = (0, -10, 0), dt = 0.1, ground at y = 4 + %g x with friction %g "
          "and velocity (%g, 0, %g), x = (%g, %g, %g) and v = (%g, %g, %g)",
          rise, mu, drift.x, drift.y, x.x, x.y, x.z, v.x, v.y, v.z);
    expect_ok(grains_step(&terrain, vec3(0, -10, 0), 0.1, grains, 2));
    return grains[1];
}

static const Vec2 still = {0, 0};
static const Vec3 on_top = {0, 4, 0}, at_rest = {0, 0, 0};

GRADED_TEST(falls_and_lands, 3)
{
    Grain g = stepped(vec3(0, 6, 0), vec3(1, 0, 0), 0, 0.5, still);
    suspect(g.v.y > -0.5, "The ground acts on a grain that is far above it. It "
                          "may only push, and only if the gap would close.");
    expect_vec3("v", g.v, vec3(1, -1, 0), 1e-12, "A free grain just falls.");
    expect_vec3("x", g.x, vec3(0.1, 5.9, 0), 1e-12,
                "Move the grain with its new velocity, not its old one.");
    expect_near("touching", g.touching, 0, 0, "A free grain touches nothing.");
    g = stepped(vec3(0, 4.2, 0), vec3(0, -4, 0), 0, 0.5, still);
    expect_vec3("v", g.v, vec3(0, -2, 0), 1e-12,
                "A grain that would pass through the ground keeps just the "
                "speed that closes its gap in this step.");
    expect_near("touching", g.touching, 1, 0, "The ground pushed this grain.");
}

GRADED_TEST(rubs, 3)
{
    Grain g = stepped(on_top, vec3(3, 0, 4), 0, 0.5, still);
    expect_vec3("v", g.v, vec3(2.7, 0, 3.6), 1e-12,
                "Friction takes mu J from the length of the slip.");
    g = stepped(on_top, vec3(0.2, 0, 0), 0, 0.5, still);
    suspect(g.v.x < 0, "Friction has turned the grain back. It can take no "
                       "more than all of the slip.");
    expect_vec3("v", g.v, at_rest, 1e-12, "A slow grain stops.");
    g = stepped(on_top, at_rest, 0, 0.5, still);
    suspect(isnan(g.v.x), "There is no slip here, and you divide by it.");
    expect_vec3("v", g.v, at_rest, 1e-12, "A grain at rest stays so.");
}

GRADED_TEST(rides, 2)
{
    Grain g = stepped(on_top, at_rest, 0, 0.5, vec2(0, 0.3));
    suspect(g.v.z == 0, "The heap slides out from under the grain. Friction "
                        "works on the velocity relative to the ground.");
    expect_vec3("v", g.v, vec3(0, 0, 0.3), 1e-12,
                "The grain should take on the heap's velocity.");
    g = stepped(vec3(0, 3, 0), at_rest, 0, 0.5, still);
    expect_vec3("v", g.v, at_rest, 1e-12,
                "A buried grain is shot out. Its gap is zero, not negative.");
    expect_vec3("x", g.x, on_top, 1e-12,
                "The heap has risen over this grain. Raise it to the top.");
}

GRADED_TEST(slopes, 2)
{
    Grain g = stepped(on_top, at_rest, 0.75, 0, still);
    expect_vec3("v", g.v, vec3(-0.48, -0.36, 0), 1e-12,
                "The ground pushes along its normal, and not straight up.");
    g = stepped(on_top, at_rest, 0.75, 1, still);
    expect_vec3("x", g.x, on_top, 1e-12,
                "The grain creeps down a slope that should hold it. Settle its "
                "velocity before you move it.");
    g = stepped(vec3(0, 4.1, 0), vec3(0, -1, 0), 0.75, 0, still);
    expect_vec3("v", g.v, vec3(-0.48, -1.36, 0), 1e-12,
                "On a slope the gap is measured along the normal, so it is "
                "less than the difference in height.");
    g = stepped(vec3(0, 3, 0), at_rest, 0.75, 0, still);
    expect_vec3("x", g.x, vec3(-0.048, 3.964, 0), 1e-12,
                "Raise a buried grain to the ground where it is after its "
                "move. That takes a second probe.");
}
