/* The experiments of the report. */
#include "simulator/study.h"

Experiments ldnp_experiments;

static Status count_clusters(Study *study, const char *name, const char *size,
                             Error *error)
{
    static const double radii[] = {0.07, 0.1, 0.14, 0.2, 0.28, 0.4};
    Curve curve = {0};
    for (int i = 0; i < COUNT_OF(radii); i++) {
        Run run = {"log", "box.ini", .until = 0, .every = 1,
                   .sets = {STUDY_TEXT(study, "cloud.box.size=%s", size),
                            STUDY_TEXT(study, "ldnp.radius=%g", radii[i])}};
        Rows rows;
        TRY(study_run(study, &run, &rows, error));
        curve_add(study_pool(study), &curve, radii[i],
                  rows_at(&rows, 0, "clusters"));
    }
    study_save(study, STUDY_TEXT(study, "count-%s.dat", name), curve, 17);
    study_note(study, STUDY_TEXT(study, "count.slope.%s", name), "%.2f",
               curve_exponent(curve));
    return STATUS_OK;
}

static Status renew(Study *study, double share, Error *error)
{
    Run run = {"log", "tendrils", .until = 3, .every = 0.1,
               .sets = {STUDY_TEXT(study, "ldnp.renew=%g", share)}};
    Rows rows;
    Curve curve = {0};
    TRY(study_run(study, &run, &rows, error));
    for (int i = 0; i < rows.count; i++)
        curve_add(study_pool(study), &curve, rows_at(&rows, i, "t"),
                  rows_at(&rows, i, "linearity"));
    study_save(study, STUDY_TEXT(study, "renew-%g.dat", share), curve, 17);
    study_note(study, STUDY_TEXT(study, "renew.final_linearity.%g", share),
               "%.2f", rows_at(&rows, rows.count - 1, "linearity"));
    return STATUS_OK;
}

/* The growth is taken between t = 2 and t = 4, when the start is forgotten. */
static Status growth_rate(Study *study, int w, double *rate, Error *error)
{
    Run run = {"clusters", "box.ini", .until = 4, .every = 2,
               .sets = {"cloud.box.size=100 0.1 0.1", "cloud.box.count=200",
                        "scene.dt=0.001", "ldnp.clustering=kmeans",
                        "ldnp.clusters=1", "ldnp.drag=4",
                        "ldnp.toward_axes=36 0 0",
                        STUDY_TEXT(study, "ldnp.around_axes=%d 0 0", w)}};
    Rows rows;
    TRY(study_run(study, &run, &rows, error));
    if (rows.count < 2)
        return error_set(error, STATUS_NUMERICAL,
                         "the swirl's one cluster has vanished");
    double now = rows_at(&rows, rows.count - 1, "variance2");
    *rate = log(now / rows_at(&rows, rows.count - 2, "variance2")) / 4;
    return STATUS_OK;
}

/* The limit is where the rate first rises through zero. */
static Status swirl(Study *study, Error *error)
{
    const int stride = 2;
    const char *limit = "";
    Curve curve = {0};
    double rate = 0;
    for (int w = 15; w <= 31; w += stride) {
        double before = rate;
        TRY(growth_rate(study, w, &rate, error));
        curve_add(study_pool(study), &curve, w, rate);
        if (before < 0 && rate >= 0 && !*limit)
            limit =
                STUDY_TEXT(study, "%.1f", w - stride * rate / (rate - before));
    }
    study_save(study, "swirl.dat", curve, 6);
    study_note(study, "swirl.limit", "%s", limit);
    return STATUS_OK;
}

Status ldnp_experiments(Study *study, Error *error)
{
    static const double shares[] = {0, 0.1, 1};
    study_say(study, "Measuring cluster counts, linearity and swirl ...");
    study_stage(study, 0, "cluster counts");
    TRY(count_clusters(study, "solid", "1 1 1", error));
    TRY(count_clusters(study, "sheet", "1 0 1", error));
    TRY(count_clusters(study, "line", "1 0 0", error));
    study_stage(study, 0.15, "swirl");
    TRY(swirl(study, error));
    for (int i = 0; i < COUNT_OF(shares); i++) {
        study_stage(study, 0.25 * (i + 1),
                    STUDY_TEXT(study, "linearity, with renew = %g", shares[i]));
        TRY(renew(study, shares[i], error));
    }
    return STATUS_OK;
}
