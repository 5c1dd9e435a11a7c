/* Tangled from chapters/1-constraints/91-plan.nw.
 * Edit the chapter, not this file. */
#include "constraints/sparse.h"

#include <suitesparse/amd.h>
#include <suitesparse/ldl.h>

/* List k is items[start[k]] to items[start[k + 1] - 1]. */
typedef struct {
    int *start, *items;
} Lists;

static Lists rows_at_particles(Pool *pool, const System *system)
{
    const ConstraintRow *rows = system->rows;
    Lists at = {POOL_NEW(pool, int, system->n + 2),
                POOL_NEW(pool, int, 2 * system->m)};
    for (int j = 0; j < system->m; j++)
        for (int k = 0; k < rows[j].count; k++)
            at.start[rows[j].particle[k] + 2]++;
    for (int i = 0; i < system->n; i++)
        at.start[i + 2] += at.start[i + 1];
    for (int j = 0; j < system->m; j++)
        for (int k = 0; k < rows[j].count; k++)
            at.items[at.start[rows[j].particle[k] + 1]++] = j;
    return at;
}

/* A row is its own neighbor, and may be listed twice; SuiteSparse allows it. */
static Lists neighbors_of_rows(Pool *pool, const System *system)
{
    Lists at = rows_at_particles(pool, system);
    Lists graph = {POOL_NEW(pool, int, system->m + 1), POOL_NEW(pool, int, 1)};
    int count = 0;
    for (int j = 0; j < system->m; j++) {
        for (int k = 0; k < system->rows[j].count; k++) {
            int i = system->rows[j].particle[k];
            for (int e = at.start[i]; e < at.start[i + 1]; e++)
                POOL_PUSH(pool, graph.items, count, at.items[e]);
        }
        graph.start[j + 1] = count;
    }
    return graph;
}

/* LDL reveals where the fill goes by factoring a matrix, so it is given an
 * identity that has the graph's pattern. It numbers rows by their turns. */
static void find_fill(Sparse *K, int m, Pool *pool, Pool *scratch,
                      const Lists *graph)
{
    int *start = POOL_NEW(scratch, int, m + 1);
    int *parent = POOL_NEW(scratch, int, m), *sizes = POOL_NEW(scratch, int, m);
    int *flags = POOL_NEW(scratch, int, m), *turns = POOL_NEW(scratch, int, m);
    ldl_symbolic(m, graph->start, graph->items, start, parent, sizes, flags,
                 K->order, turns);
    K->below = POOL_NEW(pool, int, start[m]);
    K->value = POOL_NEW(pool, double, start[m]);

    double *identity = POOL_NEW(scratch, double, graph->start[m]);
    for (int j = 0; j < m; j++)
        for (int e = graph->start[j]; e < graph->start[j + 1]; e++)
            identity[e] = graph->items[e] == j;
    ldl_numeric(m, graph->start, graph->items, identity, start, parent, sizes,
                K->below, K->value, POOL_NEW(scratch, double, m),
                POOL_NEW(scratch, double, m), POOL_NEW(scratch, int, m), flags,
                K->order, turns);

    for (int e = 0; e < start[m]; e++)
        K->below[e] = K->order[K->below[e]];
    for (int turn = 0; turn < m; turn++)
        K->columns[K->order[turn]] = (Column){start[turn], start[turn + 1]};
}

Factor *sparse_plan(Pool *pool, const System *system, const double *w)
{
    Pool scratch = {0};
    Factor *factor = NULL;
    int m = system->m, *order = POOL_NEW(pool, int, m);
    Lists graph = neighbors_of_rows(&scratch, system);
    double facts[AMD_INFO];
    if (amd_order(m, graph.start, graph.items, order, NULL, facts) >= AMD_OK &&
        facts[AMD_LNZ] <= SPARSE_LIMIT) {
        Sparse *K = POOL_NEW(pool, Sparse, 1);
        K->order = order;
        K->columns = POOL_NEW(pool, Column, m);
        find_fill(K, m, pool, &scratch, &graph);
        factor = reduced_prepare(pool, m, w);
        factor->factor = sparse_factor;
        factor->substitute = sparse_substitute;
        factor->matrix = K;
    }
    pool_free(&scratch);
    return factor;
}
