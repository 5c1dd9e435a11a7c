#include "grader/class/recipe.h"

#include "base/folder.h"
#include "base/text.h"
#include "grader/class/motion.h"
#include "io/jpeg.h"

#include <glib.h>
#include <jansson.h>
#include <math.h>
#include <string.h>

enum {
    MOST_OPTIONS = 100
};

typedef struct {
    Pool *pool;
    const Course *course;
    const Submission *submission;
    const char *top; /* the folder of submission.json, with its slash */
    const char *scene, *recording; /* as that names them, or NULL */
    Recipe recipe;
} Search;

static const File *find_file(const Search *s, const char *name)
{
    const Files files = s->submission->files;
    name = pool_format(s->pool, "%s%s", s->top, name);
    for (int i = 0; i < files.count; i++)
        if (files.items[i].path && strcmp(files.items[i].name, name) == 0)
            return &files.items[i];
    return NULL;
}

static const char *text_in(Pool *pool, const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text_one_line(pool, text) : NULL;
}

static void read_entry(Search *s, const json_t *entry)
{
    const json_t *options = json_object_get(entry, "options");
    const char *name = text_in(s->pool, entry, "name");
    s->recipe.name = name ? name : "";
    s->scene = text_in(s->pool, entry, "scene");
    s->recording = text_in(s->pool, entry, "recording");
    for (size_t i = 0; i < json_array_size(options); i++) {
        const char *option = json_string_value(json_array_get(options, i));
        if (option && i < MOST_OPTIONS &&
            text_match(s->pool, option, "\\A--(set|from)=.{0,1000}\\z"))
            strings_add(s->pool, &s->recipe.options,
                        pool_format(s->pool, "%s", option));
        else
            s->recipe.gap = "they were rendered in a way that is not on record";
    }
}

/* The frames lie in frames/ or in animations/NAME/, beside the label. */
static void read_label(Search *s, const char *frame)
{
    s->top = text_match(s->pool, frame,
                        "\\A(.*?)(?:frames|animations/[^/]+)/[^/]+\\z");
    const File *file = s->top ? find_file(s, "submission.json") : NULL;
    const char *text =
        file ? text_of_file(s->pool, file->path, SOURCE_LIMIT) : NULL;
    json_t *label = text ? json_loads(text, 0, NULL) : NULL;
    const json_t *list = json_object_get(label, "animations");
    s->top = s->top ? s->top : "";
    const char *folder = path_parent(s->pool, frame + strlen(s->top));
    for (size_t i = 0; i < json_array_size(list) && !*s->recipe.name; i++)
        if (!g_strcmp0(text_in(s->pool, json_array_get(list, i), "folder"),
                       folder))
            read_entry(s, json_array_get(list, i));
    json_decref(label);
}

/* A chapter that asks for no animation shows how to film its first scene. */
static const char *guess_scene(const Search *s, const char *scenes)
{
    const ManualItem *item =
        course_manual_item(s->course, s->submission->chapter, "animation");
    const char **names = folder_list(s->pool, scenes, ".ini");
    if (item && *item->scene)
        return item->scene;
    return names[0] && !(item && names[1]) ? path_stem(s->pool, names[0])
                                           : NULL;
}

/* The student's copy of a course's scene goes before ours, since it may have
 * been edited, or be from an earlier hand-out. */
static void find_scene(Search *s, const char *scenes)
{
    Pool *pool = s->pool;
    Recipe *r = &s->recipe;
    const char *base = pool_format(pool, "%s.ini", path_base(s->scene));
    const File *file = find_file(s, pool_format(pool, "scenes/%s", base));
    r->data = file ? pool_format(pool, "%sscenes/", s->top) : NULL;
    file = file ? file : find_file(s, base);
    r->origin = file ? ORIGIN_OWN_SCENE : ORIGIN_COURSE;
    if (!file)
        file = find_file(s, pool_format(pool, "course/scenes/%s/%s",
                                        s->submission->chapter, base));
    const char *ours = pool_format(pool, "%s/%s", scenes, base);
    r->scene = file ? *file : (File){base, path_is_file(ours) ? ours : NULL};
}

static double number_in(Pool *pool, const char *text, const char *pattern,
                        double otherwise)
{
    const char *number = text ? text_match(pool, text, pattern) : NULL;
    return number ? g_ascii_strtod(number, NULL) : otherwise;
}

/* A key or a drag at one step of thousands is one person's own, once it has had
 * time to tell. `make submit` pairs a recording with frames by its name alone. */
static void read_recording(Search *s, int count)
{
    Pool *pool = s->pool;
    Recipe *r = &s->recipe;
    const char *text = text_of_file(pool, r->recording->path, FILE_LIMIT);
    const char *scene = text_of_file(pool, r->scene.path, SOURCE_LIMIT);
    double speed =
        number_in(pool, scene, "^ *\\[scene\\][^[]*?^ *speed *= *(\\S+)", 1);
    speed = number_in(pool, text, "^ *set +scene\\.speed=(\\S+)", speed);
    speed = number_in(pool, strings_join(pool, &r->options, "\n"),
                      "^--set=scene\\.speed=(\\S+)", speed);
    double rate =
        number_in(pool, text, "^ *dt +(\\S+)", NAN) * FRAME_RATE / speed;
    double first =
        rate * number_in(pool, text, "^ *(\\d+) +(?:key|pointer) ", NAN);
    if (count > rate * number_in(pool, text, "^ *(\\d+) +end\\b", NAN) + 2) {
        r->gap = "they outlast the recording that has their name";
    } else if (first >= 0 && first + INPUT_FRAMES < count) {
        r->origin = ORIGIN_PERFORMANCE;
        r->first_input = (int)first + 1;
    }
}

static bool has_option(const Recipe *recipe, const char *start)
{
    for (int i = 0; i < recipe->options.count; i++)
        if (g_str_has_prefix(recipe->options.items[i], start))
            return true;
    return false;
}

/* The window's takes hold input of which nothing is kept, whereas the lab's come
 * with their recordings. One that was renamed still shows by its late start. */
static void find_gap(Search *s, bool guessed, Files frames)
{
    Recipe *r = &s->recipe;
    bool take = !r->recording && text_match(s->pool, r->name, "(-take\\d+)$");
    bool late = has_option(r, "--from=");
    r->worth_trying = r->scene.path && !r->gap && !(take && late) &&
                      (!guessed || jpeg_is_ours(frames.items[0].path));
    if (guessed)
        r->gap = "the submission does not say which scene they show";
    else if (!r->scene.path)
        r->gap = "their scene was not handed in";
    else if (s->recording && !r->recording)
        r->gap = "their recording was not handed in";
    else if (take || late)
        r->gap = take ? "they were saved from the window, with no recording"
                      : "they start partway through a run";
}

Recipe recipe_find(Pool *pool, const Course *course,
                   const Submission *submission, Files frames)
{
    Search s = {pool, course, submission, .recipe = {""}};
    Recipe *r = &s.recipe;
    const char *scenes =
        pool_format(pool, "%s/scenes/%s", course->folder, submission->chapter);
    read_label(&s, frames.items[0].name);
    bool guessed = !s.scene;
    s.scene = guessed ? guess_scene(&s, scenes) : s.scene;
    if (s.scene)
        find_scene(&s, scenes);
    if (r->origin == ORIGIN_COURSE &&
        (has_option(r, "--set=custom.") || has_option(r, "--set=hooks.")))
        r->origin = ORIGIN_OWN_SCENE;
    r->recording = s.recording ? find_file(&s, s.recording) : NULL;
    if (r->recording && r->scene.path)
        read_recording(&s, frames.count);
    find_gap(&s, guessed, frames);
    return *r;
}
