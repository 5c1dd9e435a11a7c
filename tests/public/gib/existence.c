#include "fields.h"
#include "gib/heap.h"

static double loose_share(Vec2 u, double line, double threshold)
{
    Grid grid = box(4, 0.5);
    double *h = filled(&grid, 0), loose = NAN;
    CELL(h, 0, 2) = 2;
    CELL(h, 2, 0) = 6;
    given("volumes of 0.5 at (-0.75, 0.25) and 1.5 at (0.25, -0.75), "
          "u = (%g, %g), line = %g and threshold = %g",
          u.x, u.y, line, threshold);
    expect_ok(existence_loose(&grid, h, 2, u, line, threshold, &loose));
    return loose;
}

GRADED_TEST(loose, 3)
{
    double loose = loose_share(vec2(1, 0), 0, 0);
    suspect(near(loose, 0.75, 1e-9), "That is the share that has arrived. The "
                                     "loose share is behind the line.");
    suspect(near(loose, 0.5, 1e-9), "That is a volume. Make it a share.");
    suspect(near(loose, 1, 1e-9),
            "A sum of depths needs the cell's area to become a volume.");
    expect_near("loose", loose, 0.25, 1e-12, "The loose share is wrong.");
    expect_near("loose", loose_share(vec2(-0.6, 0.8), 0.5, 0), 0.75, 1e-12,
                "A cell is behind by its dot product with u.");
    expect_near("loose", loose_share(vec2(1, 0), 0.25, 0), 0.25, 1e-12,
                "A cell that is exactly on the line is not behind it.");
}

GRADED_TEST(threshold, 3)
{
    expect_near("loose", loose_share(vec2(1, 0), 0, 0.3), 0, 0,
                "Below the threshold nothing counts as loose. The threshold "
                "is a share of the volume, and not a volume.");
    expect_near("loose", loose_share(vec2(1, 0), 0, 0.2), 0.25, 1e-12,
                "Above the threshold, the whole loose share counts.");
    expect_near("loose", loose_share(vec2(1, 0), 0, 0.25), 0, 0,
                "The share must be above the threshold, not equal to it.");
    Grid grid = box(4, 0.5);
    double loose = NAN;
    given("an empty pan");
    expect_ok(
        existence_loose(&grid, filled(&grid, 0), 0, vec2(1, 0), 0, 0, &loose));
    expect_near("loose", loose, 0, 0, "An empty heap has no loose share.");
}

/* Scatters a column of 8 from the middle of 5 by 5 cells, each 0.5 wide. */
static double *scattered(const Grid *grid, Vec2 shift, Vec2 fan,
                         const double *luck, double stale)
{
    double *h = filled(grid, 0), *E = filled(grid, stale);
    h[12] = 8;
    given("cells 0.5 wide, a depth of 8 at (0, 0), shift = (%g, %g) and "
          "fan = (%g, %g)",
          shift.x, shift.y, fan.x, fan.y);
    expect_ok(existence_scatter(grid, h, shift, fan, luck, E));
    return E;
}

GRADED_TEST(scatters_ahead, 5)
{
    Grid grid = box(5, 0.5);
    const double *even = filled(&grid, 1);
    double *E = scattered(&grid, vec2(0.5, 0), vec2(0, 0), even, 0);
    suspect(CELL(E, 1, 2) > 0, "The heap is scattered uphill. What arrives at "
                               "a cell comes from behind it.");
    suspect(near(CELL(E, 3, 2), 16, 1e-9),
            "Each of the two ways has a probability of one half.");
    expect_near("E at (0.5, 0)", CELL(E, 3, 2), 8, 1e-12,
                "The column should move by the shift, which is in meters.");
    E = scattered(&grid, vec2(0, 0.625), vec2(0.5, 0), even, 0);
    suspect(CELL(E, 2, 3) > 0 || CELL(E, 1, 3) != CELL(E, 3, 3),
            "Half goes to each side: add the fan to the shift for one sample, "
            "and subtract it for the other.");
    expect_near("E at (0.5, 0.5)", CELL(E, 3, 3), 3, 1e-12,
                "A shift need not be a whole number of cells. Interpolate.");
    expect_near("E at (-0.5, 1)", CELL(E, 1, 4), 1, 1e-12,
                "The last row needs its share too.");
}

GRADED_TEST(luck, 3)
{
    Grid grid = box(5, 0.5);
    double *luck = filled(&grid, 1);
    CELL(luck, 2, 2) = 0.5;
    CELL(luck, 3, 2) = 1.25;
    double *E = scattered(&grid, vec2(0.5, 0), vec2(0, 0), luck, 100);
    expect_near("E at (-1, -1)", CELL(E, 0, 0), 0, 0,
                "E still holds the last step's heights. Clear it before you "
                "add to it.");
    given("a column of 8 that moves from (0, 0), where the luck is 0.5, to "
          "(0.5, 0), where it is 1.25");
    expect_near("E at (0.5, 0)", CELL(E, 3, 2), 10, 1e-12,
                "Multiply by the luck of the cell that receives.");
}
