#include "core/spelling.h"
#include "simulator/study_host.h"

#include <assert.h>
#include <string.h>

typedef struct {
    const char *name, *text;
} Entry;

struct Study {
    const StudyHost *host;
    Pool pool;
    Pool run_pool; /* holds the latest Rows */
    Entry *files, *notes;
    int file_count, note_count;
    const char *before_plots;
};

typedef struct {
    TableSink sink;
    Pool *pool;
    const Table *table;
    Rows *rows;
    double *cells, t;
} Collector;

static void collect_row(TableSink *sink, const char *id, const double *values,
                        int count)
{
    Collector *c = (Collector *)sink;
    Rows *rows = c->rows;
    assert(rows->count == 0 || rows->width == count + 1);
    rows->width = count + 1;
    size_t used = (size_t)rows->count++ * (size_t)rows->width;
    rows->cells = c->cells = pool_grow(
        c->pool, c->cells, used + (size_t)rows->width, sizeof *c->cells);
    c->cells[used] = c->t;
    memcpy(c->cells + used + 1, values, (size_t)count * sizeof *values);
    (void)id;
}

static Status collect(Simulation *sim, void *collector, Error *error)
{
    Collector *c = collector;
    c->t = simulation_time(sim);
    return c->table->emit(sim->state, c->t, &c->sink, error);
}

static Status tabulate(Study *study, Simulation *sim, const Run *run,
                       Rows *rows, Error *error)
{
    const StudyHost *host = study->host;
    TRY(host->open(host->context, sim, run->scene, run->sets, error));
    const Table *table = sim->file.model->tables;
    while (table->name && strcmp(table->name, run->table) != 0)
        table++;
    if (!table->name)
        return error_set(error, STATUS_BAD_INPUT,
                         "the scene %s has no table '%s'", run->scene,
                         run->table);
    bool has_id = strncmp(table->columns, "id,", 3) == 0;
    rows->columns = pool_format(&study->run_pool, "t,%s",
                                table->columns + (has_id ? 3 : 0));
    sim->warned = run->may_blow_up;
    sim->before_step = host->before_step;
    sim->context = host->context;
    Collector collector = {{collect_row}, &study->run_pool, table, rows};
    return simulation_sample(sim, run->until, run->every, collect, &collector,
                             error);
}

Status study_run(Study *study, const Run *run, Rows *rows, Error *error)
{
    assert(run->table && run->scene && !run->sets[RUN_SETS]);
    Simulation sim = {0};
    Error cause = {0};
    pool_free(&study->run_pool);
    *rows = (Rows){0};
    Status status = tabulate(study, &sim, run, rows, &cause);
    simulation_close(&sim);
    rows->blew_up = status == STATUS_BLOWUP;
    return status == STATUS_OK || (rows->blew_up && run->may_blow_up)
               ? STATUS_OK
               : error_set(error, status, "%s", cause.message);
}

bool study_can_run(Study *study, const char *name, const Run *run)
{
    const StudyHost *host = study->host;
    for (const char *const *left = host->without; *left; left++)
        if (strcmp(*left, name) == 0)
            return false;
    host->trying(host->context, name);
    Status status = study_run(study, run, &(Rows){0}, &(Error){0});
    host->trying(host->context, NULL);
    return status == STATUS_OK;
}

double rows_at(const Rows *rows, int row, const char *column)
{
    assert(row >= 0 && row < rows->count);
    const char *name = rows->columns;
    for (int i = 0; i < rows->width; i++) {
        size_t length = strcspn(name, ",");
        if (length == strlen(column) && strncmp(name, column, length) == 0)
            return rows->cells[(size_t)row * (size_t)rows->width + (size_t)i];
        name += length + (name[length] != '\0');
    }
    assert(false && "the table has no such column");
    return NAN;
}

Pool *study_pool(Study *study)
{
    return &study->pool;
}

void study_write(Study *study, const char *name, const char *text)
{
    POOL_PUSH(
        &study->pool, study->files, study->file_count,
        (Entry){STUDY_TEXT(study, "%s", name), STUDY_TEXT(study, "%s", text)});
}

void study_save(Study *study, const char *name, Curve curve, int digits)
{
    Pool pool = {0};
    study_write(study, name, curve_text(&pool, curve, digits));
    pool_free(&pool);
}

void study_note(Study *study, const char *name, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *value = pool_vformat(&study->pool, format, arguments);
    va_end(arguments);
    POOL_PUSH(&study->pool, study->notes, study->note_count,
              (Entry){STUDY_TEXT(study, "%s", name), value});
}

static const char *topic_of(Study *study, const char *name)
{
    const char *dot = strchr(name, '.');
    dot = dot ? strchr(dot + 1, '.') : NULL;
    return dot ? STUDY_TEXT(study, "%.*s", (int)(dot - name), name) : name;
}

/* By insertion, which keeps the order within a topic. */
void study_sort_notes(Study *study)
{
    Entry *notes = study->notes;
    for (int i = 1; i < study->note_count; i++) {
        Entry note = notes[i];
        const char *topic = topic_of(study, note.name);
        int k = i;
        for (; k > 0 && strcmp(topic_of(study, notes[k - 1].name), topic) > 0;
             k--)
            notes[k] = notes[k - 1];
        notes[k] = note;
    }
}

void study_before_plots(Study *study, const char *command)
{
    study->before_plots =
        STUDY_TEXT(study, "%s%s\n", study->before_plots, command);
}

void study_say(Study *study, const char *text)
{
    study->host->say(text);
}

void study_stage(Study *study, double done, const char *what)
{
    assert(done >= 0 && done <= 1);
    if (study->host->stage)
        study->host->stage(done, what);
}

static Status publish(Study *study, Error *error)
{
    const char *summary = "";
    for (int i = 0; i < study->note_count; i++)
        summary = STUDY_TEXT(study, "%s%-34s %s\n", summary,
                             study->notes[i].name, study->notes[i].text);
    study_write(study, "summary.txt", summary);
    study_write(study, STUDY_BEFORE_PLOTS, study->before_plots);
    for (int i = 0; i < study->file_count; i++)
        TRY(study->host->write(study->host->context, study->files[i].name,
                               study->files[i].text, error));
    return STATUS_OK;
}

Status study_conduct(const char *chapter, const StudyHost *host, Error *error)
{
    assert(host->open && host->write && host->say && host->trying);
    Spelling spelling = {.typed = chapter};
    const ChapterExperiments *found = chapter_experiments;
    while (found->chapter && !spelling_is(&spelling, found->chapter))
        found++;
    if (!found->chapter)
        return error_set(error, STATUS_BAD_INPUT,
                         "this program has no experiments for '%s'%s", chapter,
                         spelling_advice(&spelling, "try 'make report'"));
    Study study = {host, .before_plots = ""};
    Status status = found->run(&study, error);
    if (status == STATUS_OK)
        status = publish(&study, error);
    pool_free(&study.run_pool);
    pool_free(&study.pool);
    return status;
}
