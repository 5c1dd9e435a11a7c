/* Tangled from chapters/2-ldnp/93-step.nw.
 * Edit the chapter, not this file. */
/* The short-range push that gives the particles a volume. */
#include "ldnp/parallel.h"
#include "ldnp/swarm.h"

enum {
    MOST_TRIED = 4096 /* of one span; only a hopeless crush has more */
};

typedef struct {
    const HashGrid *grid;
    const Vec3 *v; /* in the grid's order */
    double spacing, stiffness, viscosity;
} Contacts;

static Vec3 push_on(const Contacts *contacts, int i)
{
    const HashGrid *grid = contacts->grid;
    const Vec3 *v = contacts->v;
    double spacing = contacts->spacing;
    double stiffness = contacts->stiffness, viscosity = contacts->viscosity;
    Vec3 x = vec3(grid->x[i], grid->y[i], grid->z[i]), a = {0, 0, 0};
    Span spans[GRID_SPANS];
    int span_count = hashgrid_spans(grid, x, spacing, spans);
    for (const Span *span = spans; span < spans + span_count; span++) {
        int touching[MOST_TRIED], count = 0, end = span->end;
        if (end - span->first > MOST_TRIED)
            end = span->first + MOST_TRIED;
        for (int j = span->first; j < end; j++) {
            Vec3 d = vec3_sub(x, vec3(grid->x[j], grid->y[j], grid->z[j]));
            touching[count] = j;
            count += vec3_dot(d, d) < spacing * spacing;
        }
        for (int k = 0; k < count; k++) {
            int j = touching[k];
            Vec3 d = vec3_sub(x, vec3(grid->x[j], grid->y[j], grid->z[j]));
            /* Add the push of one neighbor. */
            double distance = vec3_length(d), overlap = spacing - distance;
            if (distance > 0)
                a = vec3_add_scaled(a, stiffness * overlap / distance, d);
            a = vec3_add_scaled(a, viscosity * overlap / spacing,
                                vec3_sub(v[j], v[i]));
        }
    }
    return a;
}

void swarm_repel(Swarm *swarm)
{
    const LdnpSettings *s = swarm->settings;
    HashGrid *grid = &swarm->contacts;
    double h = swarm->scene->dt;
    if (s->spacing == 0 || swarm->count == 0)
        return;
    hashgrid_build(grid, swarm->pool, swarm->now.x, swarm->count,
                   2 * s->spacing);
    Contacts contacts = {grid, swarm->next.v, s->spacing,
                         isnan(s->stiffness) ? 0.2 / (h * h) : s->stiffness,
                         isnan(s->viscosity) ? 0.2 / h : s->viscosity};
    for (int i = 0; i < swarm->count; i++)
        swarm->next.v[i] = swarm->now.v[grid->item[i]];
    PARALLEL(parallel for schedule(dynamic, 512) if (swarm->count > WORTH_THREADS))
    for (int i = 0; i < swarm->count; i++)
        swarm->now.v[grid->item[i]] =
            vec3_add_scaled(contacts.v[i], h, push_on(&contacts, i));
}
