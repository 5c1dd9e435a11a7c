#include "gib/grains.h"
#include "random.h"

/* Steps a grain for 0.01 s at a time, under a gravity of 8, over the plane
 * y = 3 + rise z. It is the first of three. */
static Grain after(int steps, Grain grain, double rise, double mu, Vec2 drift)
{
    Grid grid = box(6, 1.5);
    double *h = filled(&grid, 0);
    for (int k = 0; k < 36; k++)
        h[k] = 3 + rise * grid.at[k / 6];
    Grain grains[] = {grain, {.x = {1, 9, 1}}, grain};
    for (int k = 0; k < steps; k++)
        expect_ok(grains_step(&(Terrain){&grid, h, drift, mu, mu},
                              vec3(0, -8, 0), 0.01, grains, 3));
    expect_vec3("the last grain", grains[2].x, grains[0].x, 0,
                "Every grain must be moved alike.");
    return grains[0];
}

static const Vec2 still = {0, 0};

GRADED_TEST(falls_and_lands, 3)
{
    Grain start = {.x = {0, 3.5, 0}, .v = {0, 0, 1}, .touching = true};
    Grain g = after(20, start, 0, 0, still);
    expect_vec3("x", g.x, vec3(0, 3.5 - 8e-4 * 210, 0.2), 1e-11,
                "A free grain falls.");
    expect_near("touching", g.touching, 0, 0, "It touches nothing.");
    g = after(60, start, 0, 0, still);
    expect_vec3("x", g.x, vec3(0, 3, 0.6), 1e-11, "It should have landed.");
    expect_vec3("v", g.v, vec3(0, 0, 1), 1e-11, "It should not bounce.");
    expect_near("touching", g.touching, 1, 0, "It lies on the ground.");
}

GRADED_TEST(rubs, 3)
{
    Grain start = {.x = {0, 3, 0}, .v = raised(any_direction_of(1), 0)};
    expect_vec3("v", after(25, start, 0, 0.3, still).v,
                vec3_scale(0.4, start.v), 1e-11, "Friction should slow it.");
    expect_vec3("v", after(50, start, 0, 0.3, still).v, vec3(0, 0, 0), 1e-11,
                "Friction should stop it.");
}

GRADED_TEST(rides, 2)
{
    Vec2 drift = any_direction_of(0.5);
    Grain g = after(30, (Grain){.x = {0, 2.5, 0}}, 0, 0.3, drift);
    expect_vec3("v", g.v, raised(drift, 0), 1e-11, "It should ride the heap.");
    expect_near("y", g.x.y, 3, 1e-11, "It should lie on top.");
}

GRADED_TEST(slopes, 2)
{
    Grain start = {.x = {0, 3, 0}};
    double a = 8 * (5 - 0.25 * 12) / 13;
    expect_vec3("v", after(30, start, 5 / 12.0, 0.25, still).v,
                vec3_scale(0.3 * a / 13, vec3(0, -5, -12)), 1e-10,
                "It should slide as a block does.");
    expect_vec3("x", after(30, start, 5 / 12.0, 0.42, still).x, start.x, 1e-11,
                "It should stay put.");
}
