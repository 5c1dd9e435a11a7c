/* What base/os/posix.c leaves to each system. A browser has no programs. */
#include "base/os/os.h"

#include <errno.h>

/* Emscripten's flock grants every lock, and a scratch folder that is in use
 * would then be removed as abandoned. The linker puts this in its place. */
int __wrap_flock(int file, int operation);
int __wrap_flock(int file, int operation)
{
    (void)file, (void)operation;
    errno = ENOLCK;
    return -1;
}

/* No file is there, but the course bundle is beside it. */
const char *os_program_path(Pool *pool)
{
    return pool_format(pool, "/lab/motionlab-grade");
}

char *os_find_program(const char *name)
{
    (void)name;
    return NULL;
}

Status os_process_start(Pool *pool, const Command *command, OsProcess **process,
                        Error *error)
{
    (void)pool, (void)process;
    return error_set(error, STATUS_SYSTEM, "a browser cannot run %s",
                     command->argv[0]);
}

size_t os_process_read(OsProcess *process, char *buffer, size_t size,
                       bool *ended)
{
    (void)process, (void)buffer, (void)size;
    *ended = true;
    return 0;
}

int64_t os_process_bytes(const OsProcess *process)
{
    (void)process;
    return 0;
}

Outcome os_process_end(OsProcess *process)
{
    (void)process;
    return (Outcome){0};
}
