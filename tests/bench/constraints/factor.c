/* factor SCENE [SETTING]...
 *
 * Why the sparse solver has its own numerical factoring: times it against
 * SuiteSparse's LDL, in the same order, at filling K, factoring, and one solve.
 * Prints both in microseconds, after checking that they agree. */
#include "constraints/sparse.h"
#include "drop.h"
#include "load.h"

#include <string.h>
#include <suitesparse/ldl.h>

typedef struct {
    const System *system;
    const double *w;
    int m, *order;
    int *start, *turn; /* the upper triangle of K, already in order */
    double *value, *L, *D, *Y, *x;
    int *Lp, *Li, *parent, *sizes, *pattern, *flags;
} Peer;

static bool share_a_particle(const ConstraintRow *p, const ConstraintRow *q)
{
    for (int k = 0; k < p->count; k++)
        for (int l = 0; l < q->count; l++)
            if (p->particle[k] == q->particle[l])
                return true;
    return false;
}

static Peer peer_plan(Pool *pool, const System *system, const Factor *ours)
{
    int m = system->m, count = 0;
    Peer p = {system, ours->w, m, ((Sparse *)ours->matrix)->order};
    int **lists[] = {&p.start, &p.Lp,      &p.parent,
                     &p.sizes, &p.pattern, &p.flags};
    for (int i = 0; i < COUNT_OF(lists); i++)
        *lists[i] = POOL_NEW(pool, int, m + 1);
    for (int k = 0; k < m; p.start[++k] = count)
        for (int i = 0; i <= k; i++)
            if (share_a_particle(&system->rows[p.order[i]],
                                 &system->rows[p.order[k]]))
                POOL_PUSH(pool, p.turn, count, i);
    ldl_symbolic(m, p.start, p.turn, p.Lp, p.parent, p.sizes, p.flags, NULL,
                 NULL);
    p.value = POOL_NEW(pool, double, count);
    p.Li = POOL_NEW(pool, int, p.Lp[m]);
    p.L = POOL_NEW(pool, double, p.Lp[m]);
    p.D = POOL_NEW(pool, double, m);
    p.Y = POOL_NEW(pool, double, m);
    p.x = POOL_NEW(pool, double, m);
    return p;
}

static void peer_solve(const Peer *p, double *y)
{
    const ConstraintRow *rows = p->system->rows;
    for (int k = 0; k < p->m; k++)
        for (int e = p->start[k]; e < p->start[k + 1]; e++)
            p->value[e] = reduced_entry(&rows[p->order[k]],
                                        &rows[p->order[p->turn[e]]], p->w);
    ldl_numeric(p->m, p->start, p->turn, p->value, p->Lp, p->parent, p->sizes,
                p->Li, p->L, p->D, p->Y, p->pattern, p->flags, NULL, NULL);
    ldl_perm(p->m, p->x, y, p->order);
    ldl_lsolve(p->m, p->x, p->Lp, p->Li, p->L);
    ldl_dsolve(p->m, p->x, p->D);
    ldl_ltsolve(p->m, p->x, p->Lp, p->Li, p->L);
    ldl_permt(p->m, y, p->x, p->order);
}

int main(int argc, char **argv)
{
    if (argc < 2)
        return 2;
    Run run;
    run_open(&run, argv[1], (const char *const *)argv + 2);
    for (int k = 0; k < 200; k++)
        run_step(&run);
    const System *system = &run.world->motion.system;
    int m = system->m, repeats = 1 + 20000 / m;
    double *w = POOL_NEW(&run.pool, double, system->n);
    for (int i = 0; i < system->n; i++)
        w[i] = 1 / system->mass[i];
    Factor *ours = sparse_plan(&run.pool, system, w);
    Peer peer = peer_plan(&run.pool, system, ours);

    double *y[2] = {POOL_NEW(&run.pool, double, m),
                    POOL_NEW(&run.pool, double, m)};
    double best[2] = {INFINITY, INFINITY};
    for (int trial = 0; trial < 200; trial++) {
        int who = trial % 2;
        double start = cpu_seconds();
        for (int k = 0; k < repeats; k++) {
            memcpy(y[who], system->rhs, m * sizeof(double));
            if (who == 1) {
                peer_solve(&peer, y[who]);
            } else {
                ours->factor(ours, system);
                ours->substitute(ours, y[who]);
            }
        }
        best[who] = fmin(best[who], (cpu_seconds() - start) / repeats);
    }
    double difference = 0, size = 0;
    for (int j = 0; j < m; j++) {
        difference += fabs(y[0][j] - y[1][j]);
        size += fabs(y[1][j]);
    }
    printf("result %g %g\n", 1e6 * best[0], 1e6 * best[1]);
    run_close(&run);
    return !(difference <= 1e-8 * size);
}
