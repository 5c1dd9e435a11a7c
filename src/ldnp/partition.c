/* Tangled from chapters/2-ldnp/22-partition.nw.
 * Edit the chapter, not this file. */
/* From the last step's clusters to this step's. */
#include "ldnp/exercises.h"
#include "ldnp/parallel.h"
#include "ldnp/swarm.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    SEEDS_PER_CLUSTER = 8,
    LEAST_BATCH = 8192,     /* of seeds */
    WORTH_SORTING = 100000, /* particles, on threads or by region */
    COLD_ROUNDS = 12
};

static int smaller(int a, int b)
{
    return a < b ? a : b;
}

static int random_particle(Swarm *swarm)
{
    unsigned long count = (unsigned long)swarm->count;
    return (int)gsl_rng_uniform_int(&swarm->random, count);
}

static bool keeps_center(Swarm *swarm, int c)
{
    const Frame *now = &swarm->now;
    double renew = swarm->settings->renew;
    return c < now->cluster_count && now->first[c] < now->first[c + 1] &&
           (renew == 0 || gsl_rng_uniform(&swarm->random) >= renew);
}

/* Leaves the points that are far from all centers at the start of `seeds`,
 * where they may lie already, and returns their number. */
static int keep_strays(Swarm *swarm, const Vec3 *x, int count)
{
    const Clustering *centers = &swarm->clustering;
    int *stray = centers->label, kept = 0;
    finder_screen(&swarm->finder, x, count, centers->center, centers->count,
                  swarm->settings->radius, stray);
    for (int i = 0; i < count; i++) {
        int mark = stray[i];
        stray[kept] = i;
        kept += mark;
    }
    for (int j = 0; j < kept; j++)
        swarm->seeds[j] = x[stray[j]];
    return kept;
}

/* Adds the centers that these points make. */
static Status fuse_batch(Swarm *swarm, const Vec3 *x, int count, Error *error)
{
    Clustering *centers = &swarm->clustering;
    Roster *roster = &swarm->roster;
    double radius = swarm->settings->radius;
    int room = smaller(swarm->capacity, CLUSTER_LIMIT) - centers->count;
    if (centers->count > 0) {
        count = keep_strays(swarm, x, count);
        x = swarm->seeds;
    }
    /* Fuse the strays, and keep their centers. */
    roster_clear(roster, swarm->pool, radius, room);
    Status status = fuse_centers(x, count, roster);
    for (int j = 0; j < roster->count; j++)
        centers->center[centers->count++] = roster->center[j];
    /* Tell a real failure from a harmless one. */
    if (status == STATUS_BAD_INPUT && centers->count == CLUSTER_LIMIT)
        return error_set(error, status,
                         "fusing made over %d centers; raise ldnp.radius",
                         CLUSTER_LIMIT);
    if (status == STATUS_BAD_INPUT && centers->count == swarm->capacity)
        status = STATUS_OK; /* there is a center for every particle */
    if (status == STATUS_OK && centers->count == 0 && count > 0)
        status = STATUS_DEGENERATE;
    return error_blame(error, EXERCISE_FUSE, status);
}

/* The centers that are kept, and then particles at random, which is what makes
 * each step's clusters new. Returns their number. */
static int draw_seeds(Swarm *swarm)
{
    const Frame *now = &swarm->now;
    int kept = 0, *chosen = swarm->source;
    for (int c = 0; c < now->cluster_count; c++)
        if (keeps_center(swarm, c))
            swarm->seeds[kept++] = now->clusters[c].mean;
    /* Follow them with particles drawn at random. */
    int drawn = now->cluster_count ? SEEDS_PER_CLUSTER * now->cluster_count
                                   : swarm->count / 8;
    drawn = smaller(drawn, swarm->count);
    for (int i = 0; i < drawn; i++)
        chosen[i] = random_particle(swarm);
    PARALLEL(parallel for if (drawn > LEAST_BATCH))
    for (int i = 0; i < drawn; i++)
        swarm->seeds[kept + i] = now->x[chosen[i]];
    return kept + drawn;
}

/* Fusing takes the seeds, and then all the particles, to miss none. Each batch
 * of seeds is as long as all before it, since ever fewer are strays. */
static Status fuse(Swarm *swarm, Error *error)
{
    Clustering *centers = &swarm->clustering;
    Finder *finder = &swarm->finder;
    /* Refuse a radius that is lost in rounding. */
    if (swarm->settings->radius < 1e-15 * swarm->camera.radius)
        return error_set(error, STATUS_BAD_INPUT,
                         "ldnp.radius is lost in rounding beside a cloud that "
                         "is %g across; raise it",
                         2 * swarm->camera.radius);
    /* Fuse the seeds, a batch at a time. */
    centers->count = finder->group_count = 0;
    for (int seeds = draw_seeds(swarm), done = 0; done < seeds;) {
        int batch = smaller(done ? done : LEAST_BATCH, seeds - done);
        TRY(fuse_batch(swarm, swarm->seeds + done, batch, error));
        done += batch;
    }
    /* Fuse all the particles, and label them. */
    finder->group_count = swarm->now.cluster_count;
    TRY(fuse_batch(swarm, swarm->now.x, swarm->count, error));
    finder->within = swarm->settings->radius;
    finder_assign(finder, swarm->now.x, swarm->count, centers->center,
                  centers->count, centers->label);
    return STATUS_OK;
}

static int compare(double p, double q)
{
    return (p > q) - (p < q);
}

static int by_x(const void *a, const void *b)
{
    return compare(((const Vec3 *)a)->x, ((const Vec3 *)b)->x);
}

static int by_y(const void *a, const void *b)
{
    return compare(((const Vec3 *)a)->y, ((const Vec3 *)b)->y);
}

static int by_z(const void *a, const void *b)
{
    return compare(((const Vec3 *)a)->z, ((const Vec3 *)b)->z);
}

/* Halves the points across x, the halves across y, and so on round, so that
 * neighbors in space tend to be neighbors in memory. */
static void order_in_space(Vec3 *p, int count)
{
    int (*const by[])(const void *, const void *) = {by_x, by_y, by_z};
    for (int parts = 1, depth = 0; parts < count; parts *= 2, depth++) {
        for (long long k = 0; k < parts; k++) {
            long long first = k * count / parts, end = (k + 1) * count / parts;
            qsort(p + first, (size_t)(end - first), sizeof *p, by[depth % 3]);
        }
    }
}

static Status kmeans(Swarm *swarm, Error *error)
{
    Clustering *clustering = &swarm->clustering;
    clustering->count = smaller(swarm->settings->clusters, swarm->count);
    for (int c = 0; c < clustering->count; c++)
        clustering->center[c] = keeps_center(swarm, c)
                                    ? swarm->now.clusters[c].mean
                                    : swarm->now.x[random_particle(swarm)];
    if (swarm->now.cluster_count == 0)
        order_in_space(clustering->center, clustering->count);
    return error_blame(error, EXERCISE_KMEANS,
                       kmeans_refine(&swarm->finder, swarm->now.x, swarm->count,
                                     swarm->settings->rounds, clustering));
}

/* Counts the labels of four parts of the particles, or with `source` deals
 * them to their slots. Labels come in runs, so each count would wait for the
 * last if the parts did not take turns. Returns whether all labels are good. */
static bool deal(const Swarm *swarm, int first_part, int *source)
{
    const int *label = swarm->clustering.label;
    int count = swarm->count, k = swarm->clustering.count;
    int length = (count + SORT_PARTS - 1) / SORT_PARTS;
    int *tally = swarm->tally + (ptrdiff_t)first_part * k;
    for (int j = first_part * length, end = j + length; j < end; j++) {
        for (int part = 0; part < 4; part++) {
            /* Count or deal the next particle of this part. */
            int i = j + part * length;
            if (i >= count)
                break;
            if ((unsigned)label[i] >= (unsigned)k)
                return false;
            int slot = tally[part * k + label[i]]++;
            if (source)
                source[slot] = i;
        }
    }
    return true;
}

/* A counting sort that keeps the order within a cluster. */
static Status sort_by_label(Swarm *swarm, Error *error)
{
    int k = swarm->clustering.count, total = 0, bad = 0;
    memset(swarm->tally, 0, sizeof(int[SORT_PARTS]) * (size_t)k);
    PARALLEL(parallel for reduction(+ : bad) if (swarm->count > WORTH_SORTING))
    for (int part = 0; part < SORT_PARTS; part += 4)
        bad += !deal(swarm, part, NULL);
    if (bad)
        return error_blame(error, EXERCISE_KMEANS, STATUS_NUMERICAL);
    /* Turn the tallies into the places of the clusters. */
    for (int c = 0; c < k; c++) {
        swarm->next.first[c] = total;
        for (int part = 0; part < SORT_PARTS; part++) {
            int size = swarm->tally[part * k + c];
            swarm->tally[part * k + c] = total;
            total += size;
        }
    }
    swarm->next.first[k] = total;
    PARALLEL(parallel for if (swarm->count > WORTH_SORTING))
    for (int part = 0; part < SORT_PARTS; part += 4)
        deal(swarm, part, swarm->source);
    swarm->next.cluster_count = k;
    return STATUS_OK;
}

/* Clusters that are near one another gather from the same part of memory. */
static void plan_visits(Swarm *swarm)
{
    const Clustering *centers = &swarm->clustering;
    swarm->visits = NULL;
    if (swarm->settings->clustering != CLUSTERING_FUSE ||
        swarm->count < WORTH_SORTING)
        return;
    hashgrid_build(&swarm->regions, swarm->pool, centers->center,
                   centers->count, 8 * swarm->settings->radius);
    swarm->visits = swarm->regions.item;
    swarm->visit_count = centers->count;
}

Status swarm_partition(Swarm *swarm, Error *error)
{
    assert(swarm->count <= swarm->capacity);
    swarm->next.cluster_count = 0;
    if (swarm->count == 0)
        return STATUS_OK;
    /* Tell the finder which particles lie together. */
    swarm->finder.group = swarm->now.first;
    swarm->finder.group_count = swarm->now.cluster_count;
    swarm->finder.within = 0;
    swarm->finder.order =
        swarm->visit_count == swarm->now.cluster_count ? swarm->visits : NULL;
    TRY(swarm->settings->clustering == CLUSTERING_FUSE ? fuse(swarm, error)
                                                       : kmeans(swarm, error));
    plan_visits(swarm);
    return sort_by_label(swarm, error);
}

void swarm_gather(Swarm *swarm, int c)
{
    const Frame now = swarm->now, next = swarm->next;
    const int *source = swarm->source;
    for (int i = next.first[c], end = next.first[c + 1]; i < end; i++) {
        next.x[i] = now.x[source[i]];
        next.v[i] = now.v[source[i]];
        next.id[i] = now.id[source[i]];
    }
}

void swarm_swap(Swarm *swarm)
{
    Frame old = swarm->now;
    swarm->now = swarm->next;
    swarm->next = old;
}

Status swarm_settle(Swarm *swarm, Error *error)
{
    bool fusing = swarm->settings->clustering == CLUSTERING_FUSE;
    for (int round = 0; round < (fusing ? 1 : COLD_ROUNDS); round++) {
        TRY(swarm_partition(swarm, error));
        const Vec3 *center = swarm->clustering.center;
        for (int c = 0; c < swarm->next.cluster_count; c++) {
            swarm_gather(swarm, c);
            swarm->next.clusters[c] = (Cluster){.mean = center[c]};
        }
        swarm_swap(swarm);
    }
    return STATUS_OK;
}

int swarm_cluster_count(const Swarm *swarm)
{
    int count = 0;
    for (int c = 0; c < swarm->now.cluster_count; c++)
        count += swarm->now.first[c] < swarm->now.first[c + 1];
    return count;
}
