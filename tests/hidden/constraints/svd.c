#include "../../public/constraints/solves.h"
#include "inputs.h"

/* An entry of the reflection in the plane at right angles to the unit w. */
static double reflection(const double *w, int i, int j)
{
    return (i == j) - 2 * w[i] * w[j];
}

static void fill_unit(double *w, int n)
{
    double square = 0;
    for (int i = 0; i < n; i++) {
        w[i] = between(-1, 1);
        square += w[i] * w[i];
    }
    for (int i = 0; i < n; i++)
        w[i] /= sqrt(square);
}

static double answer[MOST];

/* As in the public suite, only one test has a matrix that is not symmetric. */
static bool symmetric = true;

/* Builds A = U S V^T from two reflections, and y from a solution with a part
 * along every column of V. `answer` has only the first `kept` of those. */
static void solve_built(int n, const double *sigma, double eps, int kept)
{
    static double entries[MOST * MOST];
    double u[MOST], v[MOST], right[MOST] = {0};
    fill_unit(u, n);
    fill_unit(v, n);
    if (symmetric)
        memcpy(v, u, (size_t)n * sizeof *v);
    memset(entries, 0, sizeof entries);
    memset(answer, 0, sizeof answer);
    for (int k = 0; k < n; k++) {
        double part = between(1, 2);
        for (int i = 0; i < n; i++) {
            double image = sigma[k] * reflection(u, i, k);
            right[i] += part * image;
            answer[i] += k < kept ? part * reflection(v, i, k) : 0;
            for (int j = 0; j < n; j++)
                entries[i * n + j] += image * reflection(v, j, k);
        }
    }
    given("%d singular values from %g to %g, eps = %g", n, sigma[0],
          sigma[n - 1], eps);
    solve((size_t)n, entries, right, eps);
}

static void expect_solved(int n, const double *sigma, double eps, int kept)
{
    solve_built(n, sigma, eps, kept);
    expect_z(n, answer, "The solution is wrong.");
}

GRADED_TEST(regular, 2)
{
    symmetric = false;
    expect_solved(5, (double[]){9, 4, 3, 0.7, 0.2}, 1e-6, 5);
    expect_solved(1, (double[]){3}, 1e-6, 1);
}

GRADED_TEST(nearly_singular_pose, 3)
{
    expect_solved(6, (double[]){2, 1.5, 0.4, 1e-8, 1e-9, 1e-11}, 1e-6, 3);
}

GRADED_TEST(threshold_is_relative, 3)
{
    expect_solved(3, (double[]){4e-9, 1e-11, 1e-17}, 1e-6, 2);
    expect_solved(4, (double[]){3e7, 5e4, 2, 0.5}, 1e-6, 2);
}

GRADED_TEST(uses_the_given_eps, 2)
{
    const double sigma[] = {1, 0.3, 0.02, 5e-7};
    expect_solved(4, sigma, 0.5, 1);
    expect_solved(4, sigma, 0.03, 2);
    expect_solved(4, sigma, 1e-9, 4);
}

GRADED_TEST(large_system, 1)
{
    double sigma[90];
    for (int k = 0; k < COUNT_OF(sigma); k++)
        sigma[k] = 50.0 / (k + 1);
    expect_solved(COUNT_OF(sigma), sigma, 1e-6, COUNT_OF(sigma));
    expect_small_frame(COUNT_OF(sigma));
}

GRADED_TEST(reports_failure, 1)
{
    want = STATUS_NUMERICAL;
    solve_built(3, (double[]){5, 2, 1}, 1e-4, 3);
}

GRADED_TEST(counts_the_rank, 2)
{
    solve_built(5, (double[]){1, 0.5, 0.1, 1e-9, 1e-10}, 1e-6, 3);
    expect_near("rank", rank, 3, 0, "The rank counts the values kept.");
    solve_built(3, (double[]){0, 0, 0}, 0, 0);
    expect_near("rank", rank, 0, 0, "A value of zero never counts.");
}
