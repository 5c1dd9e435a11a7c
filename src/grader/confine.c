#define _GNU_SOURCE /* NOLINT: for O_PATH, gettid and syscall */
#include "grader/confine.h"

#include "grader/process.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stddef.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>
#if __has_include(<linux/landlock.h>)
#include <linux/landlock.h>
#endif

/* Neither Debian nor systemd gives out these user ids, and they are low enough
 * to exist in a rootless container. */
enum {
    FIRST_USER = 60706,
    USERS = 478
};

/* Not /usr/share, nor /usr/local/bin, where a staff bundle and the reference
 * simulator may be installed. */
static const char *const system_paths[] = {"/bin",
                                           "/lib",
                                           "/lib64",
                                           "/usr/bin",
                                           "/usr/include",
                                           "/usr/lib",
                                           "/usr/lib64",
                                           "/usr/libexec",
                                           "/usr/local/include",
                                           "/usr/local/lib",
                                           "/etc/alternatives",
                                           "/etc/ld.so.cache"};

static const char *const names[] = {[CONFINE_NONE] = "none",
                                    [CONFINE_USER] = "user",
                                    [CONFINE_BUBBLEWRAP] = "bubblewrap",
                                    [CONFINE_BEST] = "best"};

const char *confine_name(Confinement kind)
{
    return names[kind];
}

Status confine_parse(const char *name, Confinement *kind, Error *error)
{
    for (*kind = 0; *kind <= CONFINE_BEST; ++*kind)
        if (strcmp(name, names[*kind]) == 0)
            return STATUS_OK;
    return error_set(error, STATUS_BAD_INPUT,
                     "--confine is best, bubblewrap, user or none, not '%s'",
                     name);
}

static Status make_writable(const Cell *cell, Error *error)
{
    if (mkdir(cell->writable, 0700) != 0 ||
        (cell->user && chown(cell->writable, cell->user, cell->user) != 0))
        return error_system(error, "make the folder", cell->writable);
    return STATUS_OK;
}

/* The kernel puts no limit on root's processes, so root changes user even
 * under bubblewrap. Threads that run side by side get different users. */
Status cell_make(Confinement kind, const char *folder, Cell *cell, Error *error)
{
    *cell = (Cell){kind, folder, folder, 0};
    if (kind != CONFINE_NONE && geteuid() == 0)
        cell->user = (uid_t)(FIRST_USER + gettid() % USERS);
    else if (kind == CONFINE_USER)
        return error_set(error, STATUS_SYSTEM,
                         "only root can run code as another user");
    return make_writable(cell, error);
}

Status cell_narrow(const Cell *outer, const char *writable, Cell *cell,
                   Error *error)
{
    *cell = *outer;
    cell->writable = writable;
    return make_writable(cell, error);
}

static void add_mount(Pool *pool, Words *argv, const char *how,
                      const char *path)
{
    words_add_all(pool, argv, (const char *[]){how, path, path, NULL});
}

/* The limit on processes is set inside, where it counts only the cell's. */
Status cell_prefix(Pool *pool, const Cell *cell, Words *argv, Error *error)
{
    if (cell->kind != CONFINE_BUBBLEWRAP)
        return STATUS_OK;
    const char *bwrap = process_find(pool, "bwrap");
    if (!bwrap)
        return error_set(error, STATUS_SYSTEM,
                         "cannot find bwrap; 'make setup' installs it");
    words_add(pool, argv, bwrap);
    words_add_split(pool, argv,
                    "--unshare-all --die-with-parent --proc /proc --dev /dev");
    for (int i = 0; i < COUNT_OF(system_paths); i++)
        add_mount(pool, argv, "--ro-bind-try", system_paths[i]);
    if (cell->folder != cell->writable)
        add_mount(pool, argv, "--ro-bind", cell->folder);
    add_mount(pool, argv, "--bind", cell->writable);
    words_add_split(pool, argv, "--remount-ro /dev --remount-ro / --chdir");
    words_add(pool, argv, cell->writable);
    words_add(pool, argv, "/usr/bin/prlimit");
    words_add(pool, argv, pool_format(pool, "--nproc=%d", CELL_PROCESSES));
    return STATUS_OK;
}

#if defined(LANDLOCK_ACCESS_FS_EXECUTE) && defined(SYS_landlock_add_rule)
static void allow(int rules, const char *path, __u64 rights)
{
    struct stat facts;
    struct landlock_path_beneath_attr rule = {rights,
                                              open(path, O_PATH | O_CLOEXEC)};
    if (fstat(rule.parent_fd, &facts) == 0 && !S_ISDIR(facts.st_mode))
        rule.allowed_access &=
            LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE;
    syscall(SYS_landlock_add_rule, rules, LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
}

/* Where the kernel has Landlock, gives a user the view that bubblewrap would,
 * however freely the other files may be read. */
static void hide_files(const Cell *cell)
{
    const __u64 all = 2 * LANDLOCK_ACCESS_FS_MAKE_SYM - 1;
    const __u64 reading = LANDLOCK_ACCESS_FS_EXECUTE |
                          LANDLOCK_ACCESS_FS_READ_FILE |
                          LANDLOCK_ACCESS_FS_READ_DIR;
    struct landlock_ruleset_attr handled = {.handled_access_fs = all};
    int rules =
        (int)syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0);
    if (rules < 0)
        return;
    for (int i = 0; i < COUNT_OF(system_paths); i++)
        allow(rules, system_paths[i], reading);
    allow(rules, "/proc", reading);
    allow(rules, "/dev/null", all);
    allow(rules, cell->folder, reading);
    allow(rules, cell->writable, all);
    syscall(SYS_landlock_restrict_self, rules, 0);
}
#else
static void hide_files(const Cell *cell)
{
    (void)cell;
}
#endif

#if defined(__x86_64__) || defined(__aarch64__)
#define LOAD(field) \
    BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field))
#define REFUSE BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM)
#define REFUSE_IF(test, value) \
    BPF_JUMP(BPF_JMP | (test) | BPF_K, value, 0, 1), REFUSE

/* A process that left the session would escape the caps, and the final kill.
 * Bubblewrap needs a socket to set up its empty network; a user gets none. */
static void refuse_calls(const Cell *cell)
{
#ifdef __x86_64__
    const __u32 ours = AUDIT_ARCH_X86_64;
#else
    const __u32 ours = AUDIT_ARCH_AARCH64;
#endif
    const __u32 other_abi = 1 << 30;
    struct sock_filter steps[] = {
        LOAD(arch),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, ours, 1, 0),
        REFUSE,
        LOAD(nr),
        REFUSE_IF(BPF_JGE, other_abi),
        REFUSE_IF(BPF_JEQ, SYS_setsid),
        REFUSE_IF(BPF_JEQ, SYS_setpgid),
        REFUSE_IF(BPF_JEQ, SYS_io_uring_setup),
        REFUSE_IF(BPF_JEQ, cell->kind == CONFINE_USER ? SYS_socket : other_abi),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)};
    prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER,
          &(struct sock_fprog){COUNT_OF(steps), steps});
}
#else
static void refuse_calls(const Cell *cell)
{
    (void)cell;
}
#endif

/* The C library's setuid would wait for threads that the fork left behind. */
static bool become_user(uid_t user)
{
    return syscall(SYS_setgroups, 0, NULL) == 0 &&
           syscall(SYS_setgid, user) == 0 && syscall(SYS_setuid, user) == 0;
}

bool cell_enter(const Cell *cell)
{
    if (cell->kind == CONFINE_NONE)
        return true;
    if ((cell->user && !become_user(cell->user)) ||
        prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0)
        return false;
    if (cell->kind == CONFINE_USER) {
        setrlimit(RLIMIT_NPROC,
                  &(struct rlimit){CELL_PROCESSES, CELL_PROCESSES});
        hide_files(cell);
    }
    refuse_calls(cell);
    return true;
}
