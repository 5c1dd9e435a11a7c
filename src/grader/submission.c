#include "grader/submission.h"

#include "grader/plain.h"
#include "io/folder.h"
#include "io/text.h"

#include <ctype.h>
#include <errno.h>
#include <jansson.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* Whether `base` is `wanted`, or a form such as Rod.C, rod-1.c, "rod (2).c"
 * or rod.c.txt. */
static bool is_a_form_of(const char *base, const char *wanted)
{
    const char *ending = strrchr(wanted, '.');
    size_t stem = (size_t)(ending - wanted);
    if (strncasecmp(base, wanted, stem) != 0)
        return false;
    const char *rest = base + stem;
    const char *bracket = rest + (*rest == ' ');
    if (rest[0] == '-' && isdigit((unsigned char)rest[1])) {
        rest += 1 + strspn(rest + 1, "0123456789");
    } else if (*bracket == '(') {
        rest = bracket + 1 + strspn(bracket + 1, "0123456789");
        if (*rest++ != ')')
            return false;
    }
    if (!starts_with(rest, ending))
        return false;
    rest += strlen(ending);
    return *rest == '\0' || strcasecmp(rest, ".txt") == 0;
}

/* The chapter whose folder the file is in, or NULL if it is loose. */
static const char *chapter_of(Pool *pool, const Course *course,
                              const char *name)
{
    const char *folder =
        pool_format(pool, "/%.*s", (int)(path_base(name) - name), name);
    for (int i = 0; i < course->count; i++) {
        const char *chapter = course->exercises[i].chapter;
        if (ends_with(folder, pool_format(pool, "/%s/", chapter)))
            return chapter;
    }
    return NULL;
}

bool submission_concerns(Pool *pool, const Course *course,
                         const Submission *submission, const File *file,
                         const char *chapter)
{
    const char *own = chapter_of(pool, course, file->name);
    if (!own)
        own = submission->chapter;
    return !own || strcmp(own, chapter) == 0;
}

static bool is_candidate(Pool *pool, const Course *course,
                         const Submission *submission, const File *file,
                         const char *wanted)
{
    return is_a_form_of(path_base(file->name), path_base(wanted)) &&
           !strstr(file->name, "tests/public/") &&
           submission_concerns(
               pool, course, submission, file,
               pool_format(pool, "%.*s", (int)strcspn(wanted, "/"), wanted));
}

char *course_stub(Pool *pool, const Course *course, const char *wanted)
{
    char *text = NULL;
    Error ignored = {0};
    const char *path =
        pool_format(pool, "%s/starter/%s", course->folder, wanted);
    return text_read(pool, path, SOURCE_LIMIT, &text, &ignored) == STATUS_OK
               ? text
               : NULL;
}

static Status read_candidate(Pool *pool, const File *file, char **text,
                             Error *error)
{
    Error unreadable = {0};
    if (file->refusal)
        return error_set(error, STATUS_BAD_INPUT, "%s %s", file->name,
                         file->refusal);
    /* Either costs this exercise alone, as any compile error does. */
    if (file->size > SOURCE_LIMIT)
        *text = pool_format(pool,
                            "#error This file is past the limit of %d "
                            "MB.\n",
                            SOURCE_LIMIT >> 20);
    else if (text_read(pool, file->path, SOURCE_LIMIT, text, &unreadable) !=
             STATUS_OK)
        *text = pool_format(pool, "#error This file is not plain text.\n");
    return STATUS_OK;
}

Status submission_find(Pool *pool, const Course *course,
                       const Submission *submission, const char *wanted,
                       char **text, Error *error)
{
    const char *stub = course_stub(pool, course, wanted), *chosen = NULL;
    *text = NULL;
    for (int i = 0; i < submission->files.count; i++) {
        const File *file = &submission->files.items[i];
        char *found = NULL;
        if (!is_candidate(pool, course, submission, file, wanted))
            continue;
        TRY(read_candidate(pool, file, &found, error));
        bool untouched = stub && strcmp(found, stub) == 0;
        if (chosen && !untouched && strcmp(found, *text) != 0)
            return error_set(error, STATUS_BAD_INPUT,
                             "two different files could be %s: %s and %s",
                             wanted, chosen, file->name);
        if (!chosen) {
            *text = found;
            chosen = untouched ? NULL : file->name;
        }
    }
    return STATUS_OK;
}

/* The label is a convenience, so one that cannot be read is passed over. */
static const char *labeled_chapter(Pool *pool, const Course *course,
                                   const File *file)
{
    char *text = NULL;
    Error ignored = {0};
    if (strcasecmp(path_base(file->name), "submission.json") != 0 ||
        !file->path ||
        text_read(pool, file->path, SOURCE_LIMIT, &text, &ignored) != STATUS_OK)
        return NULL;
    json_t *label = json_loads(text, 0, NULL);
    const char *named = NULL, *chapter = NULL;
    int version = 0;
    json_unpack(label, "{s:i, s:s}", "version", &version, "chapter", &named);
    for (int i = 0; named && i < course->count; i++)
        if (version == SUBMISSION_VERSION &&
            strcmp(named, course->exercises[i].chapter) == 0)
            chapter = course->exercises[i].chapter;
    json_decref(label);
    return chapter;
}

static const char *first_exercise(const Course *course, const char *chapter)
{
    for (int i = 0; chapter && i < course->count; i++)
        if (strcmp(course->exercises[i].chapter, chapter) == 0)
            return course->exercises[i].id;
    return course->exercises[0].id;
}

Status submission_choose(Pool *pool, const Course *course,
                         Submission *submission, Error *error)
{
    for (int i = 0; i < submission->files.count && !submission->chapter; i++)
        submission->chapter =
            labeled_chapter(pool, course, &submission->files.items[i]);
    const char *chapter = submission->chapter;
    submission->root = pool_format(pool, "%s/", submission->scratch);
    submission->sources = POOL_NEW(pool, const char *, course->count);
    bool any = false;
    for (int i = 0; i < course->count; i++) {
        const Exercise *exercise = &course->exercises[i];
        const char *wanted = pool_format(pool, "%s.c", exercise->id);
        char *text = NULL;
        submission->sources[i] =
            pool_format(pool, "%sstarter/%s", submission->root, wanted);
        if (chapter && strcmp(chapter, exercise->chapter) != 0)
            continue;
        TRY(submission_find(pool, course, submission, wanted, &text, error));
        if (text)
            TRY(draft_write(pool, submission->sources[i], blob_of_text(text),
                            error));
        any |= text != NULL;
    }
    if (!any)
        return error_set(error, STATUS_BAD_INPUT,
                         "the submission holds no exercise; it should have "
                         "files such as starter/%s.c",
                         first_exercise(course, chapter));
    return STATUS_OK;
}

static bool use_in_place(Pool *pool, const Course *course, const char *path,
                         Submission *submission)
{
    int length = (int)strlen(path);
    while (length > 0 && path[length - 1] == '/')
        length--;
    const char *folder = pool_format(pool, "%.*s/", length, path);
    if (strcmp(folder, "./") == 0)
        folder = "";
    if (path_is_folder(pool_format(pool, "%sstarter", folder)))
        folder = pool_format(pool, "%sstarter/", folder);

    bool any = false;
    submission->sources = POOL_NEW(pool, const char *, course->count);
    for (int i = 0; i < course->count; i++) {
        submission->sources[i] =
            pool_format(pool, "%s%s.c", folder, course->exercises[i].id);
        any |= path_is_file(submission->sources[i]);
    }
    return any;
}

Status submission_open(Pool *pool, const Course *course, const char *chapter,
                       const char *path, bool own, Submission *submission,
                       Error *error)
{
    char real[PATH_MAX];
    *submission = (Submission){.root = "", .chapter = chapter};
    if (!realpath(path, real))
        return error_set(error, STATUS_BAD_INPUT, "cannot read %s: %s",
                         plain_line(pool, path), strerror(errno));
    bool is_folder = path_is_folder(real);
    if (own && is_folder && use_in_place(pool, course, path, submission))
        return STATUS_OK;

    /* A folder's own name may say which chapter its loose files are from. */
    const char *name = path_base(is_folder ? real : path);
    File upload = {.name = plain_line(pool, name),
                   .path = pool_format(pool, "%s", real)};
    TRY(scratch_make(pool, NULL, &submission->scratch, error));
    TRY(submission_list(pool, (Files){&upload, 1}, submission, error));
    TRY(submission_unpack(pool, submission, error));
    return submission_choose(pool, course, submission, error);
}

void submission_close(const Submission *submission)
{
    if (submission->scratch)
        folder_remove(submission->scratch);
}
