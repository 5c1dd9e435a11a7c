#include "fields.h"
#include "gib/heap.h"

static double spilled(const Grid *grid, double slope, double share, double *h)
{
    double lost = NAN;
    expect_ok(spill_over(grid, slope, share, h, &lost));
    return lost;
}

GRADED_TEST(over_the_rim, 3)
{
    Grid grid = box(2, 0.5);
    double h[] = {5, 0.5, 0, 1};
    given("a rim of 1, cells 0.5 wide, h = (5, 0.5, 0, 1), slope 0 and share "
          "0.25");
    double lost = spilled(&grid, 0, 0.25, h);
    suspect(h[0] == 1, "All of the excess goes at once. Take only the share.");
    suspect(h[0] == 3.75, "The share is of the excess, not of the depth.");
    expect_near("h[0]", h[0], 4, 1e-12, "The new depth is wrong.");
    expect_near("h[1]", h[1], 0.5, 0,
                "A cell below the brim has changed. Its excess is zero, and "
                "not negative.");
    suspect(near(lost, 1, 1e-9), "What is lost must be the volume that you "
                                 "took: the depth times a cell's area.");
    expect_near("lost", lost, 0.25, 1e-12, "The lost volume is wrong.");
}

GRADED_TEST(heaped, 3)
{
    Grid grid = box(3, 2);
    double *h = filled(&grid, 3);
    given("a box 6 wide with a rim of 1, 3 by 3 cells that are 3 deep, slope "
          "0.5 and share 1");
    double lost = spilled(&grid, 0.5, 1, h);
    expect_near("the middle depth", CELL(h, 1, 1), 2.5, 1e-12,
                "A pan holds a heap above its rim. The brim rises by the slope "
                "times the distance from the rim.");
    expect_near("a corner's depth", CELL(h, 2, 0), 1.5, 1e-12,
                "Use pan_inset for the distance: not every pan is round.");
    expect_near("lost", lost, 50, 1e-12, "Add up what every cell loses.");
}

GRADED_TEST(on_the_wall, 2)
{
    Grid grid = wok();
    double *h = filled(&grid, 3);
    given("a rim of 6.25, a depth of 3 on a floor that is 4 high, slope 0 and "
          "share 1");
    spilled(&grid, 0, 1, h);
    suspect(CELL(h, 4, 2) == 3, "It is the top that spills, and the top is the "
                                "floor plus the depth.");
    expect_near("the depth", CELL(h, 4, 2), 2.25, 1e-12,
                "The top should come down to the rim.");
    given("a pan that has nothing above its brim");
    expect_near("lost", spilled(&grid, 0, 1, h), 0, 1e-12, "Nothing spills.");
}
