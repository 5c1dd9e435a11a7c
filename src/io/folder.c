#include "io/folder.h"

#include <dirent.h>
#include <errno.h>
#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

bool path_is_file(const char *path)
{
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISREG(facts.st_mode);
}

bool path_is_folder(const char *path)
{
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISDIR(facts.st_mode);
}

const char *path_base(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

Status folder_make(const char *path, Error *error)
{
    char prefix[PATH_MAX];
    size_t length = strlen(path);
    if (length == 0 || length >= sizeof prefix) {
        errno = length ? ENAMETOOLONG : ENOENT;
        return error_system(error, "make the folder", path);
    }
    for (size_t end = 1; end <= length; end++) {
        if (path[end] != '/' && path[end] != '\0')
            continue;
        snprintf(prefix, end + 1, "%s", path);
        if (mkdir(prefix, 0777) == 0)
            continue;
        int reason = errno == EEXIST ? ENOTDIR : errno;
        if (!path_is_folder(prefix)) {
            errno = reason;
            return error_system(error, "make the folder", prefix);
        }
    }
    return STATUS_OK;
}

static int remove_entry(const char *path, const struct stat *facts, int type,
                        struct FTW *walk)
{
    (void)facts, (void)type, (void)walk;
    remove(path);
    return 0;
}

void folder_remove(const char *path)
{
    nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

const char **folder_list(Pool *pool, const char *path, const char *suffix)
{
    const char **names = POOL_NEW(pool, const char *, 1);
    int count = 0;
    DIR *folder = opendir(path);
    for (struct dirent *entry; folder && (entry = readdir(folder));) {
        const char *name = entry->d_name;
        if (name[0] != '.' && strlen(name) >= strlen(suffix) &&
            strcmp(name + strlen(name) - strlen(suffix), suffix) == 0)
            POOL_PUSH(pool, names, count, pool_format(pool, "%s", name));
    }
    if (folder)
        closedir(folder);
    qsort(names, (size_t)count, sizeof *names, compare_names);
    POOL_PUSH(pool, names, count, NULL);
    return names;
}

const char *folder_of_course(Pool *pool, const char *edition)
{
    static const char *const places[] = {"", "/..", "/../share/motionlab"};
    char program[PATH_MAX], found[PATH_MAX];
    if (!realpath("/proc/self/exe", program))
        return NULL;
    int length = (int)(path_base(program) - program) - 1;
    for (int i = 0; i < COUNT_OF(places); i++) {
        const char *path =
            pool_format(pool, "%.*s%s/%s", length, program, places[i], edition);
        if (path_is_folder(path) && realpath(path, found))
            return pool_format(pool, "%s", found);
    }
    return NULL;
}
