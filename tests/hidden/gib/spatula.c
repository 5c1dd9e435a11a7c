#include "gib/tools.h"
#include "random.h"

/* If `all` is false, only the cells behind the blade are compared. */
static void check(Vec2 blade, Vec2 u, bool all)
{
    Grid grid = pan_of(PAN_SKILLET, 31);
    double *h = any_field(&grid, 0, 0.03), *want = copy_of(&grid, h);
    double *weights = filled(&grid, 0), *before = copy_of(&grid, h);
    Stroke stroke = {blade, u, 0.025, 0.032, 0.04};
    for (int k = 0; k < 31 * 31; k++) {
        Vec2 r = vec2_sub(center(&grid, k), blade);
        double s = vec2_dot(r, u), q = r.x * u.y - r.y * u.x;
        if (s > 0 && inside(&grid, k))
            weights[k] = fmax(0, 1 - pow(s / 0.04, 2) - pow(q / 0.072, 2));
        else if (s <= 0 && s >= -0.025 && fabs(q) <= 0.032)
            want[k] = 0;
    }
    double taken = total(&grid, h) - total(&grid, want);
    double sum = total(&grid, weights);
    expect_ok(spatula_push(&grid, &stroke, h));
    for (int k = 0; k < 31 * 31; k++)
        if (all || weights[k] == 0)
            expect_near("a cell", h[k],
                        sum > 0 ? want[k] + taken * weights[k] / sum
                                : before[k],
                        1e-10, "The stroke leaves the wrong depths.");
}

GRADED_TEST(clears, 3)
{
    for (int trial = 0; trial < 5; trial++)
        check(vec2(0.03, 0.011 * trial), any_direction_of(1), false);
}

GRADED_TEST(heaps_up, 3)
{
    for (int trial = 0; trial < 5; trial++)
        check(vec2(0.04, 0.011 * trial), any_direction_of(1), true);
}

GRADED_TEST(against_the_wall, 2)
{
    Vec2 u = any_direction_of(1);
    check(vec2_scale(0.125, u), u, true);
    check(vec2_scale(0.15, u), u, true);
}
