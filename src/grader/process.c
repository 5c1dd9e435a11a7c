#define _GNU_SOURCE /* NOLINT: for pipe2 */
#include "grader/process.h"

#include "grader/usage.h"
#include "io/folder.h"
#include "io/terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

static const double audit_seconds = 0.1;

typedef struct {
    char text[2 * OUTPUT_KEPT + 1];
    size_t kept, total;
} Capture;

/* Another thread may have a gradebook, or another student's work, open. */
static void close_others_at_exec(void)
{
    for (int file = STDERR_FILENO + 1; file < FD_SETSIZE; file++)
        fcntl(file, F_SETFD, FD_CLOEXEC);
}

/* Between fork and exec in a threaded program: system calls only. If exec
 * fails, its errno goes down `complaints`. */
static _Noreturn void become(const Command *command, int output, int complaints)
{
    rlim_t cpu = (rlim_t)command->cpu_seconds;
    rlim_t file = (rlim_t)DISK_MEGABYTES << 20;
    const Cell *cell = command->cell;
    const char *folder = cell ? cell->writable : command->folder;
    setsid(); /* which also takes the terminal away */
    dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    dup2(output, STDOUT_FILENO);
    dup2(output, STDERR_FILENO);
    close_others_at_exec();
    setrlimit(RLIMIT_CPU, &(struct rlimit){cpu, cpu + 1});
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){file, file});
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    if ((!folder || chdir(folder) == 0) && (!cell || cell_enter(cell))) {
        prctl(PR_SET_PDEATHSIG, SIGKILL); /* a change of user clears it */
        execve(command->argv[0], (char *const *)command->argv,
               (char *const *)command->environment);
    }
    int reason = errno;
    _exit(write(complaints, &reason, sizeof reason) > 0 ? 127 : 126);
}

/* Returns false at the end of the stream. */
static bool capture_some(Capture *capture, int from)
{
    char piece[4096];
    ssize_t got = read(from, piece, sizeof piece);
    if (got <= 0)
        return false;
    size_t size = (size_t)got, room = sizeof capture->text - 1 - capture->kept;
    if (size > room) {
        char *middle = capture->text + OUTPUT_KEPT;
        capture->kept -= size - room;
        memmove(middle, middle + size - room, capture->kept - OUTPUT_KEPT);
    }
    for (size_t i = 0; i < size; i++)
        capture->text[capture->kept++] = (char)(piece[i] ? piece[i] : '?');
    capture->total += size;
    return true;
}

static bool has_exited(pid_t child)
{
    siginfo_t facts = {0};
    waitid(P_PID, (id_t)child, &facts, WEXITED | WNOHANG | WNOWAIT);
    return facts.si_pid == child;
}

static Ending audit(const Command *command, pid_t child)
{
    if (usage_memory_megabytes(child) > MEMORY_MEGABYTES)
        return ENDED_MEMORY;
    if (command->cell && usage_disk_megabytes(command->cell->writable,
                                              DISK_MEGABYTES) > DISK_MEGABYTES)
        return ENDED_DISK;
    return ENDED_EXIT;
}

/* Something that the child started may hold the pipe open, and the child may
 * close the pipe and run on, so the end of the stream decides nothing. */
static Ending watch(const Command *command, pid_t child, int output,
                    Capture *capture)
{
    struct pollfd stream = {.fd = output, .events = POLLIN};
    double audited = clock_seconds();
    double deadline = audited + command->wall_seconds;
    while (!interrupt_pending() && clock_seconds() < deadline) {
        bool exited = has_exited(child);
        int patience = exited ? 0 : stream.fd < 0 ? 1 : 50;
        if (poll(&stream, 1, patience) > 0) {
            if (!capture_some(capture, output))
                stream.fd = -1;
        } else if (exited) {
            return ENDED_EXIT;
        }
        if (capture->total > OUTPUT_LIMIT)
            return ENDED_OUTPUT;
        if (clock_seconds() < audited + audit_seconds)
            continue;
        audited = clock_seconds();
        Ending excess = audit(command, child);
        if (excess != ENDED_EXIT)
            return excess;
    }
    return ENDED_TIME;
}

/* Bubblewrap passes a signal on as a shell does, in an exit status. */
static int signal_in(const Command *command, int status)
{
    if (WIFSIGNALED(status))
        return WTERMSIG(status);
    bool wrapped = command->cell && command->cell->kind == CONFINE_BUBBLEWRAP;
    int beyond = WEXITSTATUS(status) - 128;
    return wrapped && beyond > 0 && beyond <= SIGSYS ? beyond : 0;
}

static void supervise(Pool *pool, const Command *command, pid_t child,
                      int output, Outcome *outcome)
{
    Capture *capture = POOL_NEW(pool, Capture, 1);
    Ending ending = watch(command, child, output, capture);
    int status = 0;
    kill(-child, SIGKILL);
    kill(child, SIGKILL);
    waitpid(child, &status, 0);
    *outcome = (Outcome){ending, WEXITSTATUS(status), capture->text};
    int killer = signal_in(command, status);
    if (ending == ENDED_EXIT && killer) {
        outcome->code = killer;
        outcome->ending = killer == SIGXCPU   ? ENDED_TIME
                          : killer == SIGXFSZ ? ENDED_DISK
                                              : ENDED_SIGNAL;
    }
}

Status process_run(Pool *pool, const Command *command, Outcome *outcome,
                   Error *error)
{
    Words argv = {0};
    if (command->cell)
        TRY(cell_prefix(pool, command->cell, &argv, error));
    words_add_all(pool, &argv, command->argv);
    Command whole = *command;
    whole.argv = argv.words;

    int output[2] = {-1, -1}, complaints[2] = {-1, -1};
    pid_t child = -1;
    if (pipe2(output, O_CLOEXEC) == 0 && pipe2(complaints, O_CLOEXEC) == 0)
        child = fork();
    if (child == 0)
        become(&whole, output[1], complaints[1]);
    int reason = child < 0 ? errno : 0;
    close(output[1]);
    close(complaints[1]);
    if (child > 0) {
        if (read(complaints[0], &reason, sizeof reason) <= 0)
            reason = 0;
        supervise(pool, command, child, output[0], outcome);
    }
    close(output[0]);
    close(complaints[0]);
    errno = reason;
    if (child < 0 || reason != 0)
        return error_system(error, "run", whole.argv[0]);
    if (interrupt_pending())
        return error_set(error, STATUS_SYSTEM, "interrupted");
    return STATUS_OK;
}

Status outcome_require(const Outcome *outcome, const char *what, Error *error)
{
    if (outcome_is_clean(outcome))
        return STATUS_OK;
    return error_set(error, STATUS_SYSTEM,
                     "%s failed; 'make setup' installs what it needs.\n%.700s",
                     what, outcome->output);
}

const char *process_find(Pool *pool, const char *name)
{
    if (strchr(name, '/'))
        return name;
    const char *path = getenv("PATH");
    char *folders = pool_format(pool, "%s", path ? path : "/usr/bin:/bin");
    char *rest = NULL;
    for (char *folder = strtok_r(folders, ":", &rest); folder;
         folder = strtok_r(NULL, ":", &rest)) {
        const char *program = pool_format(pool, "%s/%s", folder, name);
        if (path_is_file(program) && access(program, X_OK) == 0)
            return program;
    }
    return NULL;
}
