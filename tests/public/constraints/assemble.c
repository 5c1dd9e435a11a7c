#include "constraints/system.h"
#include "grader/suite.h"

#include <stdio.h>

enum {
    SIZE = 8
};

static const double mass[] = {2, 3, 5}, rhs[] = {-21, -22};
static const Vec2 force[] = {{11, 12}, {13, 14}, {15, 16}};
static const ConstraintRow rows[] = {
    {2, {2, 0}, 91, {{0.1, 0.2}, {0.3, 0.4}}, 92},
    {1, {1, 0}, 93, {{0.5, 0.6}, {NAN, NAN}}, 94}};

/* clang-format off */
static const double want_A[SIZE][SIZE] = {
    {2,   0,   0,   0,   0,   0,   0.3, 0  },
    {0,   2,   0,   0,   0,   0,   0.4, 0  },
    {0,   0,   3,   0,   0,   0,   0,   0.5},
    {0,   0,   0,   3,   0,   0,   0,   0.6},
    {0,   0,   0,   0,   5,   0,   0.1, 0  },
    {0,   0,   0,   0,   0,   5,   0.2, 0  },
    {0.3, 0.4, 0,   0,   0.1, 0.2, 0,   0  },
    {0,   0,   0.5, 0.6, 0,   0,   0,   0  }};
/* clang-format on */
static const double want_y[SIZE] = {11, 12, 13, 14, 15, 16, -21, -22};

static double A[SIZE][SIZE], y[SIZE];

static void assemble(int m, double rubbish)
{
    size_t size = 6 + (size_t)m;
    gsl_matrix *matrix = gsl_matrix_alloc(size, size);
    gsl_vector *vector = gsl_vector_alloc(size);
    gsl_matrix_set_all(matrix, rubbish);
    gsl_vector_set_all(vector, rubbish);
    given("masses 2, 3 and 5, forces (11, 12), (13, 14) and (15, 16), %s",
          m ? "r = (-21, -22), row 0 on particles 2 and 0 with J = (0.1, 0.2) "
              "and (0.3, 0.4), row 1 on particle 1 with J = (0.5, 0.6)"
            : "and no rows");
    expect_ok(system_assemble(&(System){3, m, mass, force, rows, rhs}, matrix,
                              vector));
    for (size_t i = 0; i < size; i++) {
        y[i] = gsl_vector_get(vector, i);
        for (size_t j = 0; j < size; j++)
            A[i][j] = gsl_matrix_get(matrix, i, j);
    }
    gsl_matrix_free(matrix);
    gsl_vector_free(vector);
}

static void expect_block(int top, int bottom, int left, int right,
                         const char *advice)
{
    for (int i = top; i < bottom; i++) {
        for (int j = left; j < right; j++) {
            char name[32];
            snprintf(name, sizeof name, "A[%d][%d]", i, j);
            suspect(isnan(A[i][j]), "You read J[1] of a row whose count is 1. "
                                    "It holds rubbish.");
            expect_near(name, A[i][j], want_A[i][j], 1e-12, advice);
        }
    }
}

static void expect_y(int first, int end, const char *advice)
{
    for (int i = first; i < end; i++) {
        char name[32];
        snprintf(name, sizeof name, "y[%d]", i);
        expect_near(name, y[i], want_y[i], 1e-12, advice);
    }
}

static const char *mass_advice(void)
{
    if (A[0][0] == 2 && A[1][1] == 3)
        return "The masses are laid out unlike the state. The order is x0, "
               "y0, x1, y1, so each mass appears twice running.";
    if (A[3][0] == 0.3 || A[0][3] == 0.3)
        return "A constraint's row has landed among the masses. There are 2n "
               "coordinates before the first constraint.";
    if (A[0][0] == 0.5)
        return "These are the reciprocals of the masses. This system has M "
               "itself.";
    if (A[0][0] == A[2][2])
        return "Every particle has the same mass here. Use system->mass.";
    return "The mass block is wrong.";
}

GRADED_TEST(masses, 3)
{
    assemble(2, 0);
    expect_block(0, 6, 0, 6, mass_advice());
}

GRADED_TEST(jacobian, 3)
{
    assemble(2, 0);
    expect_block(6, 8, 0, 6,
                 A[6][0] == 0.1 ? "A row's entries are in the wrong columns. "
                                  "Entry k belongs to particle[k], whatever "
                                  "its place in the row."
                                : "The block J, at the lower left, is wrong.");
}

GRADED_TEST(transpose, 3)
{
    assemble(2, 0);
    const char *advice = "The block at the upper right must mirror J.";
    if (A[0][6] == 0 && A[6][0] != 0)
        advice = "The transpose of J is missing, so the constraints would "
                 "exert no force.";
    if (A[0][6] == -0.3)
        advice = "The transpose of J has the wrong sign. The minus belongs to "
                 "the force, and vanishes when that moves to the left side.";
    expect_block(0, 6, 6, 8, advice);
}

GRADED_TEST(right_side, 3)
{
    assemble(2, 0);
    expect_y(0, 6,
             y[0] == 5.5 ? "The top of y holds forces, not accelerations: the "
                           "masses are already in the matrix."
                         : "The top of y must hold the forces, in the order "
                           "x0, y0, x1, y1.");
    expect_y(6, 8,
             y[6] == 0 ? "The bottom of y is never set, so the constraints "
                         "would ask for nothing."
                       : "The bottom of y must hold system->rhs, just as it "
                         "is.");
}

GRADED_TEST(over_rubbish, 2)
{
    const char *advice =
        "An entry still shows what was there before, or is "
        "wrong. The zeros must be written too, and m may be 0.";
    for (int m = 2; m >= 0; m -= 2) {
        assemble(m, 77);
        given("A and y full of 77 on entry, 3 particles and %d rows", m);
        expect_block(0, 6 + m, 0, 6 + m, advice);
        expect_y(0, 6 + m, advice);
    }
}
