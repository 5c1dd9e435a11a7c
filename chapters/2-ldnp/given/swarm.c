/* How a scene sets up the state of a simulation. */
#include "ldnp/swarm.h"

#include <assert.h>
#include <string.h>

static Status check_cloud(const Settings *settings, const Section *section,
                          Error *error)
{
    static const char *const made[] = {"shape", "size", "count"};
    for (int i = 0; i < COUNT_OF(made); i++)
        if (settings_given(section, "file") && settings_given(section, made[i]))
            return settings_reject(settings, section, made[i], error,
                                   "has a file, so it takes no %s; 'scale' "
                                   "resizes a file's points",
                                   made[i]);
    return STATUS_OK;
}

static void take_source(Swarm *swarm, Pool *pool, const Section *section)
{
    Source source = {.thing.name = section->name};
    if (section->spec == &ldnp_cloud_spec) {
        const CloudSettings *cloud = source.cloud = section->values;
        source.coat = &cloud->coat;
        swarm->capacity += cloud->file.x ? cloud->file.count : cloud->count;
    } else {
        source.emitter = section->values;
        source.coat = &source.emitter->coat;
        source.path = settings_track(section, "position");
        source.aim = settings_track(section, "velocity");
        source.flow = settings_track(section, "rate");
        swarm->capacity += source.emitter->count;
    }
    POOL_PUSH(pool, swarm->sources, swarm->source_count, source);
}

static Status take_obstacle(Swarm *swarm, Pool *pool, const Settings *settings,
                            const Section *section, Error *error)
{
    Obstacle obstacle = {section->name, section->values,
                         settings_track(section, "position"),
                         settings_track(section, "rotation")};
    bool box = obstacle.settings->shape == OBSTACLE_BOX;
    const char *stray = box ? "radius" : "size";
    if (settings_given(section, stray))
        return settings_reject(settings, section, stray, error,
                               "takes no %s; 'radius' is for shape = ball, "
                               "and 'size' for shape = box",
                               stray);
    obstacle_place(&obstacle, 0, 0);
    POOL_PUSH(pool, swarm->obstacles, swarm->obstacle_count, obstacle);
    return STATUS_OK;
}

static void take_waypoint(Swarm *swarm, Pool *pool, const Section *section)
{
    const WaypointSettings *waypoint = section->values;
    int count = swarm->curve_count;
    POOL_PUSH(pool, swarm->waypoints, count, &waypoint->position);
    POOL_PUSH(pool, swarm->curve, swarm->curve_count, waypoint->position);
}

static bool watches(const Section *section)
{
    return strcmp(section->spec->name, "hooks") == 0 ||
           (strcmp(section->spec->name, "view") == 0 &&
            settings_given(section, "follow"));
}

static Status take_sections(Swarm *swarm, Pool *pool, const Settings *settings,
                            Error *error)
{
    for (int i = 0; i < settings->count; i++) {
        const Section *section = &settings->sections[i];
        const SectionSpec *spec = section->spec;
        swarm->watched |= watches(section);
        if (spec == &ldnp_cloud_spec)
            TRY(check_cloud(settings, section, error));
        if (spec == &ldnp_cloud_spec || spec == &ldnp_emitter_spec)
            take_source(swarm, pool, section);
        if (spec == &ldnp_obstacle_spec)
            TRY(take_obstacle(swarm, pool, settings, section, error));
        if (spec == &ldnp_waypoint_spec)
            take_waypoint(swarm, pool, section);
        if (swarm->capacity > POINT_LIMIT)
            return settings_reject(settings, section, "count", error,
                                   "brings the scene to %d particles; the "
                                   "limit is %d",
                                   swarm->capacity, POINT_LIMIT);
    }
    return STATUS_OK;
}

static Status check_scene(Swarm *swarm, const Settings *settings, Error *error)
{
    const Section *section = settings_section(settings, &ldnp_spec);
    const LdnpSettings *ldnp = swarm->settings;
    if (swarm->capacity == 0)
        return settings_reject(settings, section, NULL, error,
                               "has no particles to shape; add a [cloud NAME] "
                               "or an [emitter NAME]");
    if (ldnp->curve.x && swarm->curve)
        return settings_reject(settings, section, "curve", error,
                               "has a curve from a file, and [waypoint] "
                               "sections too; keep one or the other");
    if (ldnp->curve.x) {
        swarm->curve = ldnp->curve.x;
        swarm->curve_count = ldnp->curve.count;
    }
    if (ldnp->orient == ORIENT_CURVE && swarm->curve_count < 2)
        return settings_reject(settings, section, "orient", error,
                               "orient = curve needs two points or more, from "
                               "[waypoint NAME] sections or the key 'curve'");
    static const char *const led[] = {"along_curve", "toward_curve",
                                      "around_curve"};
    for (int i = 0; i < COUNT_OF(led); i++)
        if (settings_given(section, led[i]) && swarm->curve_count < 2)
            return settings_reject(
                settings, section, led[i], error,
                "%s needs a curve of two points or more, from "
                "[waypoint NAME] sections or the key 'curve'",
                led[i]);
    if (ldnp->overlap > 0 && ldnp->overlap < 1)
        return settings_reject(settings, section, "overlap", error,
                               "overlap must be 0, or from 1 to 3, since "
                               "smaller balls would leave particles out");
    if (ldnp->orient == ORIENT_VECTOR && vec3_length(ldnp->guide) == 0)
        return settings_reject(settings, section, "guide", error,
                               "guide must be a direction, and not zero");
    return STATUS_OK;
}

static gsl_rng new_random(Pool *pool, int seed)
{
    gsl_rng random = {gsl_rng_taus2, pool_alloc(pool, 1, gsl_rng_taus2->size)};
    gsl_rng_set(&random, (unsigned long)seed + 1);
    return random;
}

/* Arrays are as long as they could ever need to be. A page of one costs no
 * memory until it is written. The repulsion reads past the last vector. */
static void allocate(Swarm *swarm, Pool *pool)
{
    int n = swarm->capacity, k = n < CLUSTER_LIMIT ? n : CLUSTER_LIMIT;
    Frame *frames[] = {&swarm->now, &swarm->next};
    for (int i = 0; i < 2; i++)
        *frames[i] = (Frame){.x = POOL_NEW(pool, Vec3, n + 1),
                             .v = POOL_NEW(pool, Vec3, n + 1),
                             .id = POOL_NEW(pool, int, n),
                             .first = POOL_NEW(pool, int, k + 2),
                             .clusters = POOL_NEW(pool, Cluster, k)};
    swarm->clustering = (Clustering){.center = POOL_NEW(pool, Vec3, k),
                                     .size = POOL_NEW(pool, int, k),
                                     .sum = POOL_NEW(pool, Vec3, k),
                                     .label = POOL_NEW(pool, int, n + k)};
    swarm->source = POOL_NEW(pool, int, n);
    swarm->tally = POOL_NEW(pool, int, SORT_PARTS *k);
    swarm->a = POOL_NEW(pool, Vec3, n + 1);
    swarm->seeds = POOL_NEW(pool, Vec3, n + k);
    finder_reserve(&swarm->finder, n, k);
    if (swarm->settings->spacing > 0)
        hashgrid_reserve(&swarm->contacts, swarm->pool, n);
    swarm->source_of = POOL_NEW(pool, int, n);
    swarm->rail.station = POOL_NEW(pool, int, n);
    if (swarm->curve)
        finder_reserve(&swarm->rail.finder, n, k + STATIONS);
    swarm->spray.drops = POOL_NEW(pool, Drop, SPRAY_LIMIT);
    swarm->spray.earned = POOL_NEW(pool, double, n);
    if (swarm->settings->overlap > 0)
        swarm->overlap = (Overlap){.first = POOL_NEW(pool, int, k + 1),
                                   .total = POOL_NEW(pool, double, n),
                                   .sum = POOL_NEW(pool, Vec3, n)};
    swarm->random = new_random(pool, swarm->scene->seed);
    swarm->spray.random = new_random(pool, swarm->scene->seed);
}

Status swarm_create(Pool *pool, const Scene *scene, const Settings *settings,
                    Swarm **made, Error *error)
{
    assert(scene->dt > 0);
    Swarm *swarm = *made = POOL_NEW(pool, Swarm, 1);
    swarm->pool = pool_branch(pool);
    swarm->finder.pool = swarm->rail.finder.pool = swarm->pool;
    swarm->scene = scene;
    LdnpSettings *ldnp = settings_section(settings, &ldnp_spec)->values;
    if (isnan(ldnp->renew))
        ldnp->renew = ldnp->clustering == CLUSTERING_FUSE;
    swarm->settings = ldnp;
    swarm->dots = settings_section(settings, &ldnp_dots_spec)->values;
    swarm->custom = settings_section(settings, &ldnp_custom_spec)->values;
    TRY(take_sections(swarm, pool, settings, error));
    TRY(check_scene(swarm, settings, error));
    allocate(swarm, pool);
    for (int k = 0; k < swarm->source_count; k++)
        if (swarm->sources[k].cloud)
            swarm_add_cloud(swarm, &swarm->sources[k]);
    swarm_locate_sources(swarm, 0);
    rail_lay(swarm);
    swarm_frame_camera(swarm);

    /* A stub must not keep the scene from being drawn. The first step meets
     * the same failure, and reports it. */
    swarm_settle(swarm, &(Error){0});
    return STATUS_OK;
}
