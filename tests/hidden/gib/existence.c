#include "gib/heap.h"
#include "random.h"

/* The threshold is set to `ratio` times the true share. */
static void check_loose(double ratio)
{
    Grid grid = pan_of(PAN_SKILLET, 22);
    for (int trial = 0; trial < 10; trial++) {
        double *h = any_field(&grid, -0.02, 0.03), line = any(-0.1, 0.1);
        double share = 0, loose = NAN, sum = total(&grid, h);
        Vec2 u = any_direction_of(1);
        for (int k = 0; k < 22 * 22; k++)
            share += vec2_dot(center(&grid, k), u) < line ? h[k] / sum : 0;
        expect_ok(existence_loose(&grid, h, volume_of(&grid, h), u, line,
                                  ratio * share, &loose));
        expect_near("loose", loose, ratio < 1 ? share : 0, 1e-11,
                    "The loose share is wrong.");
    }
}

GRADED_TEST(loose, 3)
{
    check_loose(0);
}

GRADED_TEST(threshold, 3)
{
    check_loose(0.99);
    check_loose(1.01);
}

static void check_scatter(PanShape shape, double roughness, double stale)
{
    Grid grid = pan_of(shape, 20);
    for (int trial = 0; trial < 10; trial++) {
        double *h = any_field(&grid, -0.02, 0.03), *E = filled(&grid, stale);
        double *luck = any_field(&grid, 1 - roughness, 1 + roughness);
        double *want = filled(&grid, 0);
        Vec2 d = any_direction_of(0.005 + 0.04 * trial);
        Vec2 e = any_direction_of(0.01);
        for (int k = 0; k < 20 * 20; k++) {
            Vec2 p = vec2_sub(center(&grid, k), d);
            want[k] = luck[k] / 2 *
                      (grid_sample(&grid, h, vec2_add(p, e)) +
                       grid_sample(&grid, h, vec2_sub(p, e)));
        }
        expect_ok(existence_scatter(&grid, h, d, e, luck, E));
        expect_field(&grid, E, want, "The scattered heights are wrong.");
    }
}

GRADED_TEST(scatters_ahead, 5)
{
    check_scatter(PAN_BOX, 0, 0);
}

GRADED_TEST(luck, 3)
{
    check_scatter(PAN_SKILLET, 0.4, 3);
}
