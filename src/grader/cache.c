#include "grader/cache.h"

#include "io/folder.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum {
    DAY = 24 * 60 * 60,
    KEPT_DAYS = 14
};

static const char *preferred_place(Pool *pool)
{
    const char *named = getenv("MOTIONLAB_CACHE");
    if (named && *named)
        return strcmp(named, "off") == 0 ? NULL : named;
    const char *course = folder_of_course(pool, "course");
    const char *suffix = course ? strstr(course, "/build/course") : NULL;
    if (suffix && strcmp(suffix, "/build/course") == 0)
        return pool_format(pool, "%s/../cache", course);
    const char *base = getenv("XDG_CACHE_HOME"), *home = getenv("HOME");
    if (base && *base == '/')
        return pool_format(pool, "%s/motionlab", base);
    return home ? pool_format(pool, "%s/.cache/motionlab", home) : NULL;
}

static double days_unused(const char *path)
{
    struct stat facts;
    return stat(path, &facts) == 0 ? difftime(time(NULL), facts.st_mtime) / DAY
                                   : KEPT_DAYS;
}

static void sweep_daily(Pool *pool, const char *cache)
{
    const char *stamp = pool_format(pool, "%s/.swept", cache);
    if (days_unused(stamp) < 1)
        return;
    blob_write(stamp, blob_of_text(""), &(Error){0});
    for (const char **name = folder_list(pool, cache, ""); *name; name++) {
        const char *path = pool_format(pool, "%s/%s", cache, *name);
        if (days_unused(path) > KEPT_DAYS)
            remove(path);
    }
}

/* The entries have a folder of their own, so that sweeping can touch nothing
 * else that is in the place which the user named. */
static const char *claim(Pool *pool, const char *place)
{
    const char *cache = pool_format(pool, "%s/grader-1", place);
    bool usable = folder_make(cache, &(Error){0}) == STATUS_OK &&
                  chmod(cache, 0700) == 0 && access(cache, W_OK) == 0;
    return usable ? cache : NULL;
}

const char *cache_open(Pool *pool, const char *scratch)
{
    const char *place = preferred_place(pool);
    const char *cache = place ? claim(pool, place) : NULL;
    if (!cache)
        return claim(pool, scratch);
    sweep_daily(pool, cache);
    return cache;
}

bool cache_fetch(Pool *pool, const char *cache, const char *digest, Blob *blob)
{
    if (!cache)
        return false;
    const char *path = pool_format(pool, "%s/%s", cache, digest);
    utimensat(AT_FDCWD, path, NULL, 0);
    /* A power cut can leave a renamed file empty. */
    return blob_read(pool, path, blob, &(Error){0}) == STATUS_OK &&
           blob->size > 0;
}

void cache_store(Pool *pool, const char *cache, const char *digest, Blob blob)
{
    if (cache)
        blob_write(pool_format(pool, "%s/%s", cache, digest), blob,
                   &(Error){0});
}
