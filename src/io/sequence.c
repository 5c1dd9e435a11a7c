#include "io/sequence.h"

#include "io/folder.h"

#include <assert.h>
#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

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

static const char *frame_path(Pool *pool, const char *folder, int number)
{
    return pool_format(pool, "%s/%04d.ply", folder, number);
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

static Status check_folder(Sequence *sequence, Error *error)
{
    for (int i = 0; i < SEQUENCE_LIMIT; i++) {
        const char *path = frame_path(&sequence->pool, sequence->folder, i);
        struct stat facts;
        if (lstat(path, &facts) == 0 &&
            !(S_ISREG(facts.st_mode) && is_ours(path)))
            return error_set(error, STATUS_BAD_INPUT,
                             "%s is not a frame that Motion Lab made, and "
                             "would be lost or mixed in; move it, or choose "
                             "another folder with --out",
                             path);
    }
    return STATUS_OK;
}

Status sequence_open(Sequence *sequence, const Model *model, const char *folder,
                     Error *error)
{
    *sequence = (Sequence){.table = model->tables, .folder = folder};
    Pool *pool = &sequence->pool;
    while (
        sequence->table->name &&
        !strstr(pool_format(pool, ",%s,", sequence->table->columns), ",x,y,z,"))
        sequence->table++;
    if (!sequence->table->name)
        return error_set(error, STATUS_BAD_INPUT,
                         "the model %s has no table of x, y and z to export",
                         model->name);
    TRY(folder_make(folder, error));
    TRY(check_folder(sequence, error));
    sequence->staging =
        mkdtemp(pool_format(pool, "%s/.unfinished-XXXXXX", folder));
    return sequence->staging ? STATUS_OK
                             : error_system(error, "write in", folder);
}

Status sequence_add(Sequence *sequence, void *state, double t, Error *error)
{
    assert(sequence->staging && sequence->count < SEQUENCE_LIMIT);
    const Table *table = sequence->table;
    VertexSink counter = {.sink = {put_vertex}};
    TRY(table->emit(state, t, &counter.sink, error));

    const char *path =
        frame_path(&sequence->pool, sequence->staging, sequence->count++);
    VertexSink writer = {.sink = {put_vertex}, .file = fopen(path, "wb")};
    if (!writer.file)
        return error_system(error, "write in", sequence->folder);
    put_header(writer.file, table->columns, counter.rows, t);
    Status status = table->emit(state, t, &writer.sink, error);
    bool failed = ferror(writer.file);
    if (fclose(writer.file) != 0 || failed)
        return error_system(error, "write in", sequence->folder);
    return status;
}

Status sequence_commit(Sequence *sequence, Error *error)
{
    Pool *pool = &sequence->pool;
    TRY(check_folder(sequence, error));
    for (int i = 0; i < SEQUENCE_LIMIT; i++) {
        const char *path = frame_path(pool, sequence->folder, i);
        if (unlink(path) != 0 && errno != ENOENT)
            return error_system(error, "replace", path);
    }
    for (int i = sequence->count - 1; i >= 0; i--) {
        const char *path = frame_path(pool, sequence->folder, i);
        if (rename(frame_path(pool, sequence->staging, i), path) != 0)
            return error_system(error, "write", path);
    }
    return STATUS_OK;
}

void sequence_close(Sequence *sequence)
{
    if (sequence->staging)
        folder_remove(sequence->staging);
    pool_free(&sequence->pool);
}
