/* Tangled from chapters/1-constraints/14-sparse.nw.
 * Edit the chapter, not this file. */
#include "constraints/sparse.h"

void sparse_factor(Factor *factor, const System *system)
{
    const Sparse *K = factor->matrix;
    const ConstraintRow *rows = system->rows;
    const int *below = K->below;
    Column *columns = K->columns;
    double *value = K->value, *inverse = factor->inverse;

    /* Until a row's turn, inverse holds its first pivot. */
    for (int k = 0; k < factor->m; k++) {
        inverse[k] = reduced_entry(&rows[k], &rows[k], factor->w);
        columns[k].pivot = inverse[k];
        for (int e = columns[k].first; e < columns[k].end; e++)
            value[e] = reduced_entry(&rows[k], &rows[below[e]], factor->w);
    }

    for (int turn = 0; turn < factor->m; turn++) {
        int k = K->order[turn];
        double reciprocal =
            reduced_invert(factor, k, columns[k].pivot, inverse[k]);
        inverse[k] = reciprocal;
        /* Eliminate row k from its neighbors. */
        for (int e = columns[k].first; e < columns[k].end; e++) {
            Column *neighbor = &columns[below[e]];
            double ratio = value[e] * reciprocal;
            neighbor->pivot -= value[e] * value[e] * reciprocal;
            /* Update the entries that join it to the later neighbors. */
            for (int f = e + 1, g = neighbor->first; f < columns[k].end; f++, g++) {
                while (below[g] != below[f])
                    g++;
                value[g] -= ratio * value[f];
            }
            value[e] = ratio;
        }
    }
}

void sparse_substitute(const Factor *factor, double *y)
{
    const Sparse *K = factor->matrix;
    const Column *columns = K->columns;
    for (int turn = 0; turn < factor->m; turn++) {
        int k = K->order[turn];
        double known = y[k];
        for (int e = columns[k].first; e < columns[k].end; e++)
            y[K->below[e]] -= K->value[e] * known;
    }
    for (int turn = factor->m - 1; turn >= 0; turn--) {
        int k = K->order[turn];
        double lambda = y[k] * factor->inverse[k];
        for (int e = columns[k].first; e < columns[k].end; e++)
            lambda -= K->value[e] * y[K->below[e]];
        y[k] = lambda;
    }
}
