#include "fields.h"
#include "gib/heap.h"

#define STALE 77.0

static double *built(const Grid *grid, Bank bank, double rough)
{
    double *T = filled(grid, STALE);
    bank.rough = filled(grid, rough);
    expect_ok(surface_build(grid, &bank, T));
    return T;
}

/* The depth at (x, z), which are whole numbers from -5 to 5, in a flat pan. */
static double depth_at(int x, int z, Vec2 u, double bend, double rough)
{
    Grid grid = box(11, 1);
    given("u = (%g, %g), L = 5, a = 5, b = 10, bend = %g and rough = %g, at "
          "(x, z) = (%d, %d)",
          u.x, u.y, bend, rough, x, z);
    double *T = built(&grid, (Bank){u, 5, 5, 10, bend}, rough);
    return CELL(T, x + 5, z + 5);
}

static const Vec2 east = {1, 0};

GRADED_TEST(ellipse, 4)
{
    double T = depth_at(2, 1, east, 0, 1);
    suspect(near(T, 6.4, 1e-9), "That is a parabola. An ellipse has a root.");
    suspect(near(T, 10 * sqrt(0.84), 1e-9),
            "You measure s from the center. It is the distance from the wall.");
    suspect(near(T, 0, 1e-9) || T == STALE,
            "The bank is not at the wall that the heap moves toward.");
    suspect(near(T, STALE + 8, 1e-9), "Set each cell; do not add to it.");
    expect_near("T", T, 8, 1e-12, "The bank's height is wrong.");
    expect_near("T", depth_at(5, -3, east, 0, 1), 10, 1e-12,
                "At the wall the bank has its full height.");
    T = depth_at(-2, 0, east, 0, 1);
    suspect(T == STALE, "Beyond the bank's foot the last step's surface is "
                        "still there. Set those cells to zero.");
    suspect(isnan(T), "Beyond the bank's foot you take the root of a negative "
                      "number.");
    expect_near("T", T, 0, 0, "Beyond its foot the bank has no depth.");
}

GRADED_TEST(any_direction, 3)
{
    expect_near("T", depth_at(3, -1, vec2(0, -1), 0, 1), 6, 1e-12,
                "The bank is right along x, but not along z. The .y of u goes "
                "with the coordinate of the row.");
    expect_near("T", depth_at(-2, 4, vec2(0.6, 0.8), 0, 1), 8, 1e-12,
                "How far a cell is along u is a dot product.");
}

GRADED_TEST(bent_and_rough, 4)
{
    double T = depth_at(1, -2, east, 0.25, 1);
    suspect(T < 6, "The bank bends the wrong way. Its ends reach back along "
                   "the wall, so s is less there.");
    expect_near("T", T, 8, 1e-12,
                "The bend goes with the square of the distance across u.");
    expect_near("T", depth_at(4, 4, east, 0.25, 1), 10, 1e-12,
                "The bend has made s negative here, and the bank falls again. "
                "Keep s at least zero.");
    expect_near("T", depth_at(3, 0, east, 0, 2), 6, 1e-12,
                "The roughness multiplies s, and not the height.");

    Grid grid = box(11, 1);
    double *field = filled(&grid, STALE);
    double *rough = filled(&grid, 1);
    CELL(rough, 8, 5) = 2;
    given("u = (1, 0), L = 5, a = 5, b = 10, and rough = 2 at (3, 0) but 1 "
          "elsewhere");
    expect_ok(surface_build(&grid, &(Bank){east, 5, 5, 10, 0, rough}, field));
    expect_near("T", CELL(field, 8, 5), 6, 1e-12,
                "Each cell has a roughness of its own. Index it by row and "
                "column, as you do T.");
}

GRADED_TEST(on_the_floor, 3)
{
    Grid grid = wok();
    double *T = built(&grid, (Bank){east, 3, 5, 5, 0}, 1);
    given("a floor that is 1 high, under a top that is 4 high");
    suspect(near(CELL(T, 2, 3), 4, 1e-9) || near(CELL(T, 2, 3), 5, 1e-9),
            "T is a depth: what is between the floor and the top.");
    expect_near("T", CELL(T, 2, 3), 3, 1e-12, "The depth is wrong.");
    given("a floor that is 5 high, under a top that is 3 high");
    expect_near("T", CELL(T, 1, 0), 0, 0,
                "Where the floor is above the top there is nothing, and never "
                "a negative depth.");
    given("a corner cell, which is outside the round pan");
    expect_near("T", CELL(T, 4, 4), 0, 0,
                "You write outside the pan. Keep to each row's span.");
}
