#define _GNU_SOURCE /* NOLINT: for pipe2 */
#include "grader/process.h"

#include "io/folder.h"
#include "io/terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    FILE_LIMIT = 64 << 20
};

typedef struct {
    char text[2 * OUTPUT_KEPT + 1];
    size_t kept, total;
} Capture;

/* Between fork and exec in a threaded program: system calls only. If exec
 * fails, its errno goes down `complaints`. */
static _Noreturn void become(const Command *command, int output, int complaints)
{
    rlim_t cpu = (rlim_t)command->cpu_seconds;
    rlim_t memory = (rlim_t)command->memory_megabytes << 20;
    setpgid(0, 0);
    dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    dup2(output, STDOUT_FILENO);
    dup2(output, STDERR_FILENO);
    setrlimit(RLIMIT_CPU, &(struct rlimit){cpu, cpu + 1});
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){FILE_LIMIT, FILE_LIMIT});
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    if (memory > 0)
        setrlimit(RLIMIT_AS, &(struct rlimit){memory, memory});
    if (!command->folder || chdir(command->folder) == 0)
        execve(command->argv[0], (char *const *)command->argv,
               (char *const *)command->environment);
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

/* Something that the child started may hold the pipe open, and the child may
 * close the pipe and run on, so the end of the stream decides nothing. */
static Ending watch(pid_t child, int output, double deadline, Capture *capture)
{
    struct pollfd stream = {.fd = output, .events = POLLIN};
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
    }
    return ENDED_TIME;
}

static void supervise(Pool *pool, const Command *command, pid_t child,
                      int output, Outcome *outcome)
{
    Capture *capture = POOL_NEW(pool, Capture, 1);
    Ending ending =
        watch(child, output, clock_seconds() + command->wall_seconds, capture);
    int status = 0;
    kill(-child, SIGKILL);
    kill(child, SIGKILL);
    waitpid(child, &status, 0);
    *outcome = (Outcome){ending, WEXITSTATUS(status), capture->text};
    if (ending == ENDED_EXIT && WIFSIGNALED(status)) {
        outcome->code = WTERMSIG(status);
        outcome->ending = outcome->code == SIGXCPU ? ENDED_TIME : ENDED_SIGNAL;
    }
}

Status process_run(Pool *pool, const Command *command, Outcome *outcome,
                   Error *error)
{
    int output[2] = {-1, -1}, complaints[2] = {-1, -1};
    pid_t child = -1;
    if (pipe2(output, O_CLOEXEC) == 0 && pipe2(complaints, O_CLOEXEC) == 0)
        child = fork();
    if (child == 0)
        become(command, output[1], complaints[1]);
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
        return error_system(error, "run", command->argv[0]);
    if (interrupt_pending())
        return error_set(error, STATUS_SYSTEM, "interrupted");
    return STATUS_OK;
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
