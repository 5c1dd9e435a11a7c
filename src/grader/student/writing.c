/* Packs and checks what a person reads: the README, the report and its plots. */
#include "grader/student/venue.h"

#include <assert.h>

enum {
    FEWEST_WORDS = 20 /* in a report that counts as written */
};

/* The lab starts from it too. {} is the chapter's title. */
extern const char readme_form_md[];

/* Counts the words on lines that are not the form's. */
static int own_words(const char *text, const char *form)
{
    g_auto(GStrv) given = g_strsplit(form ? form : "", "\n", -1);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    int words = 0;
    for (char **line = lines; *line; line++)
        if (!g_strv_contains((const char **)given, *line))
            for (const char *c = *line; *c; c++)
                words +=
                    !g_ascii_isspace(*c) && (!c[1] || g_ascii_isspace(c[1]));
    return words;
}

static void require_name(Parcel *parcel, const char *path, const char *text)
{
    if (text && text_match(parcel->pool, text, "^(Name: *)$"))
        parcel_lacks(parcel, "Your name, at the top of %s", path);
}

/* The files at the top of the zip whose names start so. */
static Strings files_named(const Parcel *parcel, const char *start)
{
    Strings paths = {0};
    for (const ZipEntry *e = parcel->entries;
         e < parcel->entries + parcel->count; e++)
        if (e->path && text_starts_with(e->name, start) &&
            !strchr(e->name, '/'))
            strings_add(parcel->pool, &paths, e->path);
    return paths;
}

Status parcel_add_readme(Parcel *parcel)
{
    assert(parcel->count > 0);
    const Exercise *exercise = parcel->kit->course.exercises;
    while (!g_str_equal(exercise->chapter, parcel->chapter))
        exercise++;
    const char *form = text_replace(parcel->pool, readme_form_md, "{}",
                                    exercise->chapter_title);
    Strings found = files_named(parcel, "readme");
    const char *path =
        found.count > 0
            ? found.items[0]
            : pool_format(parcel->pool, "%s/README.md", parcel->work);
    if (os_facts(path).kind == KIND_MISSING) {
        parcel_add(parcel, (ZipEntry){"README.md", .text = form});
        parcel_lacks(parcel, "Your README. There is now a form to fill in, %s",
                     path);
        return file_write(path, bytes_of_text(form), parcel->kit->error);
    }
    const char *text = text_of_file(parcel->pool, path, SOURCE_LIMIT);
    if (text && own_words(text, form) == 0) {
        parcel_lacks(parcel, "Your README: %s is not filled in.", path);
    } else if (found.count > 0) {
        parcel_holds("README", "%s", path);
        require_name(parcel, path, text);
    }
    return STATUS_OK;
}

static double newest_in(Pool *pool, const char *folder, const char *ending)
{
    double newest = 0;
    for (const char **name = folder_list(pool, folder, ending); *name; name++)
        newest =
            MAX(newest,
                os_facts(pool_format(pool, "%s/%s", folder, *name)).modified);
    return newest;
}

static void add_plots(Parcel *parcel, const char *plots)
{
    if (!path_is_folder(plots)) {
        parcel_lacks(parcel, "The report's plots: %s",
                     venue_phrase(parcel->pool, make_plots, parcel->chapter));
        return;
    }
    parcel_add_folder(parcel, plots, "plots/");
    parcel_holds("plots", "%s/", plots);
    if (newest_in(parcel->pool, parcel->work, ".c") >
        newest_in(parcel->pool, plots, ""))
        parcel_holds("", "They are older than your code; %s renews them.",
                     venue_phrase(parcel->pool, renew_plots, parcel->chapter));
}

static void check_pictures(Parcel *parcel, const char *text, bool has_plots)
{
    Pool *pool = parcel->pool;
    for (; (text = strstr(text, "![")); text++) {
        const char *link =
            text_match(pool, text, "\\A!\\[[^]\n]*\\]\\(([^) \n]+)");
        if (!link || strstr(link, "://") ||
            (!has_plots && g_str_has_prefix(link, "plots/")))
            continue;
        const char *name = link + (g_str_has_prefix(link, "./") ? 2 : 0);
        if (!parcel_find(parcel, text_replace(pool, name, "%20", " ")))
            parcel_lacks(
                parcel,
                "The picture %s, which the report shows. Keep pictures in %s/.",
                link, parcel->work);
    }
}

/* Returns whether report.md is worth packing. */
static bool check_report(Parcel *parcel, const char *path, const char *text)
{
    Pool *pool = parcel->pool;
    const char *form =
        course_stub(pool, &parcel->kit->course, path + strlen("starter/"));
    int words = text ? own_words(text, form) : 0;
    Strings all = files_named(parcel, "report"), others = {0};
    for (int i = 0; i < all.count; i++)
        if (!g_str_equal(all.items[i], path) && os_facts(all.items[i]).size > 0)
            strings_add(pool, &others, all.items[i]);
    if (words >= FEWEST_WORDS) {
        parcel_holds("report", "%s, with %d words of yours", path, words);
        require_name(parcel, path, text);
    } else if (others.count > 0) {
        parcel_holds("report", "%s", strings_join(pool, &others, " "));
    } else if (words > 0) {
        parcel_lacks(parcel,
                     "The report: answer the questions in %s, which has fewer "
                     "than %d words of yours",
                     path, FEWEST_WORDS);
    } else {
        parcel_lacks(parcel, "The report: answer the questions in %s", path);
    }
    return words > 0 || others.count == 0;
}

void parcel_add_report(Parcel *parcel)
{
    Pool *pool = parcel->pool;
    const char *path = pool_format(pool, "%s/report.md", parcel->work);
    const char *plots =
        pool_format(pool, "build/report/starter/%s", parcel->chapter);
    const char *text = text_of_file(pool, path, SOURCE_LIMIT);
    bool worthwhile = check_report(parcel, path, text);
    if (kit_experiments(parcel->kit, parcel->chapter))
        add_plots(parcel, plots);
    ZipEntry *entry = text ? parcel_find(parcel, "report.md") : NULL;
    if (entry && !worthwhile) {
        *entry = parcel->entries[--parcel->count];
    } else if (entry) {
        text = text_replace(pool, text, pool_format(pool, "(../../%s/", plots),
                            "(plots/");
        *entry = (ZipEntry){"report.md", .text = text};
        check_pictures(parcel, text, path_is_folder(plots));
    }
}
