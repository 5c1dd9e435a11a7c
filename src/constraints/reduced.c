/* Tangled from chapters/1-constraints/13-reduced.nw.
 * Edit the chapter, not this file. */
#include "constraints/reduced.h"

Factor *reduced_prepare(Pool *pool, int m, const double *w)
{
    Factor *factor = POOL_NEW(pool, Factor, 1);
    *factor = (Factor){.m = m, .w = w, .inverse = POOL_NEW(pool, double, m)};
    for (int i = 0; i < MOST_STRESSES; i++)
        factor->stresses[i] = POOL_NEW(pool, double, m);
    return factor;
}

static double dot(const double *a, const double *b, int m)
{
    double sum = 0;
    for (int j = 0; j < m; j++)
        sum += a[j] * b[j];
    return sum;
}

static void remove_stresses(const Factor *factor, int count, double *y)
{
    for (int i = 0; i < count; i++) {
        const double *s = factor->stresses[i];
        double along = dot(s, y, factor->m);
        for (int j = 0; j < factor->m; j++)
            y[j] -= along * s[j];
    }
}

static void find_stress(const Factor *factor, int i)
{
    int m = factor->m;
    double *s = factor->stresses[i];
    for (int j = 0; j < m; j++)
        s[j] = j == factor->weak[i];
    for (int round = 0; round < 2; round++) {
        /* Magnify self-stress i, and keep it apart from the others. */
        factor->substitute(factor, s);
        remove_stresses(factor, i, s);
        double scale = 1 / sqrt(dot(s, s, m));
        for (int j = 0; j < m; j++)
            s[j] *= scale;
    }
}

void reduced_solve(Factor *factor, const System *system, double eps,
                   Answer *answer)
{
    const ConstraintRow *rows = system->rows;
    const double *w = factor->w;
    double *lambda = answer->lambda;
    Vec2 *a = answer->a;
    factor->eps = eps;
    factor->weak_count = 0;
    factor->factor(factor, system);
    answer->rank = 2 * system->n + system->m - factor->weak_count;
    int count = 0;
    while (count < factor->weak_count && count < MOST_STRESSES)
        find_stress(factor, count++);

    /* The right side, J W f - r. */
    for (int i = 0; i < system->n; i++)
        a[i] = vec2_scale(w[i], system->force[i]);
    for (int j = 0; j < system->m; j++) {
        double sum = -system->rhs[j];
        for (int k = 0; k < rows[j].count; k++)
            sum += vec2_dot(rows[j].J[k], a[rows[j].particle[k]]);
        lambda[j] = sum;
    }

    /* Solve without the self-stresses. */
    remove_stresses(factor, count, lambda);
    factor->substitute(factor, lambda);
    remove_stresses(factor, count, lambda);

    /* The accelerations, W f - W J^T lambda. */
    for (int j = 0; j < system->m; j++) {
        for (int k = 0; k < rows[j].count; k++) {
            int i = rows[j].particle[k];
            a[i] = vec2_add_scaled(a[i], -w[i] * lambda[j], rows[j].J[k]);
        }
    }
}
