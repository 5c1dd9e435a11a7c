/* Writes one of a model's tables as CSV. */
#ifndef IO_TABLE_H
#define IO_TABLE_H

#include "core/model.h"

#include <stdio.h>

/* Rows go to FILE.partial, which becomes FILE only when the run is complete.
 * The path "-" is standard output; devices and pipes are written directly. */
typedef struct {
    TableSink sink;
    const Table *table;
    const char *path, *partial; /* partial is NULL if written directly */
    FILE *file;
    double t;
} TableWriter;

Status table_open(TableWriter *writer, Pool *pool, const Table *table,
                  const char *path, Error *error);

/* Whether two open writers would write over each other. */
bool table_shares_file(const TableWriter *a, const TableWriter *b);

/* Adds the rows of the model's present state. */
Status table_write(TableWriter *writer, void *model, double t, Error *error);

/* An incomplete table stays as FILE.partial. Safe on a zeroed writer. */
Status table_close(TableWriter *writer, bool complete, Error *error);

#endif
