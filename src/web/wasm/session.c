/* The entries that open, run and draw a scene, and bring it the user's input. */
#include "web/wasm/session.h"

#include "base/terminal.h"
#include "core/lines.h"

#include <gsl/gsl_errno.h>
#include <stdlib.h>
#include <string.h>

Session *session;

/* These outlive a session, as OpenGL's objects do. */
static Target picture;
static bool has_graphics;

Status session_open_scene(Simulation *sim, const char *path, char *text,
                          const char *const *sets, Error *error)
{
    TRY(scene_parse(&sim->file, path, text, models, sets, error));
    Settings *settings = &sim->file.settings;
    for (int i = 0; i < settings->count; i++) {
        const Section *section = &settings->sections[i];
        for (const KeySpec *key = section->spec->keys; key->name; key++)
            if (key->type == KEY_POINTS && settings_given(section, key->name))
                TRY(session_load_points(settings, section, key, error));
    }
    return simulation_reset(sim, error);
}

static Status build(Session *next, const char *path, const char *text,
                    const char *const *sets, Error *error)
{
    Simulation *sim = &next->sim;
    sim->before_step = session_sample;
    sim->context = sim;
    return session_open_scene(sim, path, pool_format(&next->pool, "%s", text),
                              sets, error);
}

static void close_session(Session *old)
{
    journal_end(&old->player.journal, 0, false, &(Error){0});
    journal_free(&old->player.journal);
    simulation_close(&old->sim);
    pool_free(&old->pool);
    free(old);
}

static void take_over(Session *next)
{
    Player *player = &next->player;
    if (session) {
        live_film(false);
        player->stage = session->player.stage;
        player->target = session->player.target;
        close_session(session);
    }
    session = next;
    player->stage.sim = &next->sim;
    player->stage.camera = simulation_camera(&next->sim);
    player->stage.layers = next->sim.file.layers;
    player->dials = dials_find(&next->sim.file.settings);
    player->out = "the page";
    player->pace = 1;
    player->last_tick = clock_seconds();
}

const char **session_split_lines(Pool *pool, const char *text)
{
    Strings lines = {POOL_NEW(pool, const char *, 1)};
    char *rest = pool_format(pool, "%s", text);
    for (char *line; (line = text_next_line(&rest));)
        if (*line)
            strings_add(pool, &lines, line);
    return lines.items;
}

/* `sets` has a SECTION.KEY=VALUE on each line. If the scene is refused, the
 * last one goes on. The name may begin with the hand-out's folder of the scene,
 * where the desktop finds it by its name alone. */
ENTRY void live_open(const char *name, const char *text, const char *sets,
                     double from)
{
    gsl_set_error_handler_off();
    Session *next = calloc(1, sizeof *next);
    if (!next)
        abort();
    Error error = {0};
    Player *player = &next->player;
    const char *path = pool_format(&next->pool, "%s.ini", name);
    const char **list = session_split_lines(&next->pool, sets);
    const char *slash = strrchr(name, '/');
    next->sim.name = pool_format(&next->pool, "%s", slash ? slash + 1 : name);
    next->from = from;
    if (build(next, path, text, list, &error) != STATUS_OK) {
        TELL("refused", error.message);
        close_session(next);
        return;
    }
    take_over(next);
    if (journal_open(&player->journal, "the recording",
                     slash ? next->sim.name : path, list, &player->stage,
                     &player->dials, &error) != STATUS_OK)
        player_notify(player, error.message);
    TELL("opened");
}

/* Steps to time t, however long that takes, or for so many seconds at most. */
ENTRY void live_advance(double t, double seconds)
{
    Player *player = &session->player;
    long long last = simulation_step_at(&session->sim, t);
    double end = clock_seconds() + seconds;
    bool paused = player->paused;
    while (session->sim.steps < last && player->halt.status == STATUS_OK &&
           (isinf(seconds) || clock_seconds() < end))
        player_single_step(player);
    player->paused = paused;
    player->last_tick = clock_seconds();
    if (session->sim.steps >= last)
        session->from = 0;
}

/* Makes frames from t = 0, until it is told to stop or the scene ends. */
ENTRY void live_film(bool on)
{
    Player *player = &session->player;
    if (!has_graphics || on == recorder_running(&player->recorder))
        return;
    if (on) {
        session->from = 0;
        player->paused = false;
        player_reset(player);
    }
    player_toggle_recording(player);
    if (!on)
        player->notice = (Error){0}; /* the page says where the frames went */
}

/* Time in which the page was not watching, as `resumed` says, is not owed. */
ENTRY void live_tick(bool resumed)
{
    Player *player = &session->player;
    if (resumed)
        player->last_tick = clock_seconds();
    if (session->from > 0 && !player->paused)
        live_advance(session->from, 0.1);
    else
        player_tick(player);
    if (recorder_running(&player->recorder) &&
        simulation_time(&session->sim) >= session->sim.file.scene->duration)
        live_film(false);
}

/* Labels are placed for a frame's size, so in a smaller picture they shrink.
 * Each size has its own glyphs, so there are few, and old ones are dropped. */
static void size_text(Font *font, int width, int height, int scale)
{
    double share =
        fmin((double)width / FRAME_WIDTH, (double)height / FRAME_HEIGHT);
    font->scale = fmax(round(8 * scale * fmin(share, 1)) / 8, 0.75);
    if (font->count > COUNT_OF(font->glyphs) / 2)
        font->count = 0;
}

static Status draw(int width, int height, int scale, Error *error)
{
    Stage *stage = &session->player.stage;
    if (!has_graphics)
        TRY(stage_open(stage, &session->sim, error));
    has_graphics = true;
    TRY(target_resize(&picture, scale * width, scale * height, error));
    session->player.target = (Target){width, height};
    size_text(stage->overlay.font, width, height, scale);
    stage->readouts_apart = true;
    stage_draw(stage, &picture);
    target_show(&picture);
    return STATUS_OK;
}

/* The canvas has `scale` pixels to each of the page's: 1 or 2. */
ENTRY void live_draw(int width, int height, int scale)
{
    Error error = {0};
    if (draw(width, height, scale, &error) != STATUS_OK)
        TELL("broken", error.message);
}

ENTRY void live_key(int key, bool down, bool shift)
{
    if (key == 'r')
        session->from = 0;
    player_key(&session->player, key, down, shift);
    const Dials *dials = &session->player.dials;
    if (down && dials->count > 0 &&
        dials->dials[dials->selected].key->hotkey == key)
        session_tell_value("turned", &dials->dials[dials->selected]);
}

ENTRY void live_button(int button, bool down, bool shift, double x, double y)
{
    player_button(&session->player, button, down, shift, vec2(x, y));
}

ENTRY void live_motion(double x, double y)
{
    player_motion(&session->player, vec2(x, y));
}
