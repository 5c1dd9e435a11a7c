/* Finds a chapter's animations in frames/, and packs them. A folder there is
 * named after the scene or the recording that it was rendered from. */
#include "grader/student/venue.h"

#include <assert.h>
#include <stdlib.h>

typedef struct {
    const char *folder, *name;
    const char *stem;      /* the name, less the number of a take */
    const char *recording; /* its path, or NULL */
    const char *scene;     /* its name, or NULL if that cannot be told */
    const char *chapter;   /* likewise */
    bool own;              /* its scene is not one of the course's */
    int rank;              /* as the required animation */
    double made;
} Take;

Files animation_frames(Pool *pool, const char *folder)
{
    Files frames = {0};
    for (const char **name = folder_list(pool, folder, ""); *name; name++) {
        File file = {pool_format(pool, "frames/%s", *name),
                     pool_format(pool, "%s/%s", folder, *name)};
        file.size = os_facts(file.path).size;
        if (path_is_file(file.path) &&
            (text_ends_with(*name, ".jpg") || text_ends_with(*name, ".jpeg")))
            POOL_PUSH(pool, frames.items, frames.count, file);
    }
    return frames;
}

static const char *match_in(Pool *pool, const char *path, const char *pattern)
{
    const char *text = text_of_file(pool, path, FILE_LIMIT);
    return text ? text_match(pool, text, pattern) : NULL;
}

const char *animation_odd_size(Pool *pool, const char *folder)
{
    return match_in(pool, pool_format(pool, "%s/" FRAME_OPTIONS, folder),
                    "^--size=(\\d+x\\d+)");
}

/* The newest file of that name, in the places where students keep theirs. */
static const char *find_own(const Parcel *parcel, const char *name,
                            const char *ending)
{
    const char *places[] = {"", "starter/scenes/", "frames/",
                            pool_format(parcel->pool, "%s/", parcel->work)};
    const char *found = NULL;
    for (int i = 0; i < COUNT_OF(places); i++) {
        const char *path =
            pool_format(parcel->pool, "%s%s%s", places[i], name, ending);
        if (path_is_file(path) &&
            (!found || os_facts(path).modified > os_facts(found).modified))
            found = path;
    }
    return found;
}

/* The chapter that hands out a scene of this name, ours before any other. */
static const char *giver_of(const Parcel *parcel, const char *scene)
{
    Pool *pool = parcel->pool;
    const char *giver = NULL;
    const char *scenes = course_path(pool, &parcel->kit->course, "scenes");
    for (const char **name = folder_list(pool, scenes, ""); *name; name++)
        if (path_is_file(
                pool_format(pool, "%s/%s/%s.ini", scenes, *name, scene)) &&
            g_strcmp0(giver, parcel->chapter) != 0)
            giver = *name;
    return giver;
}

static Take describe(const Parcel *parcel, const char *folder)
{
    Pool *pool = parcel->pool;
    Take take = {folder, text_one_line(pool, path_base(folder))};
    take.made = os_facts(pool_format(pool, "%s/000.jpg", folder)).modified;
    take.stem = text_match(pool, take.name, "^(.*?)(?:-take\\d+)?$");
    take.recording = find_own(parcel, take.name, ".rec");
    const char *scene =
        take.recording ? match_in(pool, take.recording,
                                  "^scene +(?:.*[/\\\\])?(.+?)(?:\\.ini)? *$")
                       : NULL;
    take.scene = scene ? scene : take.stem;
    const char *file = find_own(parcel, take.scene, ".ini");
    take.chapter = file ? match_in(pool, file, "^\\s*model\\s*=\\s*(\\w+)")
                        : giver_of(parcel, take.scene);
    take.own = file || !take.chapter;
    if (!scene && !file && !take.chapter)
        take.scene = NULL;
    if (scene)
        take.chapter = match_in(pool, take.recording, "^model +(\\w+)");
    return take;
}

/* If the chapter names a scene, a performance of it is the best there can be,
 * unless it turns on the student's own code; and 0 is for another scene. If it
 * names none, a scene of the student's own goes first. */
static int rank_of(const Parcel *parcel, const Take *take, const char *scene)
{
    if (!*scene)
        return 1 + take->own;
    if (!take->scene || !g_str_equal(take->scene, scene))
        return !take->scene;
    if (take->recording &&
        match_in(parcel->pool, take->recording, "^set +(custom)\\."))
        return 2;
    return take->recording || !g_str_equal(take->name, take->stem) ? 4 : 3;
}

static int compare_takes(const void *a, const void *b)
{
    const Take *one = a, *other = b;
    if (one->rank != other->rank)
        return other->rank - one->rank;
    return (one->made < other->made) - (one->made > other->made);
}

/* The required animation comes first. */
static Take *list_takes(const Parcel *parcel, const char *chosen,
                        const char *scene, int *count)
{
    Pool *pool = parcel->pool;
    Take *takes = NULL;
    if (chosen) {
        POOL_PUSH(pool, takes, *count, describe(parcel, chosen));
        takes[0].rank = G_MAXINT;
    }
    for (const char **name = folder_list(pool, "frames", ""); scene && *name;
         name++) {
        Take take = describe(parcel, pool_format(pool, "frames/%s", *name));
        take.rank = rank_of(parcel, &take, scene);
        if (take.made <= 0 ||
            (chosen && os_is_same_file(chosen, take.folder)) ||
            (take.chapter && !g_str_equal(take.chapter, parcel->chapter)))
            continue;
        const char *size = animation_odd_size(pool, take.folder);
        if (size)
            parcel_holds("left out", "%s/, since it is %s and not %dx%d",
                         take.folder, size, FRAME_WIDTH, FRAME_HEIGHT);
        else
            POOL_PUSH(pool, takes, *count, take);
    }
    if (takes)
        qsort(takes, (size_t)*count, sizeof *takes, compare_takes);
    return takes;
}

/* The options that the frames were rendered with, or NULL if there were none. */
static json_t *list_options(Pool *pool, const Take *take)
{
    char *text = text_of_file(
        pool, pool_format(pool, "%s/" FRAME_OPTIONS, take->folder), FILE_LIMIT);
    json_t *list = text ? json_array() : NULL;
    for (char *line; text && (line = text_next_line(&text));)
        json_array_append_new(list, json_string(line));
    return list;
}

static void add_take(Parcel *parcel, const Take *take, json_t *list)
{
    Pool *pool = parcel->pool;
    int place = (int)json_array_size(list) + 1;
    const char *name = text_replace(pool, take->name, "\\", "-");
    const char *folder =
        place == 1 ? "frames"
                   : pool_format(pool, "animations/%d-%s", place, name);
    const char *recording =
        take->recording ? pool_format(pool, "recordings/%s.rec", name) : NULL;
    Files frames = animation_frames(pool, take->folder);
    for (const File *f = frames.items; f < frames.items + frames.count; f++)
        parcel_add(parcel, (ZipEntry){pool_format(pool, "%s/%s", folder,
                                                  path_base(f->name)),
                                      f->path});
    parcel_holds(place == 1 ? "animation" : "and", "%d frames from %s/%s%s",
                 frames.count, take->folder, recording ? ", with " : "",
                 recording ? take->recording : "");
    if (recording)
        parcel_add(parcel, (ZipEntry){recording, take->recording});
    if (frames.count < 3 * FRAME_RATE)
        parcel_holds("", "That is under three seconds. Is it only a trial?");
    Animation animation = frames_check(pool, frames);
    if (!animation.passed)
        parcel_lacks(parcel, "A valid animation: in %s/, %s", take->folder,
                     animation.verdict);
    json_array_append_new(
        list, json_pack("{s:s, s:s, s:s*, s:s*, s:o*}", "folder", folder,
                        "name", take->name, "scene", take->scene, "recording",
                        recording, "options", list_options(pool, take)));
}

/* Of several takes of one scene, only the best is packed. */
static bool is_outdone(const Take *takes, const Take *take)
{
    for (; takes < take; takes++)
        if (g_str_equal(takes->stem, take->stem) && !take->recording)
            return true;
    return false;
}

void parcel_add_animations(Parcel *parcel, const char *chosen, json_t *list)
{
    assert(json_is_array(list) && json_array_size(list) == 0);
    const ManualItem *item =
        course_manual_item(&parcel->kit->course, parcel->chapter, "animation");
    int count = 0;
    const Take *takes =
        list_takes(parcel, chosen, item ? item->scene : NULL, &count);
    for (int i = 0; i < count; i++) {
        if (is_outdone(takes, &takes[i]))
            parcel_holds("left out",
                         "%s/, since another take of its scene is packed",
                         takes[i].folder);
        else
            add_take(parcel, &takes[i], list);
    }
    if (item && count == 0)
        parcel_lacks(parcel, "The animation: %s %s.", venue.film,
                     *item->scene ? pool_format(parcel->pool, "the scene %s",
                                                item->scene)
                                  : "your scene");
    else if (item && takes[0].rank == 0)
        parcel_lacks(
            parcel, "The animation of the scene %s. If %s/ is it, %s",
            item->scene, takes[0].folder,
            venue_phrase(parcel->pool, choose_animation, takes[0].folder));
    else if (count > 1 && !chosen)
        parcel_holds(
            "", "If the first is not the required one, %s",
            venue_phrase(parcel->pool, choose_another, takes[1].folder));
}
