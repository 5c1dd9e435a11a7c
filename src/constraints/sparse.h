/* Tangled from chapters/1-constraints/14-sparse.nw.
 * Edit the chapter, not this file. */
#ifndef CONSTRAINTS_SPARSE_H
#define CONSTRAINTS_SPARSE_H

#include "constraints/reduced.h"

typedef struct {
    int first, end; /* its entries are first to end - 1 */
    double pivot;   /* its diagonal entry */
} Column;

typedef struct {
    int *order;      /* the rows, in the order of elimination */
    Column *columns; /* one for each row */
    int *below;      /* each entry's row; a column's are in that order too */
    double *value;   /* each entry's value, which becomes its ratio */
} Sparse;

enum {
    SPARSE_LIMIT = 50000000 /* entries, fill included */
};

/* Orders the rows and makes room for the fill. Of the system it reads only the
 * sizes, and the counts and particles of the rows. Returns NULL if the matrix
 * would have more than SPARSE_LIMIT entries. */
Factor *sparse_plan(Pool *pool, const System *system, const double *w);

void sparse_factor(Factor *factor, const System *system);
void sparse_substitute(const Factor *factor, double *y);

#endif
