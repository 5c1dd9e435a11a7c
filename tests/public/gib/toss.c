#include "fields.h"
#include "gib/tools.h"

GRADED_TEST(parabola, 2)
{
    Vec3 x = {1, 2, 3}, v = {2, 4, 0};
    given("g = (0, -10, 0), dt = 0.5, x = (1, 2, 3) and v = (2, 4, 0)");
    expect_ok(toss_fly(vec3(0, -10, 0), 0.5, &x, &v));
    suspect(near(x.y, 4, 1e-9) || near(x.y, 1.5, 1e-9),
            "That is an Euler step, whose error changes the height of a toss. "
            "A parabola can be followed exactly.");
    expect_vec3("x", x, vec3(2, 2.75, 3), 1e-12,
                "The position is wrong. It takes the old velocity.");
    expect_vec3("v", v, vec3(2, -1, 0), 1e-12, "The velocity is wrong.");
}

static double landed, left;

/* Flies a column of 8 from the middle of the pan, and returns the pan's field. */
static double *dropped(const Grid *grid, Vec3 from, Vec3 to)
{
    double *air = filled(grid, 0), *h = filled(grid, 1);
    air[12] = 8;
    landed = NAN;
    given(
        "cells %g wide and 1 deep, and a column of 8 from (0, 0) whose offset "
        "goes from (%g, %g, %g) to (%g, %g, %g)",
        grid->width, from.x, from.y, from.z, to.x, to.y, to.z);
    expect_ok(toss_land(grid, from, to, air, h, &landed));
    left = total(grid, air);
    return h;
}

GRADED_TEST(lands, 4)
{
    Grid grid = box(5, 0.5);
    double *h = dropped(&grid, vec3(0, 0.1, 0), vec3(0.5, -0.1, -0.5));
    suspect(CELL(h, 2, 2) > 1, "It lands where it started. Add the offset.");
    suspect(near(CELL(h, 3, 1), 8, 1e-9), "Add to what is in the pan already.");
    expect_near("h at (0.5, -0.5)", CELL(h, 3, 1), 9, 1e-12,
                "The column should land whole, at its new offset.");
    expect_near("the depth left in the air", left, 0, 0,
                "A column that has landed must leave the air.");
    expect_near("landed", landed, 2, 1e-12, "Report a volume, not a depth.");
    h = dropped(&grid, vec3(0, 0.1, 0), vec3(-0.125, -0.1, 0.25));
    suspect(near(CELL(h, 2, 2), 9, 1e-9) || near(CELL(h, 2, 3), 9, 1e-9),
            "Rounding to the nearest cell moves the centroid. Share the column "
            "among four.");
    expect_near("h at (0, 0)", CELL(h, 2, 2), 4, 1e-12,
                "The nearer a cell, the greater its share.");
    expect_near("h at (-0.5, 0.5)", CELL(h, 1, 3), 2, 1e-12,
                "Each weight is the product of one for x and one for z.");
}

GRADED_TEST(flies_on, 2)
{
    Grid grid = box(5, 0.5);
    dropped(&grid, vec3(0, 0.3, 0), vec3(0, 0.1, 0));
    expect_near("landed", landed, 0, 0, "This column is still in the air.");
    dropped(&grid, vec3(2, 0.1, 0), vec3(2, -0.1, 0));
    expect_near("the depth left in the air", left, 8, 0,
                "This column falls past the pan. Ask pan_catches.");

    grid = wok();
    double *air = filled(&grid, 0);
    CELL(air, 3, 2) = 1;
    given("a column from where a wok's floor is 1 high, whose offset goes from "
          "(0, 2, 0) to (0, 0.5, 0)");
    expect_ok(toss_land(&grid, vec3(0, 2, 0), vec3(0, 0.5, 0), air,
                        filled(&grid, 0), &landed));
    expect_near("landed", landed, 0, 0,
                "This column is still in the air. Its foot starts at the "
                "height of its cell's floor, and not at zero.");
}

GRADED_TEST(at_the_wall, 2)
{
    Grid grid = wok();
    double *h = dropped(&grid, vec3(1.5, 7, 1.5), vec3(1.6, 0, 1.6));
    expect_near("the corner cell, outside the pan", CELL(h, 4, 4), 0, 0,
                "Some lands outside the pan. Ask grid_has about each cell.");
    expect_near("the sum of the depths", total(&grid, h), 29, 1e-12,
                "The share of a cell that is outside the pan is lost. Divide "
                "by the sum of the weights that you use.");
    grid = box(5, 0.5);
    h = dropped(&grid, vec3(1, 0.5, 0), vec3(3, 0.5, 0));
    expect_near("the sum of the depths", total(&grid, h), 33, 1e-12,
                "This column hits the wall. Bring it inside with pan_confine.");
    expect_near("h at (1, 0)", CELL(h, 4, 2), 13 - 16 * sqrt(0.125), 1e-12,
                "The margin for pan_confine is half a cell's diagonal.");
}
