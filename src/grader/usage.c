#include "grader/usage.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    ENTRY_BYTES = 16 << 10, /* so that a flood of empty files counts too */
    DEEPEST = 8
};

static long resident_pages(pid_t process)
{
    char path[64], line[128] = "", *second = line;
    snprintf(path, sizeof path, "/proc/%d/statm", process);
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return 0;
    if (read(file, line, sizeof line - 1) > 0)
        strtol(line, &second, 10);
    close(file);
    return strtol(second, NULL, 10);
}

long usage_memory_megabytes(pid_t session)
{
    DIR *processes = opendir("/proc");
    if (!processes)
        return 0;
    long pages = 0;
    for (struct dirent *entry; (entry = readdir(processes));) {
        pid_t process = (pid_t)strtol(entry->d_name, NULL, 10);
        if (process > 0 && getsid(process) == session)
            pages += resident_pages(process);
    }
    closedir(processes);
    return pages * sysconf(_SC_PAGESIZE) >> 20;
}

/* Returns what is left of `room`. A folder that is too deep, or that is closed
 * to us, takes it all. */
static long subtract_folder(int parent, const char *name, int depth, long room)
{
    int file =
        openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    DIR *folder = file < 0 ? NULL : fdopendir(file);
    if (!folder)
        return -1;
    struct stat facts;
    for (struct dirent *entry; room >= 0 && (entry = readdir(folder));) {
        name = entry->d_name;
        if (strcmp(name, ".") == 0 || strcmp(name, "..") == 0 ||
            fstatat(file, name, &facts, AT_SYMLINK_NOFOLLOW) != 0)
            continue;
        room -= ENTRY_BYTES + 512 * facts.st_blocks;
        if (S_ISDIR(facts.st_mode))
            room = depth == DEEPEST
                       ? -1
                       : subtract_folder(file, name, depth + 1, room);
    }
    closedir(folder);
    return room;
}

long usage_disk_megabytes(const char *folder, long limit)
{
    long room = (limit + 1) << 20;
    return (room - subtract_folder(AT_FDCWD, folder, 0, room)) >> 20;
}
