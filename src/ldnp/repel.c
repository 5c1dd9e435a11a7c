/* Tangled from chapters/2-ldnp/93-step.nw.
 * Edit the chapter, not this file. */
/* The short-range push that gives the particles a volume. */
#include "ldnp/parallel.h"
#include "ldnp/swarm.h"

enum {
    LANES = GRID_PADDING,
    MOST_TRIED = 4096 /* of one span; only a hopeless crush has more */
};

typedef struct {
    const HashGrid *grid;
    double *vx, *vy, *vz; /* in the grid's order, and padded like it */
    double spacing, stiffness, viscosity;
} Contacts;

/* Every candidate is worked out in full, and one that is too far counts for
 * nothing. That is quicker than a branch, since it is done a row at a time. */
VECTORIZED static Vec3 push_on(const Contacts *contacts, int i)
{
    const HashGrid *grid = contacts->grid;
    const double *x = grid->x, *y = grid->y, *z = grid->z;
    const double *vx = contacts->vx, *vy = contacts->vy, *vz = contacts->vz;
    double spacing = contacts->spacing, stiffness = contacts->stiffness;
    double damping = contacts->viscosity / spacing, tiny = 1e-12 * spacing;
    double ax[LANES] = {0}, ay[LANES] = {0}, az[LANES] = {0};
    Vec3 own_x = vec3(x[i], y[i], z[i]), own_v = vec3(vx[i], vy[i], vz[i]);
    static const double lane[LANES] = {0, 1, 2, 3, 4, 5, 6, 7};
    Span spans[GRID_SPANS];
    for (int s = hashgrid_spans(grid, own_x, spacing, spans); s-- > 0;) {
        int left = spans[s].end - spans[s].first;
        left = left < MOST_TRIED ? left : MOST_TRIED;
        for (ptrdiff_t j = spans[s].first; left > 0;
             j += LANES, left -= LANES) {
            double limit = left;
            PARALLEL(simd simdlen(8))
            for (ptrdiff_t k = 0; k < LANES; k++) {
                Vec3 d = vec3_sub(own_x, vec3(x[j + k], y[j + k], z[j + k]));
                Vec3 u = vec3_sub(vec3(vx[j + k], vy[j + k], vz[j + k]), own_v);
                double reach = lane[k] < limit ? spacing : 0;
                /* Find the push of one neighbor. */
                double distance = vec3_length(d), depth = reach - distance;
                double overlap = (depth + fabs(depth)) / 2; /* or 0 */
                Vec3 a = vec3_scale(stiffness * overlap / (distance + tiny), d);
                a = vec3_add_scaled(a, damping * overlap, u);
                ax[k] += a.x, ay[k] += a.y, az[k] += a.z;
            }
        }
    }
    Vec3 total = {0, 0, 0};
    for (int k = 0; k < LANES; k++)
        total = vec3_add(total, vec3(ax[k], ay[k], az[k]));
    return total;
}

void swarm_repel(Swarm *swarm)
{
    const LdnpSettings *s = swarm->settings;
    HashGrid *grid = &swarm->contacts;
    double h = swarm->scene->dt;
    int count = swarm->count;
    if (s->spacing < 1e-150 || count == 0) /* its square would be zero */
        return;
    hashgrid_build(grid, swarm->pool, swarm->now.x, count, 2 * s->spacing);
    Contacts contacts = {grid,
                         swarm->velocities[0],
                         swarm->velocities[1],
                         swarm->velocities[2],
                         s->spacing,
                         isnan(s->stiffness) ? 0.2 / (h * h) : s->stiffness,
                         isnan(s->viscosity) ? 0.2 / h : s->viscosity};
    for (int i = 0; i < count; i++) {
        Vec3 v = swarm->now.v[grid->item[i]];
        contacts.vx[i] = v.x, contacts.vy[i] = v.y, contacts.vz[i] = v.z;
    }
    PARALLEL(parallel for schedule(dynamic, 512) if (count > WORTH_THREADS))
    for (int i = 0; i < count; i++) {
        Vec3 *v = &swarm->now.v[grid->item[i]];
        *v = vec3_add_scaled(*v, h, push_on(&contacts, i));
    }
}
