/* The lab's side of a study: scenes come from the page, and results go to it. */
#include "base/terminal.h"
#include "simulator/study_host.h"
#include "web/wasm/session.h"

#include <gsl/gsl_errno.h>
#include <string.h>

void live_offer(const char *name, const char *text);
void live_study(const char *chapter, const char *without);

typedef struct {
    const char *name, *text;
} Offer;

/* A module runs one study, so these are never freed. */
static Pool pool;
static Offer *offers;
static int offer_count;

/* `name` is what a Run calls the scene. */
ENTRY void live_offer(const char *name, const char *text)
{
    POOL_PUSH(&pool, offers, offer_count,
              (Offer){pool_format(&pool, "%s", name),
                      pool_format(&pool, "%s", text)});
}

/* While these come, the page knows that the code is in no endless loop. */
static Status pulse(void *context, Error *error)
{
    static double last;
    double now = clock_seconds();
    if (now > last + 0.5) {
        last = now;
        TELL("pulse");
    }
    (void)context;
    return error->status;
}

static Status open_scene(void *context, Simulation *sim, const char *scene,
                         const char *const *sets, Error *error)
{
    TRY(pulse(context, error));
    for (int i = 0; i < offer_count; i++)
        if (strcmp(offers[i].name, scene) == 0)
            return session_open_scene(sim, scene,
                                      pool_format(&pool, "%s", offers[i].text),
                                      sets, error);
    return error_set(error, STATUS_BAD_INPUT, "there is no scene '%s'", scene);
}

static Status write_file(void *context, const char *name, const char *text,
                         Error *error)
{
    if (strcmp(name, STUDY_BEFORE_PLOTS) == 0)
        TELL("before plots", text);
    else
        TELL("file", name, text);
    (void)context;
    return error->status;
}

static void say(const char *text)
{
    TELL("say", text);
}

static void trying(void *context, const char *name)
{
    TELL("trying", name ? name : "");
    (void)context;
}

static void stage(double done, const char *what)
{
    TELL("stage", pool_format(&pool, "%g", done), what);
}

/* `without` has a name on each line. */
ENTRY void live_study(const char *chapter, const char *without)
{
    gsl_set_error_handler_off();
    StudyHost host = {.open = open_scene,
                      .write = write_file,
                      .say = say,
                      .trying = trying,
                      .without = session_split_lines(&pool, without),
                      .stage = stage,
                      .before_step = pulse};
    Error error = {0};
    if (study_conduct(chapter, &host, &error) == STATUS_OK)
        TELL("done");
    else
        TELL("failed", status_name(error.status), error.message);
}
