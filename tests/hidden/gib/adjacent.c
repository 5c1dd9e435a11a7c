#include "gib/heap.h"
#include "random.h"

/* From any cell to any other; it is zero unless they are neighbors. */
static double excess(const Grid *grid, const Shedding *rule, const double *h,
                     int from, int to)
{
    Vec2 d = vec2_sub(center(grid, to), center(grid, from));
    if (!inside(grid, to) || vec2_length(d) > 1.5 * grid->width)
        return 0;
    double drop = (grid->floor[from] + h[from]) - (grid->floor[to] + h[to]);
    return fmax(0, drop + vec2_dot(rule->lean, d) -
                       rule->steepest * vec2_length(d));
}

static void check(const Grid *grid, Shedding rule, const double *h)
{
    int cells = grid->n * grid->n;
    double *next = copy_of(grid, h), *want = copy_of(grid, h);
    double most = 0, moved = NAN;
    for (int k = 0; k < cells; k++) {
        double sum = 0, count = 0;
        for (int to = 0; to < cells; to++) {
            sum += excess(grid, &rule, h, k, to);
            count += excess(grid, &rule, h, k, to) > 0;
        }
        double shed = count > 0 ? fmin(h[k], rule.rate * sum / count) : 0;
        for (int to = 0; to < cells && shed > 0; to++)
            want[to] += shed * excess(grid, &rule, h, k, to) / sum;
        want[k] -= shed;
        most = fmax(most, shed);
    }
    expect_ok(adjacent_pass(grid, &rule, h, next, &moved));
    expect_field(grid, next, want, "The pass is wrong.");
    expect_near("moved", moved, most, 1e-11, "The greatest depth is wrong.");
}

GRADED_TEST(one_neighbor, 4)
{
    Grid grid = box(2, 0.3);
    check(&grid, (Shedding){0.7, {0, 0}, 0.4},
          (double[]){0.8, 0.8, 0.65, 0.95});
}

GRADED_TEST(eight_neighbors, 4)
{
    Grid grid = pan_of(PAN_BOX, 10);
    check(&grid, (Shedding){0.6, {0, 0}, 0.3}, any_field(&grid, 0.01, 0.09));
}

GRADED_TEST(leaning, 2)
{
    Grid grid = pan_of(PAN_BOX, 9);
    check(&grid, (Shedding){0.6, any_direction_of(0.9), 0.5},
          any_field(&grid, 0.04, 0.07));
}

GRADED_TEST(walls, 2)
{
    Grid grid = pan_of(PAN_SKILLET, 13);
    check(&grid, (Shedding){0.3, {0, 0}, 0.9}, any_field(&grid, -0.01, 0.015));
}
