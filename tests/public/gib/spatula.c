#include "fields.h"
#include "gib/tools.h"

/* Cell (i, j) of these 11 by 11 is at x = i - 5, z = j - 5. */
static double *pushed(const Grid *grid, Vec2 blade, Vec2 u)
{
    double *h = filled(grid, 1);
    given("a depth of 1 on cells 1 wide, blade = (%g, %g), u = (%g, %g), "
          "swept = 1.5, half = 1 and mound = 2",
          blade.x, blade.y, u.x, u.y);
    expect_ok(spatula_push(grid, &(Stroke){blade, u, 1.5, 1, 2}, h));
    return h;
}

GRADED_TEST(clears, 3)
{
    Grid grid = box(11, 1);
    double *h = pushed(&grid, vec2(0, 0), vec2(1, 0));
    expect_near("h at (-1, 0)", CELL(h, 4, 5), 0, 0,
                "What the blade has swept, behind it, must be bare.");
    expect_near("h at (0, 1)", CELL(h, 5, 6), 0, 0,
                "The edge of the swept rectangle counts as inside it, and the "
                "mound has no weight at s = 0.");
    expect_near("h at (-2, 0)", CELL(h, 3, 5), 1, 0,
                "You clear farther back than this stroke has swept.");
    expect_near("h at (-1, -2)", CELL(h, 4, 3), 1, 0,
                "The blade has two ends, and the mound is only ahead of it.");
}

/* Only the cells at x = 1 have weight: 27, 23, 23, 11 and 11, over 36. */
GRADED_TEST(heaps_up, 3)
{
    Grid grid = box(11, 1);
    double *h = pushed(&grid, vec2(0, 0), vec2(1, 0));
    expect_near("the sum of the depths", total(&grid, h), 121, 1e-12,
                "The mound must hold just what was swept. Divide the weights "
                "by their sum, and add to what is there.");
    suspect(CELL(h, 6, 7) == 1,
            "The mound is no wider than the blade, so nothing is ever left "
            "beside the track.");
    expect_near("h at (1, 2)", CELL(h, 6, 7), 1 + 6 * 11 / 95.0, 1e-12,
                "The mound's weights are wrong.");
    h = pushed(&grid, vec2(2, 1), vec2(0, -1));
    expect_near("h at (2, 0)", CELL(h, 7, 5), 1 + 6 * 27 / 95.0, 1e-12,
                "Measure from the blade, along u and across it.");
}

GRADED_TEST(against_the_wall, 2)
{
    Grid grid = box(11, 1);
    double *h = pushed(&grid, vec2(0, 5), vec2(1, 0));
    expect_near("the sum of the depths", total(&grid, h), 121, 1e-12,
                "Part of the mound is beyond the wall. Sum the weights of the "
                "pan's cells only.");
    h = pushed(&grid, vec2(5, 0), vec2(1, 0));
    expect_near("h at (5, 0)", CELL(h, 10, 5), 1, 0,
                "The mound has no room here, so the blade must change nothing. "
                "Look before you clear.");
}
