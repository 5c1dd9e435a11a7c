/* What a running program has taken. The kernel limits each process and each
 * file; these add them up. */
#ifndef GRADER_USAGE_H
#define GRADER_USAGE_H

#include <sys/types.h>

/* The resident memory of all the processes in a session, or 0 without /proc. */
long usage_memory_megabytes(pid_t session);

/* The room that a folder's files take. It stops counting past `limit`. */
long usage_disk_megabytes(const char *folder, long limit);

#endif
