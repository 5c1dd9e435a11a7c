/* The experiments of the report. */
#include "simulator/study.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Experiments gib_experiments;

static const double degree = 3.14159265358979323846 / 180;

/* The heap is held against a rigid block, at t = 0.25. */
static Status block(Study *study, int tilt, Error *error)
{
    Run run = {"log", "slide", .until = 0.6, .every = 0.01,
               .sets = {STUDY_TEXT(study, "pose.held.tilt=%d", tilt)}};
    Rows rows;
    Curve curve = {0};
    TRY(study_run(study, &run, &rows, error));
    for (int i = 0; i < rows.count; i++)
        curve_add(study_pool(study), &curve, rows_at(&rows, i, "t"),
                  rows_at(&rows, 0, "center_x") -
                      rows_at(&rows, i, "center_x"));
    study_save(study, STUDY_TEXT(study, "block-%d.dat", tilt), curve, 6);
    double t = rows_at(&rows, 25, "t"), a = tilt * degree;
    study_note(
        study, STUDY_TEXT(study, "block.ratio.%d", tilt), "%.3f",
        (rows_at(&rows, 0, "center_x") - rows_at(&rows, 25, "center_x")) /
            (4.905 * (sin(a) - 0.36 * cos(a)) * t * t));
    return STATUS_OK;
}

/* The mean and the variance of x over the heap, at the start or at the end. */
static Vec2 moments(const Rows *rows, bool at_end)
{
    double sum = 0, first = 0, second = 0;
    for (int i = 0; i < rows->count; i++) {
        if ((rows_at(rows, i, "t") > 0) != at_end)
            continue;
        double x = rows_at(rows, i, "x"), height = rows_at(rows, i, "height");
        sum += height;
        first += height * x;
        second += height * x * x;
    }
    double mean = first / sum;
    return vec2(mean, second / sum - mean * mean);
}

/* A smooth heap in a box, stopped well short of the wall. Lengths are in mm. */
static Status spread(Study *study, Error *error)
{
    static const double reaches[] = {0.03, 0.06, 0.09, 0.12};
    Curve curve = {0};
    for (int i = 0; i < COUNT_OF(reaches); i++) {
        Run run = {"state", "slide", .until = 0.22, .every = 1,
                   .sets = {STUDY_TEXT(study, "gib.reach=%g", reaches[i]),
                            "gib.roughness=0", "gib.grid=128", "pan.shape=box",
                            "scene.dt=0.0005"}};
        Rows rows;
        TRY(study_run(study, &run, &rows, error));
        Vec2 start = moments(&rows, false), end = moments(&rows, true);
        curve_add(study_pool(study), &curve, 140 * reaches[i],
                  1000 * (end.y - start.y) / (start.x - end.x));
    }
    study_save(study, "spread.dat", curve, 6);
    study_note(study, "spread.slope", "%.4f", curve_slope(curve));
    return STATUS_OK;
}

/* How many rows pass before the centroid stays within 1% of its way's end. */
static int rows_to_rest(const Rows *rows)
{
    double end = rows_at(rows, rows->count - 1, "center_x");
    double near = 0.01 * fabs(rows_at(rows, 0, "center_x") - end);
    int count = rows->count;
    while (count > 1 && fabs(rows_at(rows, count - 1, "center_x") - end) < near)
        count--;
    return count;
}

/* A step of the adjacent-grid model is one pass here. */
static Status race(Study *study, const char *method, int steps, Error *error)
{
    static const int grids[] = {16, 24, 32, 48, 64};
    Curve curve = {0};
    for (int i = 0; i < COUNT_OF(grids); i++) {
        Run run = {"log", "slide", .until = steps / 100.0, .every = 0.01,
                   .sets = {"scene.dt=0.01", "gib.passes=1",
                            STUDY_TEXT(study, "gib.method=%s", method),
                            STUDY_TEXT(study, "gib.grid=%d", grids[i]),
                            "pose.held.tilt=40"}};
        Rows rows;
        TRY(study_run(study, &run, &rows, error));
        curve_add(study_pool(study), &curve, grids[i], rows_to_rest(&rows));
    }
    study_save(study, STUDY_TEXT(study, "race-%s.dat", method), curve, 17);
    study_note(study, STUDY_TEXT(study, "race.exponent.%s", method), "%.4f",
               curve_exponent(curve));
    study_note(study, STUDY_TEXT(study, "race.at_64.%s", method), "%g",
               curve.points[curve.count - 1].y);
    return STATUS_OK;
}

typedef char Line[48];

static int compare_lines(const void *a, const void *b)
{
    return strcmp(a, b);
}

/* Cells that are alike by symmetry would be drawn on top of each other. */
static void save_cells(Study *study, Curve cells)
{
    size_t count = (size_t)cells.count;
    Line *lines = POOL_NEW(study_pool(study), Line, count + 1);
    for (size_t i = 0; i < count; i++)
        snprintf(lines[i], sizeof *lines, "%.2f %.2f\n", cells.points[i].x,
                 cells.points[i].y);
    qsort(lines, count, sizeof *lines, compare_lines);
    char *text = pool_alloc(study_pool(study), count + 1, sizeof *lines);
    char *end = text;
    for (size_t i = 0; i < count; i++)
        if (strcmp(lines[i], lines[i + 1]) != 0)
            end += snprintf(end, sizeof *lines, "%s", lines[i]);
    study_write(study, "pile.dat", text);
}

/* The fit leaves out the tip and the foot, which the grid rounds off. */
static Status pile(Study *study, Error *error)
{
    Run run = {"state", "column", .until = 4, .every = 4, {"gib.passes=8"}};
    Rows rows;
    Curve cells = {0}, flank = {0};
    double peak = 0;
    TRY(study_run(study, &run, &rows, error));
    for (int i = 0; i < rows.count; i++) {
        double x = rows_at(&rows, i, "x"), z = rows_at(&rows, i, "z");
        double height = 1000 * rows_at(&rows, i, "height");
        if (rows_at(&rows, i, "t") > 0 && height > 0) {
            curve_add(study_pool(study), &cells, 1000 * hypot(x, z), height);
            peak = fmax(peak, height);
        }
    }
    for (int i = 0; i < cells.count; i++) {
        Vec2 cell = cells.points[i];
        if (cell.y > 0.2 * peak && cell.y < 0.8 * peak)
            curve_add(study_pool(study), &flank, cell.x, cell.y);
    }
    save_cells(study, cells);
    study_note(study, "pile.degrees", "%.1f",
               atan(-curve_slope(flank)) / degree);
    return STATUS_OK;
}

Status gib_experiments(Study *study, Error *error)
{
    static const int tilts[] = {26, 30, 40};
    study_say(study,
              "Measuring the slide, its spread, the race and the pile ...");
    study_stage(study, 0, "the slide");
    for (int i = 0; i < COUNT_OF(tilts); i++)
        TRY(block(study, tilts[i], error));
    study_stage(study, 0.15, "its spread");
    TRY(spread(study, error));
    study_stage(study, 0.45, "the race");
    TRY(race(study, "surface", 150, error));
    TRY(race(study, "paper", 150, error));
    TRY(race(study, "adjacent", 8000, error));
    study_stage(study, 0.75, "the pile");
    return pile(study, error);
}
