/* motionlab experiments: the desktop's side of a study. */
#include "base/folder.h"
#include "base/options.h"
#include "base/text.h"
#include "simulator/commands.h"
#include "simulator/study_host.h"

#include <stdio.h>

typedef struct {
    Pool *pool;
    const char *inputs, *out;
} Folders;

static Status open_scene(void *context, Simulation *sim, const char *scene,
                         const char *const *sets, Error *error)
{
    const Folders *folders = context;
    if (text_ends_with(scene, ".ini"))
        scene = pool_format(folders->pool, "%s/%s", folders->inputs, scene);
    return simulation_open(sim, scene, sets, error);
}

static Status write_file(void *context, const char *name, const char *text,
                         Error *error)
{
    const Folders *folders = context;
    return file_write(pool_format(folders->pool, "%s/%s", folders->out, name),
                      bytes_of_text(text), error);
}

static void say(const char *text)
{
    puts(text);
    fflush(stdout);
}

/* src/make/student/experiments.sh looks for this file after a crash. */
static void trying(void *context, const char *name)
{
    const Folders *folders = context;
    if (name)
        write_file(context, ".trying", name, &(Error){0});
    else
        folder_remove(pool_format(folders->pool, "%s/.trying", folders->out));
}

Status command_experiments(Pool *pool, int argc, char **argv, Error *error)
{
    Folders folders = {pool};
    Strings without = {POOL_NEW(pool, const char *, 1)};
    const Option known[] = {{"inputs", &folders.inputs},
                            {"out", &folders.out},
                            {"without", .values = &without},
                            {0}};
    char **operands = NULL;
    int count = 0;
    TRY(options_parse(pool, argc, argv, known, &operands, &count, error));
    if (count != 1 || !folders.inputs || !folders.out)
        return error_set(error, STATUS_BAD_INPUT,
                         "expected 'experiments CHAPTER --inputs DIR --out "
                         "DIR'; 'make report' runs it, and draws the plots");
    interrupt_catch();
    StudyHost host = {&folders, open_scene, write_file,
                      say,      trying,     without.items};
    return study_conduct(operands[0], &host, error);
}
