/* Tangled from chapters/1-constraints/13-reduced.nw.
 * Edit the chapter, not this file. */
#include "constraints/reduced.h"

static void factor_dense(Factor *factor, const System *system)
{
    const ConstraintRow *rows = system->rows;
    const double *w = factor->w;
    double **K = factor->matrix, *inverse = factor->inverse;
    int m = factor->m;
    for (int p = 0; p < m; p++)
        for (int q = 0; q <= p; q++)
            K[p][q] = reduced_entry(&rows[p], &rows[q], w);
    for (int k = 0; k < m; k++) {
        /* Eliminate row k from all the later rows. */
        double original = reduced_entry(&rows[k], &rows[k], w);
        inverse[k] = reduced_invert(factor, K[k][k], original);
        for (int i = k + 1; i < m; i++) {
            K[k][i] = K[i][k] * inverse[k];
            for (int j = k + 1; j <= i; j++)
                K[i][j] -= K[k][i] * K[j][k];
        }
    }
}

static void substitute_dense(const Factor *factor, double *y)
{
    double **K = factor->matrix, *inverse = factor->inverse;
    int m = factor->m;
    /* Substitute forward, then backward. */
    for (int k = 0; k < m; k++)
        for (int i = k + 1; i < m; i++)
            y[i] -= K[k][i] * y[k];
    for (int k = m - 1; k >= 0; k--) {
        y[k] *= inverse[k];
        for (int i = k + 1; i < m; i++)
            y[k] -= K[k][i] * y[i];
    }
}

Factor *dense_plan(Pool *pool, int n, int m, const double *w)
{
    double **K = POOL_NEW(pool, double *, m);
    for (int j = 0; j < m; j++)
        K[j] = POOL_NEW(pool, double, m);
    Factor *factor = reduced_prepare(pool, n, m, w);
    factor->factor = factor_dense;
    factor->substitute = substitute_dense;
    factor->matrix = K;
    return factor;
}
