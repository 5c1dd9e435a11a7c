/* The command line of motionlab. */
#include "base/folder.h"
#include "base/options.h"
#include "core/spelling.h"
#include "core/version.h"
#include "io/frame_format.h"
#include "io/value.h"
#include "simulator/catalog.h"
#include "simulator/commands.h"

#include <gsl/gsl_errno.h>
#include <stdio.h>
#include <string.h>

static const char usage[] =
    "usage: motionlab list [MODEL]\n"
    "       motionlab view   SCENE [--out DIR] [--record FILE]\n"
    "       motionlab render SCENE [--out DIR] [--frames N] [--from T] "
    "[--size WxH]\n"
    "       motionlab run    SCENE [--until T] [--every DT] "
    "[--write TABLE=FILE]...\n"
    "       motionlab export SCENE [--out DIR] [--name NAME] [--until T] "
    "[--every DT]\n"
    "       motionlab experiments CHAPTER --inputs DIR --out DIR "
    "[--without NAME]...\n"
    "\n"
    "  list     the scenes, or a model's settings, tables and layers\n"
    "  view     a window; press H there for the keys. V records frames, to\n"
    "           frames/SCENE-take1, -take2, ... unless --out is given\n"
    "  render   640x480 JPEG frames, 15 a second and 600 at most, with no\n"
    "           display; they go to frames/SCENE unless --out is given.\n"
    "           --size 1920x1080 draws for a projector, not for handing in\n"
    "  run      tables as CSV, at t = 0, each DT and T; FILE - is standard\n"
    "           output, where the model's first table goes by default\n"
    "  export   the particles as binary PLY, 0000.ply and on; one for each\n"
    "           frame, or each DT. With --name they are NAME_0000.ply and on,\n"
    "           a series with no empty frame, for Blender or ParaView\n"
    "  experiments  the data for a chapter's report; 'make report' runs it\n"
    "\n"
    "SCENE is a name from 'list' or a path. --set SECTION.KEY=VALUE changes\n"
    "one of its settings, and may be repeated. --record keeps the window's\n"
    "input in FILE. With --replay FILE, render, run and export act it out\n"
    "exactly, for as long as it lasts, and SCENE may be left out.\n"
    "Exit status: 0 done, 1 a failed simulation, 2 bad usage or input.\n";

typedef struct {
    const char *name;
    const char *takes; /* the names of its options */
    Action *act;
} Verb;

/* The options that need more than a copy. */
typedef struct {
    const char *frames, *from, *until, *every, *size;
    Strings sets, writes;
} Typed;

static Status refuse(const char *rule, const char *text, Error *error)
{
    return error_set(error, STATUS_BAD_INPUT, "%s, not '%s'", rule, text);
}

static Status take_time(const char *text, double *time, Error *error)
{
    if (!text || (value_parse_number(text, time) && *time >= 0 && *time <= 1e9))
        return STATUS_OK;
    return refuse("--from and --until take a time from 0 to 1e9 seconds", text,
                  error);
}

static Status take_numbers(const Typed *typed, Options *options, Error *error)
{
    TRY(take_time(typed->from, &options->from, error));
    TRY(take_time(typed->until, &options->until, error));
    if (typed->every && !(value_parse_number(typed->every, &options->every) &&
                          options->every > 0))
        return refuse("--every takes a time greater than 0", typed->every,
                      error);
    double count = 0;
    if (typed->frames &&
        !value_parse_whole(typed->frames, 1, FRAME_LIMIT, &count))
        return refuse("--frames takes a whole number from 1 to 600",
                      typed->frames, error);
    options->frames = (int)count;
    return STATUS_OK;
}

/* A movie's encoder takes only even sides. */
static Status take_size(Pool *pool, const char *text, Options *options,
                        Error *error)
{
    if (!text)
        return STATUS_OK;
    const char *cross = strchr(text, 'x');
    double width = 0, height = 0;
    if (!cross ||
        !value_parse_whole(pool_format(pool, "%.*s", (int)(cross - text), text),
                           160, 3840, &width) ||
        !value_parse_whole(cross + 1, 120, 2160, &height) ||
        (int)width % 2 != 0 || (int)height % 2 != 0)
        return refuse("--size takes an even width and height, from 160x120 to "
                      "3840x2160",
                      text, error);
    options->width = (int)width;
    options->height = (int)height;
    return STATUS_OK;
}

static Status parse(Pool *pool, const Verb *verb, int argc, char **argv,
                    Options *options, const char **replay, Error *error)
{
    Typed typed = {.sets = {POOL_NEW(pool, const char *, 1)},
                   .writes = {POOL_NEW(pool, const char *, 1)}};
    const Option known[] = {
        {"set", .values = &typed.sets}, {"write", .values = &typed.writes},
        {"out", &options->out},         {"name", &options->name},
        {"record", &options->record},   {"replay", replay},
        {"frames", &typed.frames},      {"from", &typed.from},
        {"until", &typed.until},        {"every", &typed.every},
        {"size", &typed.size},          {0}};
    char **operands = NULL;
    int count = 0;
    TRY(options_parse(pool, argc, argv, known, &operands, &count, error));
    for (const Option *option = known; option->name; option++)
        if ((option->value ? *option->value : option->values->items[0]) &&
            !strstr(verb->takes, option->name))
            return error_set(error, STATUS_BAD_INPUT,
                             "%s takes no --%s; see 'motionlab --help'",
                             verb->name, option->name);
    if (count > 1)
        return error_set(error, STATUS_BAD_INPUT,
                         "unexpected '%s'; quote a value that has spaces",
                         operands[1]);
    options->scene = operands[0];
    options->sets = typed.sets.items;
    options->writes = typed.writes.items;
    TRY(take_size(pool, typed.size, options, error));
    return take_numbers(&typed, options, error);
}

/* Frames of another size must not replace those that are for handing in. */
static const char *folder_for(Pool *pool, const char *name,
                              const Options *options)
{
    return frame_size_is_standard(options->width, options->height)
               ? pool_format(pool, "frames/%s", name)
               : pool_format(pool, "frames/%s-%dx%d", name, options->width,
                             options->height);
}

static Status act_on_scene(Pool *pool, const Verb *verb, Options options,
                           const char *recording, Error *error)
{
    Simulation sim;
    Replay replay = {0};
    Status status =
        recording ? replay_open(&replay, recording, &sim, options.scene,
                                options.sets, error)
                  : simulation_open(&sim, options.scene, options.sets, error);
    if (status == STATUS_OK) {
        options.replay = recording ? &replay : NULL;
        if (isnan(options.until))
            options.until =
                recording ? replay.duration : sim.file.scene->duration;
        /* The window numbers its takes instead. */
        if (!options.out && strcmp(verb->name, "view") != 0)
            options.out = folder_for(
                pool, recording ? path_stem(pool, recording) : sim.name,
                &options);
        interrupt_catch();
        status = verb->act(&sim, &options, error);
    }
    simulation_close(&sim);
    replay_close(&replay);
    return status;
}

static Status perform(Pool *pool, const Verb *verb, int argc, char **argv,
                      Error *error)
{
    Options options = {.width = FRAME_WIDTH,
                       .height = FRAME_HEIGHT,
                       .until = NAN,
                       .every = NAN};
    const char *recording = NULL;
    TRY(parse(pool, verb, argc, argv, &options, &recording, error));
    if (strcmp(verb->name, "list") == 0) {
        if (options.scene)
            return catalog_print_model(options.scene, error);
        catalog_print();
        return STATUS_OK;
    }
    if (!verb->act)
        return error_set(error, STATUS_BAD_INPUT,
                         "%s needs OpenGL, and this program was built without",
                         verb->name);
    if (!options.scene && !recording)
        return error_set(error, STATUS_BAD_INPUT,
                         "%s needs a scene; 'motionlab list' shows them",
                         verb->name);
    return act_on_scene(pool, verb, options, recording, error);
}

static Status dispatch(Pool *pool, int argc, char **argv, Action *view,
                       Action *render, Error *error)
{
    const Verb verbs[] = {
        {"view", "set out record", view},
        {"render", "set out frames from size replay", render},
        {"run", "set until every write replay", command_run},
        {"export", "set out name until every replay", command_export},
        {"list", "", NULL}};
    if (strcmp(argv[0], "experiments") == 0)
        return command_experiments(pool, argc, argv, error);
    Spelling spelling = {.typed = argv[0]};
    spelling_offer(&spelling, "experiments");
    for (int i = 0; i < COUNT_OF(verbs); i++) {
        if (strcmp(argv[0], verbs[i].name) == 0)
            return perform(pool, &verbs[i], argc, argv, error);
        spelling_offer(&spelling, verbs[i].name);
    }
    return error_set(error, STATUS_BAD_INPUT, "unknown command '%s'%s", argv[0],
                     spelling_advice(&spelling, "see --help"));
}

int command_line_main(int argc, char **argv, Action *view, Action *render)
{
    os_start(&argc, &argv);
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0)
            return fputs(usage, stdout) < 0;
        if (strcmp(argv[i], "--version") == 0)
            return puts("motionlab " MOTIONLAB_VERSION) < 0;
    }
    if (argc < 2) {
        fputs(usage, stderr);
        return 2;
    }

    gsl_set_error_handler_off();
    Pool pool = {0};
    Error error = {0};
    Status status = dispatch(&pool, argc - 1, argv + 1, view, render, &error);
    pool_free(&pool);
    if (error.status != STATUS_OK)
        fprintf(stderr, "motionlab: %s\n", error.message);
    interrupt_finish();
    if (status == STATUS_OK)
        return 0;
    return status == STATUS_BAD_INPUT || status == STATUS_SYSTEM ? 2 : 1;
}
