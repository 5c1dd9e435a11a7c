#include "fields.h"
#include "gib/heap.h"

#include <string.h>

static double moved;

static double *passed(const Grid *grid, Shedding rule, const double *h)
{
    double *next = filled(grid, 0);
    memcpy(next, h, sizeof *h * (size_t)grid_row(grid, grid->n));
    moved = 1e9;
    expect_ok(adjacent_pass(grid, &rule, h, next, &moved));
    return next;
}

GRADED_TEST(one_neighbor, 4)
{
    Grid grid = box(2, 2);
    double h[] = {10, 8, 9, 9};
    given("2 by 2 cells that are 2 wide, h = (10, 8, 9, 9), steepest = 0.5 and "
          "rate = 0.25");
    double *next = passed(&grid, (Shedding){0.5, {0, 0}, 0.25}, h);
    suspect(near(next[1], 8 + 0.25 / 8, 1e-9) ||
                near(next[1], 8 + 0.25 / 3, 1e-9),
            "The mean is over the neighbors that have an excess, and only one "
            "has.");
    suspect(next[1] > 8.25 + 1e-9,
            "Too much moves. The excess is the drop less what the slope allows "
            "over the distance, which is in meters and not in cells.");
    expect_near("next[1]", next[1], 8.25, 1e-12, "The depth shed is wrong.");
    expect_near("next[0]", next[0], 9.75, 1e-12,
                "What one cell gains, the other must lose.");
    suspect(moved >= 1e9, "*moved holds rubbish at first. Start it at zero.");
    expect_near("moved", moved, 0.25, 1e-12, "Report the depth that was shed.");
}

GRADED_TEST(eight_neighbors, 4)
{
    Grid grid = box(5, 1);
    double *h = filled(&grid, 0), straight = 3, diagonal = 4 - sqrt(2);
    CELL(h, 2, 2) = 4;
    given("a lone column of 4 on cells 1 wide, steepest = 1 and rate = 0.8");
    double *next = passed(&grid, (Shedding){1, {0, 0}, 0.8}, h);
    suspect(CELL(next, 3, 3) == 0,
            "Four neighbors build a pyramid. Take the diagonal ones too.");
    suspect(near(CELL(next, 1, 1), CELL(next, 1, 2), 1e-9),
            "A diagonal neighbor is farther off, so it is allowed a greater "
            "drop, and gets a smaller share.");
    suspect(near(CELL(next, 1, 1), 0.8 * diagonal, 1e-9),
            "Each neighbor gets the rate times its own excess, which can "
            "overshoot. The cell sheds the rate times the mean, in all.");
    expect_near("a diagonal neighbor", CELL(next, 1, 1), 0.1 * diagonal, 1e-12,
                "The shares go by the excesses.");
    expect_near("the column", CELL(next, 2, 2), 4 - 0.4 * (straight + diagonal),
                1e-12, "The column loses the rate times its mean excess.");

    CELL(h, 3, 2) = 1.1;
    given("a column of 4 beside one of 1.1, steepest = 1 and rate = 0.8");
    next = passed(&grid, (Shedding){1, {0, 0}, 0.8}, h);
    expect_near("the cell beyond them", CELL(next, 4, 2), 0.08 / 3, 1e-12,
                "A cell passes on what it got in this same pass, so the pile "
                "leans the way that the loop runs. Read only h.");
    expect_near("the sum of the depths", total(&grid, next), 5.1, 1e-12,
                "A cell that both receives and sheds must keep what it got. "
                "Subtract from next; do not assign to it.");
    expect_true(moved > 2 && moved < 2.4,
                "Report the greatest depth that one cell shed.",
                "expected moved = 2.12, got %g", moved);
}

GRADED_TEST(leaning, 2)
{
    Grid grid = box(3, 1);
    given("an even depth of 1 on cells 1 wide, steepest = 0.75, lean = (0, 1) "
          "and rate = 0.5");
    double *next =
        passed(&grid, (Shedding){0.75, {0, 1}, 0.5}, filled(&grid, 1));
    suspect(CELL(next, 1, 0) > 1, "The material climbs against the force. A "
                                  "lean toward a neighbor adds to the excess.");
    expect_near("the depth at the low side", CELL(next, 1, 2), 1.125, 1e-12,
                "The lean tilts the floor: it adds its dot product with the "
                "step to the neighbor.");
}

GRADED_TEST(walls, 2)
{
    Grid grid = wok();
    double *h = filled(&grid, 0);
    CELL(h, 4, 3) = 0.5;
    given("a depth of 0.5 high on a wok's steep wall, steepest = 1 and "
          "rate = 0.5");
    double *next = passed(&grid, (Shedding){1, {0, 0}, 0.5}, h);
    suspect(CELL(next, 4, 3) < 0, "A cell can shed no more than it holds.");
    expect_near("that depth", CELL(next, 4, 3), 0, 1e-12,
                "It should all slide off. Compare the tops, floor and all.");
    expect_near("the corner cell, outside the pan", CELL(next, 4, 4), 0, 0,
                "Material leaks through the wall. Ask grid_has about each "
                "neighbor.");
    expect_near("the sum of the depths", total(&grid, next), 0.5, 1e-12,
                "The neighbors must get just what the cell shed.");
}
