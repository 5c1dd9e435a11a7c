/* Tangled from chapters/2-ldnp/21-repel.nw.
 * Edit the chapter, not this file. */
/* The short-range push that gives the particles a volume. */
#include "ldnp/sieve.h"
#include "ldnp/swarm.h"

enum {
    SHARE = 16 * SIEVE_QUERIES, /* slots that a thread takes at a time */
    PAIRS = 64,                 /* whose pushes are found together */
    MOST_TRIED = 4096           /* of one span; only a crush has more */
};

typedef struct {
    const HashGrid *grid;
    Body *bodies; /* in the grid's order */
    double spacing, stiffness, viscosity;
} Contacts;

/* The sieve's query 0 is the particle in slot `first`. */
static void add_pushes(const Contacts *contacts, const Sieve *sieve, int first,
                       Vec3 sums[SIEVE_LANES][SIEVE_QUERIES])
{
    for (int n = 0; n < sieve->hit_count; n++)
        __builtin_prefetch(&contacts->bodies[sieve_hit(sieve, n).slot]);
    for (int done = 0; done < sieve->hit_count; done += PAIRS) {
        int left = sieve->hit_count - done, count = left < PAIRS ? left : PAIRS;
        /* Find d and u for each pair. */
        Vec3 offset[PAIRS], slip[PAIRS], *sum[PAIRS];
        for (int n = 0; n < count; n++) {
            Hit hit = sieve_hit(sieve, done + n);
            const Body *own = &contacts->bodies[first + hit.query];
            const Body *other = &contacts->bodies[hit.slot];
            offset[n] = vec3_sub(own->x, other->x);
            slip[n] = vec3_sub(other->v, own->v);
            sum[n] = &sums[hit.lane][hit.query];
        }
        /* Find the push of each pair. */
        double reach = contacts->spacing, stiffness = contacts->stiffness;
        double damping = contacts->viscosity / reach, tiny = 1e-12 * reach;
        double ax[PAIRS], ay[PAIRS], az[PAIRS];
        for (int n = 0; n < count; n++) {
            Vec3 d = offset[n], u = slip[n];
            /* Find the push of one neighbor. */
            double distance = vec3_length(d), depth = reach - distance;
            double overlap = (depth + fabs(depth)) / 2; /* or 0 */
            Vec3 a = vec3_scale(stiffness * overlap / (distance + tiny), d);
            a = vec3_add_scaled(a, damping * overlap, u);
            ax[n] = a.x, ay[n] = a.y, az[n] = a.z;
        }
        for (int n = 0; n < count; n++)
            *sum[n] = vec3_add(*sum[n], vec3(ax[n], ay[n], az[n]));
    }
}

/* Takes as many of the `count` slots from `first` on as a sieve will hold. */
VECTORIZED static void push_apart(const Contacts *contacts, int first,
                                  int count, double h, Vec3 *v)
{
    const HashGrid *grid = contacts->grid;
    count = count < SIEVE_QUERIES ? count : SIEVE_QUERIES;
    /* Ask for the neighbors of each slot. */
    Sieve sieve;
    sieve_start(&sieve, grid, contacts->spacing);
    for (int i = first; i < first + count; i++)
        sieve_ask(&sieve, contacts->bodies[i].x, contacts->spacing);
    for (Span *s = sieve.spans; s < sieve.spans + sieve.span_count; s++)
        if (s->end - s->first > MOST_TRIED)
            s->end = s->first + MOST_TRIED;
    Vec3 sums[SIEVE_LANES][SIEVE_QUERIES] = {0};
    while (sieve_sift(&sieve))
        add_pushes(contacts, &sieve, first, sums);
    /* Add up the lanes, and store the new velocities. */
    for (int k = 1; k < SIEVE_LANES; k++)
        for (int i = 0; i < SIEVE_QUERIES; i++)
            sums[0][i] = vec3_add(sums[0][i], sums[k][i]);
    for (int i = 0; i < count; i++)
        v[grid->item[first + i]] =
            vec3_add_scaled(contacts->bodies[first + i].v, h, sums[0][i]);
}

void swarm_repel(Swarm *swarm)
{
    const LdnpSettings *s = swarm->settings;
    HashGrid *grid = &swarm->contacts;
    double h = swarm->scene->dt;
    int count = swarm->count;
    if (s->spacing < 1e-150 || count == 0) /* its square would be zero */
        return;
    /* File the particles, and copy them. */
    hashgrid_build(grid, swarm->pool, swarm->now.x, count, 2 * s->spacing);
    Contacts contacts = {grid, swarm->bodies, s->spacing,
                         isnan(s->stiffness) ? 0.2 / (h * h) : s->stiffness,
                         isnan(s->viscosity) ? 0.2 / h : s->viscosity};
    for (int i = 0; i < count; i++)
        contacts.bodies[i] =
            (Body){hashgrid_point(grid, i), swarm->now.v[grid->item[i]]};
    /* Share the slots among the threads. */
    PARALLEL(parallel for schedule(dynamic) if (count > WORTH_THREADS))
    for (int first = 0; first < count; first += SHARE)
        for (int i = first; i < first + SHARE && i < count; i += SIEVE_QUERIES)
            push_apart(&contacts, i, count - i, h, swarm->now.v);
}
