#include "gib/heap.h"
#include "random.h"

static void check(PanShape shape, double slope, double share)
{
    Grid grid = pan_of(shape, 18);
    double *h = any_field(&grid, -0.03, 0.15), *want = copy_of(&grid, h);
    for (int k = 0; k < 18 * 18; k++) {
        double room = 0.06 + slope * pan_inset(&grid.pan, center(&grid, k)) -
                      grid.floor[k];
        if (inside(&grid, k) && h[k] > room)
            want[k] = (1 - share) * h[k] + share * room;
    }
    double gone = volume_of(&grid, h) - volume_of(&grid, want), lost = NAN;
    expect_ok(spill_over(&grid, slope, share, h, &lost));
    expect_field(&grid, h, want, "The depths are wrong.");
    expect_near("lost's ratio", lost / gone, 1, 1e-10, "The loss is wrong.");
}

GRADED_TEST(over_the_rim, 3)
{
    check(PAN_BOX, 0, 0.37);
}

GRADED_TEST(heaped, 3)
{
    check(PAN_BOX, 0.62, 1);
}

GRADED_TEST(on_the_wall, 2)
{
    check(PAN_SKILLET, 0, 1);
    check(PAN_WOK, 0.3, 0.6);
}
