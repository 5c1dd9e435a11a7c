#include "fields.h"
#include "gib/heap.h"

static Measure measured(const Grid *grid, const double *h)
{
    Measure measure = {NAN, {NAN, NAN}};
    expect_ok(measure_field(grid, h, &measure));
    return measure;
}

static Measure two_columns(void)
{
    Grid grid = box(4, 0.5);
    double *h = filled(&grid, 0);
    CELL(h, 3, 1) = 6;
    CELL(h, 1, 2) = 2;
    given("cells 0.5 wide, and depths of 6 at (x, z) = (0.75, -0.25) and 2 at "
          "(-0.25, 0.25)");
    return measured(&grid, h);
}

GRADED_TEST(volume, 3)
{
    double V = two_columns().volume;
    suspect(near(V, 8, 1e-9), "A sum of depths is not yet a volume: each "
                              "column stands on the area of a cell.");
    suspect(near(V, 4, 1e-9), "A cell's area is its width squared.");
    expect_near("the volume", V, 2, 1e-12, "The volume is wrong.");

    Grid grid = wok();
    given("a wok of 21 cells, each 1 wide and 2 deep");
    V = measured(&grid, filled(&grid, 2)).volume;
    suspect(near(V, 42 + total(&grid, grid.floor), 1e-9) ||
                near(V, 42 - total(&grid, grid.floor), 1e-9),
            "The floor plays no part: h is already a depth above it.");
    expect_near("the volume", V, 42, 1e-12,
                "Some cells are missed. Each row has a span of its own.");
}

GRADED_TEST(centroid, 3)
{
    Vec2 c = two_columns().centroid;
    suspect(near_vec2(c, vec2(-0.125, 0.5), 1e-9),
            "x and z are swapped. Along a row it is x that changes.");
    suspect(near_vec2(c, vec2(2, -0.5), 1e-9),
            "The moment lacks the cell's area, but the volume that you divide "
            "it by has it. Both need it, or neither.");
    suspect(near_vec2(c, vec2(0.25, 0), 1e-9),
            "Every cell that holds anything counts alike. Weigh each by its "
            "depth.");
    suspect(near_vec2(c, vec2(2.5, 1.25), 1e-9) ||
                near_vec2(c, vec2(1.25, 0.625), 1e-9),
            "The indices are not the coordinates: those are in grid->at.");
    expect_vec2("the centroid", c, vec2(0.5, -0.125), 1e-12,
                "The centroid is wrong.");
}

GRADED_TEST(nearly_empty, 2)
{
    Grid grid = box(4, 0.5);
    double *h = filled(&grid, 0);
    given("an empty pan");
    Measure m = measured(&grid, h);
    suspect(isnan(m.centroid.x), "An empty field has no volume to divide by. "
                                 "Set its centroid to the origin.");
    expect_vec2("the centroid", m.centroid, vec2(0, 0), 0,
                "An empty field has its centroid at the origin.");
    expect_near("the volume", m.volume, 0, 0, "An empty field has no volume.");

    CELL(h, 0, 3) = 1e-20;
    given("a depth of 1e-20 at (-0.75, 0.75)");
    expect_vec2("the centroid", measured(&grid, h).centroid, vec2(-0.75, 0.75),
                1e-12, "A speck still has a place. Only zero is empty.");
}
