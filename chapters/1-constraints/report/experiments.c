/* The experiments of the report. The sweeps use the given sparse solver, which
 * makes hundreds of runs quick; the rest is the simulator's own code. */
#include "simulator/study.h"

#include <stdlib.h>
#include <string.h>

Experiments constraints_experiments;

static const char *set(Study *study, const char *key, double value)
{
    return STUDY_TEXT(study, "constraints.%s=%g", key, value);
}

static const char *use(Study *study, const char *integrator)
{
    return STUDY_TEXT(study, "constraints.integrator=%s", integrator);
}

static double rounded(Study *study, double value, int digits)
{
    return strtod(STUDY_TEXT(study, "%.*g", digits, value), NULL);
}

static double largest(const Rows *rows, const char *column)
{
    double most = 0;
    for (int i = 0; i < rows->count; i++)
        most = fmax(most, fabs(rows_at(rows, i, column)));
    return most;
}

static Status drift(Study *study, double b, Error *error)
{
    Run run = {"log",
               "drop",
               5,
               0.01,
               {use(study, "euler"), set(study, "baumgarte", b)},
               .may_blow_up = true};
    Rows rows;
    Curve curve = {0};
    TRY(study_run(study, &run, &rows, error));
    for (int i = 0; i < rows.count; i++)
        if (rows_at(&rows, i, "constraint_error") > 0)
            curve_add(study_pool(study), &curve, rows_at(&rows, i, "t"),
                      rows_at(&rows, i, "constraint_error"));
    study_save(study, STUDY_TEXT(study, "drift-%g.dat", b), curve, 17);
    study_note(study, STUDY_TEXT(study, "drift.largest_error.b=%g", b), "%.3g",
               largest(&rows, "constraint_error"));
    return STATUS_OK;
}

/* One setting, to be varied in one scene. */
typedef struct {
    const char *key, *scene;
    double until;
    const char *file, *limit, *best; /* the names of its results */
    double stable, unstable;
    double values[19]; /* ended by 0 */
} Range;

static const Range ranges[] = {
    {"baumgarte", "drop", 5, "baumgarte", "baumgarte.limit", "baumgarte.best",
     .stable = 100, .unstable = 10000,
     .values = {1, 2, 5, 10, 20, 50, 100, 200, 350, 500, 700, 800, 1000, 1400,
                1800, 1950, 2400, 2700}},
    {"damping", "drop", 5, "damping", "damping.limit", .stable = 1,
     .unstable = 1000,
     .values = {0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 60, 100, 130, 160, 200,
                225}},
    {"baumgarte", "chain", 20, "baumgarte-ring", "baumgarte.ring_limit",
     .stable = 1, .unstable = 10000,
     .values = {1, 2, 20, 100, 350, 700, 1000, 2000}}};

static Status try_value(Study *study, const Range *range, const char *name,
                        double value, Rows *rows, Error *error)
{
    Run run = {"log",
               range->scene,
               range->until,
               0.01,
               {"constraints.solver=sparse", use(study, name),
                set(study, range->key, value)},
               .may_blow_up = true};
    return study_run(study, &run, rows, error);
}

/* Finds the largest error at each value, up to the first that blows up. */
static Status sweep(Study *study, const Range *range, const char *name,
                    Error *error)
{
    Curve curve = {0};
    const char *best = "";
    double least = INFINITY;
    for (const double *value = range->values; *value > 0; value++) {
        Rows rows;
        TRY(try_value(study, range, name, *value, &rows, error));
        if (rows.blew_up)
            break;
        double peak = rounded(study, largest(&rows, "constraint_error"), 3);
        curve_add(study_pool(study), &curve, *value, peak);
        best = peak < least ? STUDY_TEXT(study, "%g", *value) : best;
        least = fmin(least, peak);
    }
    study_save(study, STUDY_TEXT(study, "%s-%s.dat", range->file, name), curve,
               3);
    if (range->best)
        study_note(study, STUDY_TEXT(study, "%s.%s", range->best, name), "%s",
                   best);
    return STATUS_OK;
}

/* Bisects for the largest stable value. */
static Status limit(Study *study, const Range *range, const char *name,
                    Error *error)
{
    const char *result = STUDY_TEXT(study, "%s.%s", range->limit, name);
    double low = range->stable, high = range->unstable;
    Rows rows;
    TRY(try_value(study, range, name, low, &rows, error));
    if (rows.blew_up) {
        study_note(study, result, "blew up even at %g", low);
        return STATUS_OK;
    }
    for (int i = 0; i < 12; i++) {
        double middle = rounded(study, sqrt(low * high), 6);
        TRY(try_value(study, range, name, middle, &rows, error));
        *(rows.blew_up ? &high : &low) = middle;
    }
    study_note(study, result, "%.4g", low);
    return STATUS_OK;
}

static Status energy(Study *study, const char *name, const char *scene,
                     const char *integrator, Error *error)
{
    Run run = {"log",
               scene,
               20,
               0.05,
               {use(study, integrator), "scene.dt=0.005"},
               .may_blow_up = true};
    Rows rows;
    Curve curve = {0};
    TRY(study_run(study, &run, &rows, error));
    for (int i = 0; i < rows.count; i++)
        curve_add(study_pool(study), &curve, rows_at(&rows, i, "t"),
                  rows_at(&rows, i, "energy"));
    study_save(study, STUDY_TEXT(study, "energy-%s.dat", name), curve, 17);
    study_note(study, STUDY_TEXT(study, "energy.largest_error.%s", name), "%s",
               rows.blew_up
                   ? "blew up"
                   : STUDY_TEXT(study, "%.3g", largest(&rows, "energy")));
    return STATUS_OK;
}

/* The slope of a straight line through the logarithms is the order. */
static Status order(Study *study, const char *name, Error *error)
{
    static const double steps[] = {0.016, 0.008, 0.004, 0.002, 0.001, 0.0005};
    Curve curve = {0};
    for (int i = 0; i < COUNT_OF(steps); i++) {
        Run run = {"exact",
                   "pendulum",
                   0.48,
                   1,
                   {"exact.particle=bob", set(study, "baumgarte", 0),
                    use(study, name),
                    STUDY_TEXT(study, "scene.dt=%g", steps[i])},
                   .may_blow_up = true};
        Rows rows;
        TRY(study_run(study, &run, &rows, error));
        if (!rows.blew_up)
            curve_add(study_pool(study), &curve, steps[i],
                      rows_at(&rows, rows.count - 1, "distance"));
    }
    study_save(study, STUDY_TEXT(study, "order-%s.dat", name), curve, 17);
    double slope = curve_exponent(curve);
    study_note(study, STUDY_TEXT(study, "order.%s", name), "%s",
               isnan(slope) ? "none" : STUDY_TEXT(study, "%.2f", slope));
    return STATUS_OK;
}

enum {
    MOST_INTEGRATORS = 5
};

/* An unfinished exercise is found here, before any time is spent. */
static Status choose_integrators(Study *study, const char **names, int *count,
                                 Error *error)
{
    static const char *const required[] = {"euler", "symplectic", "midpoint"};
    static const char *const extra[] = {"rk4", "rattle"};
    for (int i = 0; i < COUNT_OF(required); i++) {
        Run run = {"log", "chain", 0.002, 1, {use(study, required[i])}, true};
        TRY(study_run(study, &run, &(Rows){0}, error));
        names[(*count)++] = required[i];
    }
    for (int i = 0; i < COUNT_OF(extra); i++) {
        Run run = {"log", "pendulum", 0.002, 1, {use(study, extra[i])}};
        if (study_can_run(study, extra[i], &run))
            names[(*count)++] = extra[i];
        else
            study_say(study, STUDY_TEXT(study,
                                        "Leaving out %s, which is extra credit "
                                        "and does not run yet.",
                                        extra[i]));
    }
    return STATUS_OK;
}

/* It takes `share` of all the time, once `done` is. RATTLE has no b. */
static Status measure(Study *study, const char *name, double done, double share,
                      Error *error)
{
    for (int i = 0; strcmp(name, "rattle") != 0 && i < COUNT_OF(ranges); i++) {
        study_stage(study, done + share * i / (COUNT_OF(ranges) + 1),
                    STUDY_TEXT(study, "the stable %s of %s, on the %s",
                               ranges[i].key, name, ranges[i].scene));
        TRY(sweep(study, &ranges[i], name, error));
        TRY(limit(study, &ranges[i], name, error));
    }
    study_stage(study, done + 0.9 * share,
                STUDY_TEXT(study, "the energy and order of %s", name));
    TRY(energy(study, name, "pendulum", name, error));
    return order(study, name, error);
}

Status constraints_experiments(Study *study, Error *error)
{
    static const double feedbacks[] = {0, 10, 100, 1000};
    const char *names[MOST_INTEGRATORS], *list = "";
    int count = 0;
    TRY(choose_integrators(study, names, &count, error));
    study_say(study, "Measuring drift, stable ranges, energy and order ...");
    study_stage(study, 0, "the drift");
    for (int i = 0; i < COUNT_OF(feedbacks); i++)
        TRY(drift(study, feedbacks[i], error));
    for (int i = 0; i < count; i++) {
        TRY(measure(study, names[i], 0.1 + 0.9 * i / count, 0.9 / count,
                    error));
        list = STUDY_TEXT(study, "%s%s%s", list, i > 0 ? " " : "", names[i]);
    }
    TRY(energy(study, "spring", "penalty.ini", "symplectic", error));
    study_sort_notes(study);
    study_before_plots(study, STUDY_TEXT(study, "integrators = '%s'", list));
    return STATUS_OK;
}
