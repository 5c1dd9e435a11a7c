/* motionlab run: the simulation as tables. */
#include "core/spelling.h"
#include "io/load.h"
#include "io/table.h"
#include "simulator/commands.h"

#include <assert.h>
#include <string.h>

typedef struct {
    const Table *table;
    const char *path;
    TableWriter writer;
} Output;

static Status parse_write(Pool *pool, const Model *model, const char *request,
                          Output *output, Error *error)
{
    const char *equals = strchr(request, '=');
    if (!equals || equals[1] == '\0')
        return error_set(error, STATUS_BAD_INPUT,
                         "--write %s: write TABLE=FILE, as in %s=out.csv",
                         request, model->tables[0].name);
    Spelling spelling = {
        .typed = pool_format(pool, "%.*s", (int)(equals - request), request)};
    output->path = equals + 1;
    for (output->table = model->tables; output->table->name; output->table++)
        if (spelling_is(&spelling, output->table->name))
            return STATUS_OK;
    return error_set(
        error, STATUS_BAD_INPUT, "--write %s: the model %s has no table '%s'%s",
        request, model->name, spelling.typed,
        spelling_advice(&spelling, "'motionlab list MODEL' shows its tables"));
}

static Status open_outputs(Pool *pool, const SceneFile *file,
                           const char *const *requests, Output *outputs,
                           int count, Error *error)
{
    outputs[0] = (Output){.table = file->model->tables, .path = "-"};
    for (int i = 0; requests[i]; i++)
        TRY(parse_write(pool, file->model, requests[i], &outputs[i], error));
    for (int i = 0; i < count; i++) {
        TableWriter *writer = &outputs[i].writer;
        if (strcmp(outputs[i].path, "-") != 0)
            TRY(load_protect(file, outputs[i].path, error));
        TRY(table_open(writer, pool, outputs[i].table, outputs[i].path, error));
        if (writer->partial)
            TRY(load_protect(file, writer->partial, error));
        for (int j = 0; j < i; j++)
            if (table_shares_file(writer, &outputs[j].writer))
                return error_set(error, STATUS_BAD_INPUT,
                                 "--write: two tables cannot both go to %s",
                                 outputs[i].path);
    }
    return STATUS_OK;
}

/* The outputs end with one that has no table. */
static Status write_rows(Simulation *sim, void *outputs, Error *error)
{
    for (Output *output = outputs; output->table; output++)
        TRY(table_write(&output->writer, sim->state, simulation_time(sim),
                        error));
    return STATUS_OK;
}

Status command_run(Simulation *sim, const Options *options, Error *error)
{
    assert(options->writes && sim->steps == 0);
    int count = 1;
    while (options->writes[0] && options->writes[count])
        count++;
    Pool pool = {0};
    Output *outputs = POOL_NEW(&pool, Output, count + 1);
    Status status =
        open_outputs(&pool, &sim->file, options->writes, outputs, count, error);
    double every =
        isnan(options->every) ? options->until / 100 : options->every;
    if (status == STATUS_OK)
        status = simulation_sample(sim, options->until, every, write_rows,
                                   outputs, error);

    bool complete = status == STATUS_OK;
    for (int i = 0; i < count; i++) {
        TableWriter *writer = &outputs[i].writer;
        if (!complete && sim->steps == 0)
            table_abandon(writer);
        bool partial = !complete && writer->file && writer->partial;
        Status closed = table_close(writer, complete, error);
        if (partial && closed == STATUS_OK)
            fprintf(stderr, "The rows so far are in %s\n", writer->partial);
        if (status == STATUS_OK)
            status = closed;
    }
    pool_free(&pool);
    return status;
}
