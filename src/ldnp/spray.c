/* Tangled from chapters/2-ldnp/29-spray.nw.
 * Edit the chapter, not this file. */
/* Fine drops, which are only for show. */
#include "ldnp/parallel.h"
#include "ldnp/swarm.h"

static Vec3 old_velocity(const Swarm *swarm, int i)
{
    return swarm->next.v[swarm->source[i]];
}

static Vec3 jolt_of(const Swarm *swarm, int i)
{
    Vec3 fall = vec3_scale(swarm->scene->dt, swarm->scene->gravity);
    return vec3_sub(vec3_sub(swarm->now.v[i], old_velocity(swarm, i)), fall);
}

/* A drop leaves mostly the way that its particle was knocked. */
static void shed(Swarm *swarm, int i, Vec3 jolt)
{
    Spray *spray = &swarm->spray;
    Vec3 v = vec3_add_scaled(swarm->now.v[i], 0.25, jolt);
    v = vec3_add_scaled(v, 0.55 * vec3_length(jolt),
                        random_in_ball(&spray->random));
    spray->drops[spray->count++] =
        (Drop){swarm->now.x[i], v, gsl_rng_uniform_pos(&spray->random), 0,
               swarm->now.id[i], spray->made++};
}

/* Returns whether the drop is still in the air. */
static bool fly(const Swarm *swarm, Drop *drop)
{
    Vec3 was = drop->x, none = {0, 0, 0}, n;
    swarm_move(swarm, &none, 1, &drop->x, &drop->v);
    drop->age += swarm->scene->dt / swarm->dots->spray_life;
    for (int k = 0; k < swarm->obstacle_count; k++)
        if (obstacle_depth(&swarm->obstacles[k], was, drop->x, &n) > 0)
            return false;
    return drop->age < 1;
}

void spray_step(Swarm *swarm)
{
    Spray *spray = &swarm->spray;
    /* Move the drops, and keep those that survive. */
    int kept = 0;
    for (int j = 0; j < spray->count; j++)
        if (fly(swarm, &spray->drops[j]))
            spray->drops[kept++] = spray->drops[j];
    spray->count = kept;
    if (swarm->dots->spray > 0) {
        /* Find what each particle has earned. */
        PARALLEL(parallel for if (swarm->count > WORTH_THREADS))
        for (int i = 0; i < swarm->count; i++) {
            Vec3 was = old_velocity(swarm, i), jolt = jolt_of(swarm, i);
            double square = vec3_dot(jolt, jolt);
            int counts = square > 0.04 * vec3_dot(was, was);
            spray->earned[i] = counts * (swarm->dots->spray * square);
        }
        /* Shed a drop whenever one is owed. */
        for (int i = 0; i < swarm->count; i++) {
            spray->owed += spray->earned[i];
            while (spray->owed >= 1 && spray->count < SPRAY_LIMIT) {
                shed(swarm, i, jolt_of(swarm, i));
                spray->owed--;
            }
        }
    }
    spray->owed = fmin(spray->owed, 1);
}
