#include "gib/tools.h"
#include "random.h"

GRADED_TEST(parabola, 2)
{
    Vec3 g = any_vec3(9), x0 = any_vec3(2), v0 = any_vec3(3), x = x0, v = v0;
    for (int k = 0; k < 50; k++)
        expect_ok(toss_fly(g, 0.04, &x, &v));
    expect_vec3("x", x, vec3_add_scaled(x0, 2, vec3_add(v0, g)), 1e-11,
                "The position is wrong.");
    expect_vec3("v", v, vec3_add_scaled(v0, 2, g), 1e-11,
                "The velocity is wrong.");
}

/* The bilinear weights, as a tent over the landing point. */
static double tent(const Grid *grid, int k, Vec2 p)
{
    Vec2 d = vec2_scale(1 / grid->width, vec2_sub(center(grid, k), p));
    return inside(grid, k) * fmax(0, 1 - fabs(d.x)) * fmax(0, 1 - fabs(d.y));
}

/* Only the cells within `radius` of the center fly. */
static void check(PanShape shape, double radius, Vec3 from, Vec3 to)
{
    Grid grid = pan_of(shape, 14);
    double *air = any_field(&grid, -0.01, 0.03), *h = any_field(&grid, 0, 0.01);
    for (int k = 0; k < 196; k++)
        air[k] *= vec2_length(center(&grid, k)) < radius;
    double *want = copy_of(&grid, h), *left = copy_of(&grid, air), landed = NAN;
    for (int k = 0; k < 196; k++) {
        Vec3 foot = raised(center(&grid, k), grid.floor[k]);
        if (!pan_catches(&grid.pan, vec3_add(foot, from), vec3_add(foot, to)))
            continue;
        Vec2 p = pan_confine(&grid.pan, flat(vec3_add(foot, to)),
                             grid.width / sqrt(2));
        double sum = 0;
        for (int c = 0; c < 196; c++)
            sum += tent(&grid, c, p);
        for (int c = 0; c < 196; c++)
            want[c] += air[k] * tent(&grid, c, p) / sum;
        left[k] = 0;
    }
    double caught = volume_of(&grid, air) - volume_of(&grid, left);
    expect_ok(toss_land(&grid, from, to, air, h, &landed));
    expect_field(&grid, air, left, "The wrong columns left the air.");
    expect_field(&grid, h, want, "The columns land in the wrong cells.");
    expect_near("landed", landed, caught, 1e-13, "The volume is wrong.");
}

GRADED_TEST(lands, 4)
{
    check(PAN_BOX, 0.07, vec3(0.03, 0.004, -0.01), vec3(0.033, -0.002, -0.013));
}

GRADED_TEST(flies_on, 2)
{
    check(PAN_WOK, 0.07, vec3(0.02, 0.012, 0), vec3(0.021, 0.003, 0));
    check(PAN_BOX, 0.07, vec3(0.4, 0.01, 0), vec3(0.4, -0.01, 0));
}

GRADED_TEST(at_the_wall, 2)
{
    check(PAN_SKILLET, 1, vec3(0, 0.01, 0), vec3(0.012, -0.01, 0.017));
    check(PAN_BOX, 1, vec3(0, 0.02, 0), vec3(-0.04, 0.02, 0.02));
}
