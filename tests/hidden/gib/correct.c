#include "gib/heap.h"
#include "random.h"

GRADED_TEST(amount, 3)
{
    for (int trial = 0; trial < 20; trial++) {
        double V = any(1, 9), travel = any(0, 0.3), D = any(0.1, 0.4), A = NAN;
        expect_ok(correct_amount(V, travel, D, &A));
        expect_near("w", A / (V + A), fmin(travel / D, MOST_BLEND), 1e-11,
                    "The amount is wrong.");
    }
}

/* The result is a blend of three fields of one volume. */
static void check(double first_high, double second_high, double second_amount)
{
    Grid grid = pan_of(PAN_SKILLET, 17);
    double *h = any_field(&grid, -0.02, 0.03), *want = filled(&grid, 0);
    double *T = any_field(&grid, -0.1, first_high);
    double *E = any_field(&grid, -0.1, second_high), V = volume_of(&grid, h);
    Deposit a = {T, volume_of(&grid, T), 0.7 * V};
    Deposit b = {E, volume_of(&grid, E), second_amount * V};
    double wa = a.volume > 0 ? 0.7 : 0, wb = b.volume > 0 ? second_amount : 0;
    for (int k = 0; k < 17 * 17; k++)
        want[k] = (h[k] + (wa > 0 ? wa * T[k] * V / a.volume : 0) +
                   (wb > 0 ? wb * E[k] * V / b.volume : 0)) /
                  (1 + wa + wb);
    expect_ok(correct_volume(&grid, V, a, b, h));
    expect_field(&grid, h, want, "The corrected field is wrong.");
}

GRADED_TEST(one_deposit, 4)
{
    check(0.05, 0.2, 0);
}

GRADED_TEST(two_deposits, 3)
{
    check(0.05, 0.2, 1.9);
}

GRADED_TEST(empty, 2)
{
    check(0, 0.2, 0.4);
    check(0.05, 0, 0.4);
    Grid grid = pan_of(PAN_WOK, 9);
    double *h = filled(&grid, 0), *T = filled(&grid, 0.01);
    Deposit deposit = {T, volume_of(&grid, T), 0};
    expect_ok(correct_volume(&grid, 0, deposit, deposit, h));
    expect_field(&grid, h, filled(&grid, 0), "An empty pan stays empty.");
}
