#include "grader/probe.h"

#include "grader/cache.h"
#include "io/folder.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>

static Status run_probe(Pool *pool, const Toolchain *tools, const Cell *cell,
                        Error *error)
{
    Outcome outcome;
    char *verdict = NULL;
    TRY(toolchain_test(pool, tools, cell, "probe", "none", &outcome, &verdict,
                       error));
    if (verdict && strcmp(verdict, "passed\n") == 0)
        return STATUS_OK;
    return error_set(error, STATUS_SYSTEM,
                     "a program built with the sanitizers does not run here "
                     "(is there a 'ulimit -v'?).\n%.700s",
                     outcome.output);
}

/* The probe is the harness with no test in it. Linking it proves the linker,
 * which can wait until something fails, unless a confinement is on trial. */
static Status make_probe(Pool *pool, const Toolchain *tools, const Cell *cell,
                         bool thorough, Error *error)
{
    const char *path = pool_format(pool, "%s/probe", cell->folder);
    const char *digest = "probe";
    for (int i = 0; i < COUNT_OF(tools->harness); i++)
        digest = digest_with(pool, digest, tools->harness[i].digest);
    Blob program;
    if (!thorough && cache_fetch(pool, tools->cache, digest, &program)) {
        TRY(blob_write(path, program, error));
        return chmod(path, 0755) == 0 ? STATUS_OK
                                      : error_system(error, "write", path);
    }
    Outcome outcome;
    TRY(toolchain_link(pool, tools, cell, &(Words){0}, NULL, 0, "probe",
                       &outcome, error));
    TRY(outcome_require(&outcome, "linking with Check and the sanitizers",
                        error));
    if (!thorough && blob_read(pool, path, &program, &(Error){0}) == STATUS_OK)
        cache_store(pool, tools->cache, digest, program);
    return STATUS_OK;
}

static Status prove_in(Pool *pool, Toolchain *tools, const Cell *cell,
                       bool thorough, Error *error)
{
    TRY(make_probe(pool, tools, cell, thorough, error));
    if (tools->finds_leaks &&
        run_probe(pool, tools, cell, &(Error){0}) == STATUS_OK)
        return STATUS_OK;
    tools->finds_leaks = false;
    return run_probe(pool, tools, cell, error);
}

static Status prove(Pool *pool, Toolchain *tools, bool thorough, Error *error)
{
    Cell cell;
    TRY(toolchain_cell(pool, tools, &cell, error));
    Status status = prove_in(pool, tools, &cell, thorough, error);
    folder_remove(cell.folder);
    return status;
}

Status probe_again(Pool *pool, const Toolchain *tools, Error *error)
{
    struct statvfs disk;
    if (statvfs(tools->scratch, &disk) == 0 && disk.f_blocks > 0 &&
        disk.f_bavail * disk.f_frsize < 4 << 20) {
        errno = ENOSPC;
        return error_system(error, "write in", tools->scratch);
    }
    Toolchain trial = *tools;
    return prove(pool, &trial, true, error);
}

/* The leak checker needs /proc and ptrace. Where it cannot work it would fail
 * every correct answer, so grading goes on without it. */
Status probe_settle(Pool *pool, Toolchain *tools, Confinement wanted,
                    Error *error)
{
    for (int kind = CONFINE_BUBBLEWRAP; wanted == CONFINE_BEST && kind > 0;
         kind--)
        if (probe_settle(pool, tools, (Confinement)kind, &(Error){0}) ==
            STATUS_OK)
            return STATUS_OK;
    tools->confinement = wanted == CONFINE_BEST ? CONFINE_NONE : wanted;
    tools->finds_leaks = true;
    return prove(pool, tools, tools->confinement != CONFINE_NONE, error);
}
