#include "gib/heap.h"
#include "random.h"

static void check(PanShape shape, Vec2 u, double bend, double roughness)
{
    Grid grid = pan_of(shape, 23);
    double *T = any_field(&grid, 1, 2), *want = filled(&grid, 0);
    double *rough = any_field(&grid, 1 - roughness, 1 + roughness);
    Bank bank = {u, pan_extent(&grid.pan, u), 0.13, 0.045, bend, rough};
    for (int k = 0; k < 23 * 23; k++) {
        Vec2 p = center(&grid, k);
        double along = vec2_dot(p, u), q2 = vec2_dot(p, p) - along * along;
        double s = rough[k] * fmax(0, bank.wall - along - bend * q2);
        if (inside(&grid, k) && s < bank.a)
            want[k] = fmax(0, bank.b * sin(acos(s / bank.a)) - grid.floor[k]);
    }
    expect_ok(surface_build(&grid, &bank, T));
    expect_field(&grid, T, want, "The surface is wrong.");
}

GRADED_TEST(ellipse, 4)
{
    check(PAN_BOX, vec2(1, 0), 0, 0);
}

GRADED_TEST(any_direction, 3)
{
    for (int trial = 0; trial < 8; trial++)
        check(PAN_BOX, any_direction_of(1), 0, 0);
}

GRADED_TEST(bent_and_rough, 4)
{
    for (int trial = 0; trial < 8; trial++)
        check(PAN_BOX, any_direction_of(1), 4, 0.3);
}

GRADED_TEST(on_the_floor, 3)
{
    check(PAN_SKILLET, any_direction_of(1), 0, 0);
    check(PAN_WOK, any_direction_of(1), 0, 0);
}
