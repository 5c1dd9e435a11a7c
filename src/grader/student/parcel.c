#include "grader/student/parcel.h"

#include <assert.h>

void parcel_holds(const char *label, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    printf("  %-11s %s\n", label, text);
}

ZipEntry *parcel_find(const Parcel *parcel, const char *name)
{
    for (int i = 0; i < parcel->count; i++)
        if (g_str_equal(parcel->entries[i].name, name))
            return &parcel->entries[i];
    return NULL;
}

/* Some room is kept for the texts, such as submission.json. */
static bool make_room(Parcel *parcel, const char *path)
{
    const char *real = os_real_path(parcel->pool, path);
    FileFacts facts = real ? os_facts(real) : (FileFacts){0};
    bool fits = parcel->count < SUBMISSION_ENTRIES - 10 &&
                (parcel->bytes + facts.size) >> 20 < SUBMISSION_MEGABYTES - 4;
    if (!facts.readable || facts.size > FILE_LIMIT) {
        parcel_lacks(parcel, "%s, which cannot be read or is over %d MB.", path,
                     FILE_LIMIT >> 20);
        return false;
    }
    if (!fits && !parcel->full)
        parcel_lacks(parcel,
                     "Room for %s, and maybe more. The limit is %d MB and %d "
                     "files; move away what you need not hand in.",
                     path, SUBMISSION_MEGABYTES, SUBMISSION_ENTRIES);
    parcel->full |= !fits;
    parcel->bytes += fits ? facts.size : 0;
    return fits;
}

void parcel_add(Parcel *parcel, ZipEntry entry)
{
    assert(entry.name && !entry.path != !entry.text);
    entry.name = text_one_line(parcel->pool, entry.name);
    if (entry.path && !make_room(parcel, entry.path))
        return;
    ZipEntry *same = parcel_find(parcel, entry.name);
    if (same)
        *same = entry;
    else
        POOL_PUSH(parcel->pool, parcel->entries, parcel->count, entry);
}

/* Why a grader, of this release or an earlier one, could stumble on a file or
 * take it for another; or NULL. It is "" for an exercise's own file. */
static const char *hazard_of(const Parcel *parcel, const char *path,
                             const char *name)
{
    const Course *course = &parcel->kit->course;
    for (const Exercise *e = course->exercises;
         e < course->exercises + course->count; e++) {
        const char *own = e->file;
        if (g_str_equal(e->chapter, parcel->chapter) &&
            submission_is_a_form_of(path_base(name), path_base(own)))
            return os_is_same_file(path, own)
                       ? ""
                       : pool_format(parcel->pool, "only %s counts", own);
    }
    if (archive_ending(name))
        return "it is an archive";
    if (text_match(parcel->pool, name,
                   "(?i)((^|/)(frames/|submission\\.json$)|\\\\)") ||
        strlen(name) > NAME_LIMIT / 2)
        return "a grader would misread its name";
    return NULL;
}

Strings parcel_add_folder(Parcel *parcel, const char *folder,
                          const char *prefix)
{
    Pool *pool = parcel->pool;
    Strings taken = {0};
    for (const char **name = folder_files(pool, folder); *name; name++) {
        const char *path = pool_format(pool, "%s/%s", folder, *name);
        if (name_is_litter(*name) ||
            g_str_equal(path, "starter/scenes/README.md") ||
            text_match(pool, path_base(path),
                       "(~|^#.*#|\\.o|:Zone\\.Identifier)$"))
            continue;
        const char *hazard = hazard_of(parcel, path, *name);
        /* Hooks that have an exercise's name keep it, with a longer ending. */
        if (hazard && g_str_equal(folder, "starter/scenes") &&
            text_ends_with(*name, ".c") && submission_is_hooks(pool, path)) {
            *name = pool_format(pool, "%.*s.hooks.c", (int)strlen(*name) - 2,
                                *name);
            hazard = hazard_of(parcel, path, *name);
        }
        if (hazard && *hazard)
            parcel_holds("left out", "%s, since %s", text_one_line(pool, path),
                         hazard);
        if (hazard)
            continue;
        bool code =
            folder == parcel->work && text_match(pool, path, "(\\.[ch])$");
        parcel_add(
            parcel,
            (ZipEntry){code ? path : pool_format(pool, "%s%s", prefix, *name),
                       path});
        strings_add(pool, &taken, *name);
    }
    return taken;
}

void parcel_add_course_scenes(Parcel *parcel, const char *scenes)
{
    Pool *pool = parcel->pool;
    parcel_add_folder(parcel,
                      pool_format(pool, "%s/%s", scenes, parcel->chapter),
                      pool_format(pool, "course/scenes/%s/", parcel->chapter));
}
