#include "constraints/system.h"
#include "inputs.h"

enum {
    N = 5,
    TOP = 2 * N,
    M = 6,
    SIZE = TOP + M
};

static double mass[N], rhs[M];
static Vec2 force[N];
static ConstraintRow rows[M] = {{1, {4, 0}}, {2, {0, 3}}, {2, {4, 1}},
                                {1, {0, 2}}, {2, {3, 2}}, {1, {4, 1}}};
static double A[SIZE][SIZE], y[SIZE];

static double component(Vec2 v, int index)
{
    return index % 2 ? v.y : v.x;
}

/* Finds what belongs in one place, where an answer finds a place for each. */
static double entry(int i, int j)
{
    int low = i < j ? i : j, high = i + j - low;
    if (high < TOP)
        return i == j ? mass[i / 2] : 0;
    const ConstraintRow *row = &rows[high - TOP];
    for (int k = 0; k < row->count; k++)
        if (row->particle[k] == low / 2)
            return component(row->J[k], low);
    return 0;
}

static void assemble(int m, double rubbish)
{
    for (int i = 0; i < N; i++) {
        mass[i] = between(0.1, 7);
        force[i] = any_vec2();
    }
    for (int j = 0; j < m; j++) {
        rhs[j] = between(-9, 9);
        rows[j].J[0] = any_vec2();
        rows[j].J[1] = rows[j].count == 2 ? any_vec2() : vec2(NAN, NAN);
    }
    size_t size = TOP + (size_t)m;
    gsl_matrix *matrix = gsl_matrix_alloc(size, size);
    gsl_vector *vector = gsl_vector_alloc(size);
    gsl_matrix_set_all(matrix, rubbish);
    gsl_vector_set_all(vector, rubbish);
    given("%d particles and %d rows", N, m);
    expect_ok(system_assemble(&(System){N, m, mass, force, rows, rhs}, matrix,
                              vector));
    gsl_matrix_view A_copy =
        gsl_matrix_view_array_with_tda(*A, size, size, SIZE);
    gsl_vector_view y_copy = gsl_vector_view_array(y, size);
    gsl_matrix_memcpy(&A_copy.matrix, matrix);
    gsl_vector_memcpy(&y_copy.vector, vector);
    gsl_matrix_free(matrix);
    gsl_vector_free(vector);
}

static void expect_block(int top, int bottom, int left, int right)
{
    for (int i = top; i < bottom; i++)
        for (int j = left; j < right; j++)
            expect_near("an entry", A[i][j], entry(i, j), 1e-12, "A is wrong.");
}

static void expect_y(int size)
{
    for (int i = 0; i < size; i++)
        expect_near("an entry", y[i],
                    i < TOP ? component(force[i / 2], i) : rhs[i - TOP], 1e-12,
                    "The right side is wrong.");
}

GRADED_TEST(masses, 3)
{
    assemble(M, 0);
    expect_block(0, TOP, 0, TOP);
}

GRADED_TEST(jacobian, 3)
{
    assemble(M, 0);
    expect_block(TOP, SIZE, 0, TOP);
}

GRADED_TEST(transpose, 3)
{
    assemble(M, 0);
    expect_block(0, TOP, TOP, SIZE);
}

GRADED_TEST(right_side, 3)
{
    assemble(M, 0);
    expect_y(SIZE);
}

GRADED_TEST(over_rubbish, 2)
{
    for (int m = 0; m <= M; m++) {
        assemble(m, NAN);
        expect_block(0, TOP + m, 0, TOP + m);
        expect_y(TOP + m);
    }
}
