#include "solves.h"

static void solve_diagonal(double first, double second, double eps)
{
    given("A = diag(%g, %g), y = (%g, %g), eps = %g", first, second, 2 * first,
          3 * second, eps);
    solve(2, (double[]){first, 0, 0, second}, (double[]){2 * first, 3 * second},
          eps);
}

GRADED_TEST(regular, 2)
{
    given("A = ((2, 0, 0), (0, 2, -1), (0, -1, 0)), y = (0, -20, -9)");
    solve(3, (double[]){2, 0, 0, 0, 2, -1, 0, -1, 0}, (double[]){0, -20, -9},
          1e-6);
    suspect(z[1] == 0 && z[2] == 0,
            "Every singular value is dropped, so a chain would freeze. Drop "
            "only those below eps times the largest, and eps is tiny.");
    expect_near("z[1]", z[1], 9, 1e-9, "The solution is wrong.");
    expect_z(3, (double[]){0, 9, 38}, "The solution is wrong.");
    given("A = ((1, 2), (3, 4)), y = (5, 6)");
    solve(2, (double[]){1, 2, 3, 4}, (double[]){5, 6}, 1e-6);
    suspect(near(z[0], -1, 1e-7),
            "U and V are exchanged, so you solve with the transpose of A. "
            "After the decomposition, it is U that is in A's place.");
    expect_z(2, (double[]){-4, 4.5},
             "The solution is wrong for a matrix that is not symmetric.");
}

/* A unit mass that hangs a hair off the vertical, between a rod from above and
 * the bottom of a ring, is pushed sideways. It should simply go. */
GRADED_TEST(nearly_singular_pose, 3)
{
    const double tilt = 1e-5;
    given("a unit mass held by the nearly parallel rows (0, -1) and (1e-5, "
          "-1), f = (0.5, -1), r = (0, 0), eps = 1e-6");
    solve(4,
          (double[]){1, 0, 0, tilt, 0, 1, -1, -1, 0, -1, 0, 0, tilt, -1, 0, 0},
          (double[]){0.5, -1, 0, 0}, 1e-6);
    suspect(fabs(z[2]) > 1e3,
            "Nothing is truncated. Two almost equal constraints fight with "
            "huge forces, and a hanging chain locks or explodes.");
    expect_near("the sideways acceleration z[0]", z[0], 0.5, 1e-4,
                "The nearly singular system is solved wrongly.");
    expect_near("z[2]", z[2], 0.5, 1e-4,
                "The two rows should share the weight equally.");
}

GRADED_TEST(threshold_is_relative, 3)
{
    const char *advice = "The threshold must be eps times the largest singular "
                         "value, so that the units of A do not matter.";
    solve_diagonal(1e-8, 1e-10, 1e-6);
    suspect(
        z[0] == 0,
        "The singular values are compared with eps itself, so a small matrix "
        "loses them all. The test should be relative to the largest.");
    expect_z(2, (double[]){2, 3}, advice);
    solve_diagonal(1e8, 1, 1e-6);
    suspect(near(z[1], 3, 1e-9),
            "A singular value far below eps times the largest is kept.");
    expect_near("z[1]", z[1], 0, 1e-9, advice);
}

GRADED_TEST(uses_the_given_eps, 2)
{
    const char *advice = "A value of eps seems to be built in. The argument "
                         "must decide what is dropped.";
    solve_diagonal(1, 0.01, 0.1);
    expect_z(2, (double[]){2, 0}, advice);
    solve_diagonal(1, 1e-9, 1e-12);
    expect_z(2, (double[]){2, 3}, advice);
}

GRADED_TEST(large_system, 1)
{
    static double entries[MOST * MOST], right[MOST], answer[MOST];
    for (int i = 0; i < MOST; i++) {
        entries[i * MOST + i] = 2;
        right[i] = 2 * i;
        answer[i] = i;
    }
    given("A = 2 I with %d rows, y = (0, 2, 4, ...)", MOST);
    solve(MOST, entries, right, 1e-6);
    expect_small_frame(MOST);
    expect_z(MOST, answer,
             "The solution is wrong for a large system. Take the size from the "
             "arguments.");
}

GRADED_TEST(reports_failure, 1)
{
    want = STATUS_NUMERICAL;
    given("a decomposition that does not converge");
    solve(2, (double[]){1, 0, 0, 1}, (double[]){1, 1}, 1e-6);
}

GRADED_TEST(counts_the_rank, 2)
{
    solve_diagonal(2, 1, 1e-6);
    suspect(
        rank >= 1000,
        "The rank is never set, or is counted on from what was there before.");
    suspect(rank == 0, "The rank stays 0. Beware that *rank++ moves the "
                       "pointer; (*rank)++ adds one to the count.");
    expect_near("rank", rank, 2, 0, "The rank counts the values kept.");
    solve_diagonal(2, 1e-9, 1e-6);
    expect_near("rank", rank, 1, 0, "A value that is dropped does not count.");
    solve_diagonal(2, 0, 0);
    expect_near("rank", rank, 1, 0,
                "A singular value of exactly zero never counts, even when eps "
                "is zero.");
}
