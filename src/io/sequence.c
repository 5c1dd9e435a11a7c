#include "io/sequence.h"

#include <stdint.h>
#include <stdio.h>
#include <string.h>

static const char opening[] = "ply\nformat binary_little_endian 1.0\n"
                              "comment Made by Motion Lab\n";

typedef struct {
    TableSink sink;
    FILE *file; /* NULL while the rows are only being counted */
    int rows;
} VertexSink;

static void put_bytes(FILE *file, uint64_t bits, int size)
{
    for (int i = 0; i < size; i++)
        putc_unlocked((int)(bits >> 8 * i & 255), file);
}

/* An id may be a word, so a vertex has its row's number instead. */
static void put_vertex(TableSink *sink, const char *id, const double *values,
                       int count)
{
    VertexSink *vertices = (VertexSink *)sink;
    for (int i = 0; vertices->file && i < count; i++) {
        uint64_t bits;
        memcpy(&bits, &values[i], sizeof bits);
        put_bytes(vertices->file, bits, 8);
    }
    if (vertices->file && id)
        put_bytes(vertices->file, (uint64_t)vertices->rows, 4);
    vertices->rows++;
}

static void put_header(FILE *file, const char *columns, int rows, double t)
{
    fprintf(file, "%scomment t = %.15g\nelement vertex %d\n", opening, t, rows);
    bool has_id = strncmp(columns, "id,", 3) == 0;
    for (const char *name = columns + (has_id ? 3 : 0); *name;) {
        int length = (int)strcspn(name, ",");
        fprintf(file, "property double %.*s\n", length, name);
        name += length + (name[length] == ',');
    }
    fprintf(file, "%send_header\n", has_id ? "property int id\n" : "");
}

static bool is_ours(const char *path)
{
    char head[sizeof opening] = "";
    FILE *file = fopen(path, "rb");
    bool ours = file && fread(head, sizeof head - 1, 1, file) == 1 &&
                strcmp(head, opening) == 0;
    if (file)
        fclose(file);
    return ours;
}

static bool has_positions(const Table *table)
{
    char columns[512];
    snprintf(columns, sizeof columns, ",%s,", table->columns);
    return strstr(columns, ",x,y,z,") != NULL;
}

Status sequence_open(Sequence *sequence, const Model *model, const char *folder,
                     Error *error)
{
    static const FrameKind ply = {"ply", 4, SEQUENCE_LIMIT, is_ours};
    const Table *table = model->tables;
    while (table->name && !has_positions(table))
        table++;
    if (!table->name)
        return error_set(error, STATUS_BAD_INPUT,
                         "the model %s has no table of x, y and z to export",
                         model->name);
    sequence->table = table;
    return reel_open_kind(&sequence->reel, &ply, folder, error);
}

Status sequence_add(Sequence *sequence, void *state, double t, Error *error)
{
    Reel *reel = &sequence->reel;
    const Table *table = sequence->table;
    VertexSink counter = {.sink = {put_vertex}};
    TRY(table->emit(state, t, &counter.sink, error));

    VertexSink writer = {.sink = {put_vertex},
                         .file = fopen(reel_next_path(reel), "wb")};
    if (!writer.file)
        return error_system(error, "write in", reel->folder);
    put_header(writer.file, table->columns, counter.rows, t);
    Status status = table->emit(state, t, &writer.sink, error);
    bool failed = ferror(writer.file);
    if (fclose(writer.file) != 0 || failed)
        return error_system(error, "write in", reel->folder);
    reel->count += status == STATUS_OK;
    return status;
}
