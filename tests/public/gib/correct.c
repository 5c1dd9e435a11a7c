#include "fields.h"
#include "gib/heap.h"

static double amount_for(double travel)
{
    double amount = NAN;
    given("a volume of 6, a distance of 4 and a travel of %g", travel);
    expect_ok(correct_amount(6, travel, 4, &amount));
    return amount;
}

GRADED_TEST(amount, 3)
{
    double amount = amount_for(1);
    suspect(near(amount, 1.5, 1e-9),
            "The correction shrinks what is added too, so this falls short. w "
            "is the added share of the sum, and not of the heap.");
    expect_near("the amount", amount, 2, 1e-12, "The amount is wrong.");
    expect_near("the amount", amount_for(5), 594, 1e-9,
                "The heap would pass the deposit. Keep w at most MOST_BLEND.");
}

/* Each of these is a field of 2 by 2 cells, with an area of 0.25 each. */
static const double right[] = {0, 4, 0, 0}, below[] = {0, 0, 8, 16};
static const double nothing[] = {0, 0, 0, 0};

static void correct(double *h, Deposit first, Deposit second)
{
    Grid grid = box(2, 0.5);
    double volume = (h[0] + h[1] + h[2] + h[3]) / 4;
    expect_ok(correct_volume(&grid, volume, first, second, h));
}

GRADED_TEST(one_deposit, 4)
{
    double h[] = {8, 0, 0, 0};
    given("h = (8, 0, 0, 0) of volume 2, and an amount 6 of the shape "
          "(0, 4, 0, 0) of volume 1");
    correct(h, (Deposit){right, 1, 6}, (Deposit){below, 6, 0});
    suspect(h[0] == 8,
            "The old heap must shrink to make up for what is added.");
    suspect(near(h[0], 16.0 / 3, 1e-9),
            "You correct for the shape's own volume. What was added is the "
            "amount.");
    expect_near("h[0]", h[0], 2, 1e-12, "The scale is wrong.");
    suspect(near(h[1], 24, 1e-9),
            "Only the old heap is scaled. Add first, and scale the sum.");
    expect_near("h[1]", h[1], 6, 1e-12, "The deposit is wrong.");
}

GRADED_TEST(two_deposits, 3)
{
    double h[] = {8, 0, 0, 0};
    given("h = (8, 0, 0, 0) of volume 2, an amount 3 of (0, 4, 0, 0) of volume "
          "1, and an amount 3 of (0, 0, 8, 16) of volume 6");
    correct(h, (Deposit){right, 1, 3}, (Deposit){below, 6, 3});
    suspect(near(h[0], 1.28, 1e-9),
            "You correct after each deposit, which shrinks the first twice. "
            "Add both, and correct once.");
    expect_near("h[0]", h[0], 2, 1e-12, "Both amounts count in the scale.");
    suspect(near(h[3], 12, 1e-9),
            "The amount is a volume, not a factor. Divide the shape by its own "
            "volume.");
    expect_near("h[3]", h[3], 2, 1e-12, "The second deposit is wrong.");
    expect_near("h[1]", h[1], 3, 1e-12, "The first deposit is wrong.");
}

GRADED_TEST(empty, 2)
{
    double h[] = {8, 0, 0, 0}, bare[] = {0, 0, 0, 0};
    given("h = (8, 0, 0, 0), and two shapes of no volume, with amounts of 5");
    correct(h, (Deposit){nothing, 0, 5}, (Deposit){nothing, 0, 5});
    suspect(isnan(h[0]), "You divide by the volume of an empty shape.");
    expect_near("h[0]", h[0], 8, 1e-12,
                "An empty shape adds nothing, so its amount must not count.");
    given("an empty pan, and amounts of 0");
    correct(bare, (Deposit){right, 1, 0}, (Deposit){below, 6, 0});
    suspect(isnan(bare[1]), "In an empty pan the scale is zero over zero.");
    expect_near("h[1]", bare[1], 0, 0, "An empty pan stays empty.");
}
