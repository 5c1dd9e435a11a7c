/* Tangled from chapters/2-ldnp/09-step.nw.
 * Edit the chapter, not this file. */
#ifndef LDNP_SWARM_H
#define LDNP_SWARM_H

/* The particles of a scene, kept in the order of their clusters. */

#include "core/model.h"
#include "ldnp/centers.h"
#include "ldnp/custom.h"
#include "ldnp/schema.h"
#include "ldnp/shaping.h"

#include <gsl/gsl_rng.h>

enum {
    SORT_PARTS = 8,
    STATIONS = 768,
    SPRAY_LIMIT = 20000
};

typedef struct {
    Vec3 mean; /* carried on to where the step has left its members */
    Axes axes;
    bool has_axes;
} Cluster;

/* A step reads one Frame and writes the other, so a failure spoils nothing.
 * Cluster c has the particles from first[c] up to first[c + 1]. It may be
 * empty. Particles after the last cluster are new, and have none yet. */
typedef struct {
    Vec3 *x, *v;
    int *id;
    int cluster_count, *first;
    Cluster *clusters;
} Frame;

/* A cloud or an emitter. A track is NULL if its key is not keyed in time. */
typedef struct {
    Thing thing;
    const Coat *coat;
    const CloudSettings *cloud; /* one of these two is NULL */
    const EmitterSettings *emitter;
    const Track *path, *aim, *flow; /* of position, velocity and rate */
    int count;                      /* of its particles so far */
    double poured;                  /* the integral of its rate */
} Source;

typedef struct {
    Vec3 origin, axes[3];
} Pose;

typedef struct {
    const char *name;
    const ObstacleSettings *settings;
    const Track *path, *turning; /* of position and rotation, or NULL */
    Pose before, now;            /* at the two ends of a step */
    Vec3 velocity;
} Obstacle;

/* The guide curve, smoothed. It has no stations if it has no length. */
typedef struct {
    Vec3 point[STATIONS], tangent[STATIONS];
    int count;
    bool closed, leads;
    int *station; /* nearest to each particle of the present frame */
    Finder finder;
} Rail;

/* Ball c has the members from first[c] up to first[c + 1]. */
typedef struct {
    HashGrid grid;
    int *first;
    int *particle; /* for each member, its place in the present frame */
    double *share;
    Vec3 *x, *v, *a;
    double *total; /* for each particle, of its shares */
    Vec3 *sum;     /* and of its accelerations */
} Overlap;

typedef struct {
    Vec3 x, v;
    double size, age; /* each from 0 to 1 */
    int parent;       /* the id of the particle that shed it */
    long long id;
} Drop;

typedef struct {
    Drop *drops;
    int count;
    long long made;
    double *earned; /* scratch: the drops that each particle has earned */
    double owed;    /* the part of a drop that is still to be shed */
    gsl_rng random;
} Spray;

typedef struct {
    Pool *pool; /* for arrays that grow */
    /* Hold what the scene asks for. */
    const Scene *scene;
    const LdnpSettings *settings;
    const DotSettings *dots;
    const HookSettings *custom;
    Source *sources; /* in the file's order */
    Obstacle *obstacles;
    Vec3 *curve;
    const Vec3 **waypoints; /* where its corners are now, or NULL for a file */
    int source_count, obstacle_count, curve_count;
    bool watched; /* the camera or a hook may ask where a cloud is */

    int count, capacity; /* of particles */
    Frame now, next;
    gsl_rng random;
    Arrows arrows;
    int *source_of; /* for each id */
    Rail rail;
    Spray spray;

    /* Hold the working memory of a step. */
    /* Scratch. next.x[i] comes from now.x[source[i]]. */
    Clustering clustering;
    int *source;
    int *tally;        /* SORT_PARTS counts for each cluster */
    const int *visits; /* the order in which to take the clusters, or NULL */
    int visit_count;
    Vec3 *a, *seeds;
    Roster roster;
    Finder finder;
    HashGrid contacts, regions;
    Overlap overlap;

    Vec3 origin; /* is subtracted from all that is drawn */
    Camera camera;
    double ground; /* the height at which shadows fall, if there is no floor */
} Swarm;

Status swarm_create(Pool *pool, const Scene *scene, const Settings *settings,
                    Swarm **made, Error *error);

/* The value of a key whose track may be NULL, and how fast it changes. */
static inline Vec3 keyed_at(const Track *track, Vec3 plain, double t)
{
    return track ? track_at(track, t).value : plain;
}

static inline Vec3 keyed_rate(const Track *track, double t)
{
    return track ? track_at(track, t).rate : vec3(0, 0, 0);
}

static inline Source *swarm_source(const Swarm *swarm, int id)
{
    return &swarm->sources[swarm->source_of[id]];
}

Vec3 random_in_ball(const gsl_rng *random);
void swarm_add_cloud(Swarm *swarm, Source *source);

/* Brings each source's `thing` up to date. */
void swarm_locate_sources(Swarm *swarm, double t);

/* Adds the particles that the emitters have poured by time t. */
void swarm_emit(Swarm *swarm, double t);

/* Finds new clusters, and sets next.first and source for them. */
Status swarm_partition(Swarm *swarm, Error *error);

/* Finds the first clusters, and moves nothing. */
Status swarm_settle(Swarm *swarm, Error *error);

/* Fills in a cluster's members in the next frame. */
void swarm_gather(Swarm *swarm, int c);

/* Makes the next frame the present one. */
void swarm_swap(Swarm *swarm);

Status swarm_step(Swarm *swarm, double t, Error *error);

/* Works on each of the next frame's clusters, on all threads. */
typedef Status ClusterWork(Swarm *swarm, int c, double t, Error *error);
Status swarm_each_cluster(Swarm *swarm, ClusterWork *work, double t,
                          Error *error);

/* Measures the members that center c has, and sets their accelerations. */
Status swarm_shape(Swarm *swarm, int c, Neighborhood *members, double t,
                   Vec3 *a, Error *error);

/* Takes a step with these accelerations, gravity and drag. */
void swarm_move(const Swarm *swarm, const Vec3 *restrict a, int count,
                Vec3 *restrict x, Vec3 *restrict v);

/* Gathers every cluster, and sets overlap.sum. There must be a particle. */
Status overlap_blend(Swarm *swarm, double t, Error *error);

/* Places the stations. */
void rail_lay(Swarm *swarm);

/* Sets rail.leads, and if it does, each particle's station. */
void rail_find_stations(Swarm *swarm);

/* Adds the curve's forces on a run of the next frame. */
Status rail_lead(const Swarm *swarm, int first, int count, Vec3 *a);

/* Puts it where a step of length h that ends at t leaves it. */
void obstacle_place(Obstacle *obstacle, double t, double h);

/* How far along *n a particle that went from `was` to x must be put back. */
double obstacle_depth(const Obstacle *obstacle, Vec3 was, Vec3 x, Vec3 *n);

/* Keeps a run of the next frame out of it. */
void obstacle_repel(const Swarm *swarm, const Obstacle *obstacle, int first,
                    int count);

/* Moves the drops, and sheds more. The next frame must hold the last step. */
void spray_step(Swarm *swarm);

/* Changes the velocities of particles that are closer than the spacing. */
void swarm_repel(Swarm *swarm);

/* The mean and the axes of some points, not yet oriented. */
Status swarm_measure(const Swarm *swarm, const Vec3 *x, int count,
                     Cluster *cluster, Error *error);

/* Orients the axes of a cluster whose members have the velocities v. */
Status swarm_orient(const Swarm *swarm, const Vec3 *v, int count,
                    const Cluster *last, Cluster *cluster, Error *error);

/* The mean linearity and planarity in balls of half the feature radius, about
 * up to `samples` particles. It uses the next frame as scratch. */
Status swarm_survey(Swarm *swarm, int samples, double *linearity,
                    double *planarity, Error *error);

/* How many clusters have members. */
int swarm_cluster_count(const Swarm *swarm);

enum {
    LAYER_PARTICLES,
    LAYER_SURFACE,
    LAYER_CLUSTERS,
    LAYER_AXES,
    LAYER_BOXES,
    LAYER_GUIDE
};

void swarm_frame_camera(Swarm *swarm);
void swarm_draw(Swarm *swarm, Canvas *canvas);

#endif
