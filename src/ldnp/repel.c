/* Tangled from chapters/2-ldnp/21-repel.nw.
 * Edit the chapter, not this file. */
/* The short-range push that gives the particles a volume. */
#include "ldnp/sieve.h"
#include "ldnp/swarm.h"

enum {
    SHARE = 16 * SIEVE_QUERIES, /* particles that a thread takes at a time */
    PAIRS = 64,                 /* whose pushes are found together */
    MOST_TRIED = 4096           /* of one span; only a crush has more */
};

typedef struct {
    const HashGrid *grid;
    const Vec3 *x, *v;
    double spacing, stiffness, viscosity;
} Contacts;

typedef double Quad __attribute__((vector_size(32), aligned(8), may_alias));

#define QUAD(vector) (*(const Quad *)&(vector))

/* The sieve's query 0 is particle `first`. */
static void add_pushes(const Contacts *contacts, const Sieve *sieve, int first,
                       Quad *sums)
{
    const Vec3 *x = contacts->x, *v = contacts->v;
    /* Look up the neighbors, and ask for them from memory. */
    int neighbor[SIEVE_ROWS * SIEVE_LANES];
    for (int n = 0; n < sieve->hit_count; n++) {
        int j = neighbor[n] = contacts->grid->item[sieve->slot[n]];
        __builtin_prefetch(x + j);
        __builtin_prefetch(v + j);
    }
    for (int done = 0, hits = sieve->hit_count; done < hits; done += PAIRS) {
        int count = hits - done < PAIRS ? hits - done : PAIRS;
        /* Find d and u for each pair. */
        _Alignas(32) Quad d[PAIRS], u[PAIRS];
        double square[PAIRS];
        for (int n = 0; n < count; n++) {
            int i = first + sieve_hit(sieve, done + n).query;
            int j = neighbor[done + n];
            d[n] = QUAD(x[i]) - QUAD(x[j]);
            u[n] = QUAD(v[j]) - QUAD(v[i]);
            Quad parts = d[n] * d[n];
            square[n] = parts[0] + parts[1] + parts[2];
        }
        /* Find the strength of each push. */
        double reach = contacts->spacing, stiffness = contacts->stiffness;
        double damping = contacts->viscosity / reach, tiny = 1e-12 * reach;
        double by_d[PAIRS], by_u[PAIRS];
        for (int n = 0; n < count; n++) {
            double distance = sqrt(square[n]);
            /* Find the push of one neighbor. */
            double depth = reach - distance;
            double overlap = (depth + fabs(depth)) / 2; /* or 0 */
            double shove = stiffness * overlap / (distance + tiny);
            double rub = damping * overlap;
            by_d[n] = shove, by_u[n] = rub;
        }
        /* Add each push to a sum. */
        for (int n = 0; n < count; n++)
            sums[sieve->tag[done + n]] += by_d[n] * d[n] + by_u[n] * u[n];
    }
}

/* Takes as many of the `count` particles from `first` as a sieve will hold. */
VECTORIZED static void push_apart(const Contacts *contacts, int first,
                                  int count, double h, Vec3 *fresh)
{
    count = count < SIEVE_QUERIES ? count : SIEVE_QUERIES;
    /* Ask for the neighbors of each particle. */
    Sieve sieve;
    sieve_start(&sieve, contacts->grid, contacts->spacing);
    for (int i = first; i < first + count; i++)
        sieve_ask(&sieve, contacts->x[i], contacts->spacing);
    for (Span *s = sieve.spans; s < sieve.spans + sieve.span_count; s++)
        if (s->end - s->first > MOST_TRIED)
            s->end = s->first + MOST_TRIED;
    _Alignas(32) Quad sums[SIEVE_QUERIES * SIEVE_LANES] = {0};
    while (sieve_sift(&sieve))
        add_pushes(contacts, &sieve, first, sums);
    /* Add up the lanes, and store the new velocities. */
    const Quad *sum = sums;
    for (int i = first; i < first + count; i++) {
        Quad a = *sum++;
        for (int k = 1; k < SIEVE_LANES; k++)
            a += *sum++;
        fresh[i] = vec3_add_scaled(contacts->v[i], h, vec3(a[0], a[1], a[2]));
    }
}

void swarm_repel(Swarm *swarm)
{
    const LdnpSettings *s = swarm->settings;
    double h = swarm->scene->dt;
    int count = swarm->count;
    if (s->spacing < 1e-150 || count == 0) /* its square would be zero */
        return;
    /* File the particles. */
    HashGrid *grid = &swarm->contacts;
    hashgrid_build(grid, swarm->pool, swarm->now.x, count, 2 * s->spacing);
    Contacts contacts = {.grid = grid, .x = swarm->now.x, .v = swarm->now.v};
    contacts.spacing = s->spacing;
    contacts.stiffness = isnan(s->stiffness) ? 0.2 / (h * h) : s->stiffness;
    contacts.viscosity = isnan(s->viscosity) ? 0.2 / h : s->viscosity;
    /* Share the particles among the threads. */
    Vec3 *fresh = swarm->a;
    PARALLEL(parallel for schedule(dynamic) if (count > WORTH_THREADS))
    for (int first = 0; first < count; first += SHARE)
        for (int i = first; i < first + SHARE && i < count; i += SIEVE_QUERIES)
            push_apart(&contacts, i, count - i, h, fresh);
    /* Make the new velocities the present ones. */
    swarm->a = swarm->now.v;
    swarm->now.v = fresh;
}
