/* Builds a chapter's zip, regrades it, and says what is missing. */
#include "grader/student/venue.h"

#include <math.h>
#include <stdlib.h>

/* The exercises go in first, so that nothing can crowd them out. Whatever is
 * not code goes to the top, where a marker looks first. */
static Status add_work(Parcel *parcel)
{
    const Course *course = &parcel->kit->course;
    for (int i = 0; i < course->count; i++) {
        const char *path = course->exercises[i].file;
        if (g_str_equal(course->exercises[i].chapter, parcel->chapter) &&
            path_is_file(path))
            parcel_add(parcel, (ZipEntry){path, path});
    }
    if (parcel->count == 0)
        return kit_refuse(parcel->kit, "there is no exercise in %s/ to hand in",
                          parcel->work);
    parcel_add_folder(parcel, parcel->work, "");
    int sources = 0;
    for (int i = 0; i < parcel->count; i++)
        sources += g_str_has_prefix(parcel->entries[i].name, parcel->work);
    parcel_holds("sources", "%d files from %s/", sources, parcel->work);
    Strings scenes = parcel_add_folder(parcel, "starter/scenes", "scenes/");
    if (scenes.count > 0)
        parcel_holds("scenes", "%s", strings_join(parcel->pool, &scenes, " "));
    return STATUS_OK;
}

static void add_animations_and_label(Parcel *parcel, const char *animation)
{
    json_t *list = json_array();
    parcel_add_animations(parcel, animation, list);
    json_t *label = json_pack("{s:i, s:s, s:s, s:o}", "version",
                              SUBMISSION_VERSION, "chapter", parcel->chapter,
                              "sources", "starter", "animations", list);
    char *text = json_dumps(label, JSON_INDENT(2));
    parcel_add(parcel,
               (ZipEntry){"submission.json",
                          .text = pool_format(parcel->pool, "%s\n", text)});
    free(text);
    json_decref(label);
}

static Status regrade(Parcel *parcel, const char *zip)
{
    Kit *kit = parcel->kit;
    if (kit_grade_chapter(kit, zip, parcel->chapter) != STATUS_OK) {
        fprintf(stderr, "%s was made, but could not be graded.\n", zip);
        return kit->error->status;
    }
    fputs("\nOn the public tests, the zip itself scores ", stdout);
    report_score(stdout, report_totals(kit->results, kit->course.count));
    puts(".");
    for (const Result *r = kit->results; r < kit->results + kit->course.count;
         r++)
        if (r->wanted && r->verdict != VERDICT_PASSED && !r->exercise->extra)
            parcel_lacks(
                parcel, "Exercise %s %s: %s, %d/%d", r->exercise->number,
                r->exercise->title,
                text_replace(kit->pool, report_status(r->verdict), "_", " "),
                r->score, r->exercise->points);
    return STATUS_OK;
}

/* Takes out the first there is of the executable, the last of the further
 * animations, and the required one. Returns what it was, or NULL. */
static const char *shed(Parcel *parcel)
{
    const char *folder = NULL;
    bool program = false;
    for (const ZipEntry *e = parcel->entries;
         e < parcel->entries + parcel->count; e++) {
        const char *own = text_match(parcel->pool, e->name,
                                     "^(frames/|animations/[^/]+/)[^/]+$");
        folder = own ? own : folder;
        program |= e->executable;
    }
    if (!program && !folder)
        return NULL;
    int kept = 0;
    for (int i = 0; i < parcel->count; i++)
        if (program ? !parcel->entries[i].executable
                    : !g_str_has_prefix(parcel->entries[i].name, folder))
            parcel->entries[kept++] = parcel->entries[i];
    parcel->count = kept;
    return program ? "the executable" : folder;
}

static const char *largest_file(const Parcel *parcel)
{
    const char *largest = parcel->entries[0].path;
    for (int i = 1; i < parcel->count; i++)
        if (parcel->entries[i].path &&
            os_facts(parcel->entries[i].path).size > os_facts(largest).size)
            largest = parcel->entries[i].path;
    return largest;
}

/* If *zip is past the site's limit, it becomes a second zip that is not. */
static Status fit(Parcel *parcel, const char *top, double megabytes,
                  const char **zip)
{
    Kit *kit = parcel->kit;
    const char *whole = *zip, *part = "";
    const char *small =
        pool_format(kit->pool, "%s%s-small.zip", venue.zip_folder, top);
    Strings parts = {0};
    folder_remove(small); /* an older one must not be handed in */
    while ((double)os_facts(*zip).size > megabytes * 1e6 &&
           (part = shed(parcel))) {
        strings_add(kit->pool, &parts, part);
        TRY(zip_write(kit->pool, *zip = small, top, parcel->entries,
                      parcel->count, kit->error));
    }
    if (parts.count > 0)
        printf("\n%s is %s, and the limit is %g MB, so %s leaves out:\n  %s\n"
               "It has all your code, scenes and recordings. Keep the whole "
               "zip, and ask the staff where to send it.\n",
               whole, kit_size(kit, whole), megabytes, small,
               strings_join(kit->pool, &parts, ", "));
    if (!part)
        parcel_lacks(parcel,
                     "Room: %s is still %s. Its largest file is %s, of %s.",
                     *zip, kit_size(kit, *zip), largest_file(parcel),
                     kit_size(kit, largest_file(parcel)));
    return STATUS_OK;
}

static Status submit(Kit *kit, const char *chapter, const char *animation,
                     double megabytes)
{
    Pool *pool = kit->pool;
    Parcel parcel = {kit, pool, chapter,
                     pool_format(pool, "starter/%s", chapter)};
    const char *top = pool_format(pool, "%s-submission", chapter);
    const char *zip = pool_format(pool, "%s%s.zip", venue.zip_folder, top);
    printf("Packing %s\n", zip);
    TRY(add_work(&parcel));
    TRY(parcel_add_readme(&parcel));
    venue_add_executable(&parcel);
    if (course_manual_item(&kit->course, chapter, "report"))
        parcel_add_report(&parcel);
    add_animations_and_label(&parcel, animation);
    TRY(zip_write(pool, zip, top, parcel.entries, parcel.count, kit->error));
    TRY(fit(&parcel, top, megabytes, &zip));
    TRY(regrade(&parcel, zip));
    if (isinf(megabytes) && os_facts(zip).size > 2000000)
        printf("If the site refuses the zip for its size, %s.\n",
               venue.set_limit);
    if (parcel.missing.count == 0) {
        printf("Nothing is missing. Upload %s (%s).\n", zip,
               kit_size(kit, zip));
        return STATUS_OK;
    }
    puts("\nStill missing:");
    for (int i = 0; i < parcel.missing.count; i++)
        printf("  - %s\n",
               text_replace(pool, text_printable(pool, parcel.missing.items[i]),
                            "\n", "\n    "));
    printf("\nYou may upload %s as it is, for the marks that it earns.\n", zip);
    kit->exit_status = 1;
    return STATUS_OK;
}

Status submit_command(Kit *kit)
{
    const char *animation = NULL, *limit = NULL;
    TRY(kit_open(
        kit, (Option[]){{"animation", &animation}, {"limit", &limit}, {0}}, 0));
    char *unit = "";
    double megabytes = limit ? g_ascii_strtod(limit, &unit) : INFINITY;
    if (!(megabytes > 0) || !text_match(kit->pool, unit, "(?i)\\A ?(M?|MB)\\z"))
        return kit_refuse(kit, "LIMIT is a number of MB, such as 2, not '%s'",
                          limit);
    TRY(kit_choose(kit));
    Strings chapters = kit_wanted_chapters(kit);
    if (chapters.count > 1 && kit->chapters.count == 0)
        return kit_refuse(kit, "say which chapter: make submit CHAPTER=%s",
                          strings_join(kit->pool, &chapters, ", or "));
    if (chapters.count > 1 && animation)
        return kit_refuse(
            kit, "an animation belongs to one chapter; submit each by itself");
    if (animation)
        animation = kit_typed_path(kit, animation);
    if (animation && !path_is_folder(animation))
        return kit_refuse(kit, "there is no folder %s", animation);
    for (int i = 0; i < chapters.count; i++) {
        fputs(i > 0 ? "\n" : "", stdout);
        TRY(submit(kit, chapters.items[i], animation, megabytes));
    }
    return STATUS_OK;
}
