/* motionlab view: a Player in a GLUT window. */
#include "base/terminal.h"
#include "viewer/player.h"
#include "viewer/commands.h"
#include "viewer/cores.h"
#include "viewer/desktop.h"
#include "viewer/toolkit.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    WINDOW_WIDTH = 800,
    WINDOW_HEIGHT = 600,
    REDRAW_MILLISECONDS = 16
};

static const char use_render[] =
    "'motionlab render' (or 'make frames') makes the same pictures as JPEG "
    "files, and needs no display";

/* GLUT's callbacks take no pointer, so this much has to be global. */
static struct {
    Player player;
    Error *error;
    bool screensaver;
    bool stale; /* the picture no longer shows the state */
    bool has_pointer, closed;
    int held_key; /* the one that the keyboard is repeating, or -1 */
    char title[256];
} window;

static void on_no_window(const char *reason)
{
    fprintf(stderr, "motionlab: cannot open a window (%s); %s\n", reason,
            use_render);
    exit(2);
}

static void on_no_opengl(const char *reason)
{
    gl_missing(reason, window.error);
    fprintf(stderr, "motionlab: %s\n", window.error->message);
    exit(2);
}

static void on_key(int key, bool down)
{
    if (down && key == window.held_key)
        return; /* a repeat */
    window.held_key = down ? key : -1;
    window.stale = true;
    if (window.screensaver) /* but the launching key may still be coming up */
        window.player.done |= down;
    else if (key != 0)
        player_key(&window.player, key, down,
                   glutGetModifiers() & GLUT_ACTIVE_SHIFT);
}

static int special_key(int code)
{
    switch (code) {
    case GLUT_KEY_LEFT:
        return ARROW_LEFT;
    case GLUT_KEY_RIGHT:
        return ARROW_RIGHT;
    case GLUT_KEY_DOWN:
        return ARROW_DOWN;
    case GLUT_KEY_UP:
        return ARROW_UP;
    default:
        return code == GLUT_KEY_F1 ? 'h' : 0;
    }
}

#define KEY_CALLBACK(name, Code, key, down)   \
    static void name(Code code, int x, int y) \
    {                                         \
        (void)x, (void)y;                     \
        on_key(key, down);                    \
    }
KEY_CALLBACK(on_character_down, unsigned char, code, true)
KEY_CALLBACK(on_character_up, unsigned char, code, false)
KEY_CALLBACK(on_special_down, int, special_key(code), true)
KEY_CALLBACK(on_special_up, int, special_key(code), false)

static void on_button(int button, int state, int x, int y)
{
    window.stale = true;
    if (window.screensaver)
        window.player.done = true;
    else
        player_button(&window.player, button, state == GLUT_DOWN,
                      glutGetModifiers() & GLUT_ACTIVE_SHIFT, vec2(x, y));
}

static void on_drag(int x, int y)
{
    window.stale = true;
    player_motion(&window.player, vec2(x, y));
}

/* A window that opens under the pointer reports a move, so a screensaver ends
 * only when the pointer leaves the place where it was first seen. */
static void on_hover(int x, int y)
{
    Vec2 at = vec2(x + glutGet(GLUT_WINDOW_X), y + glutGet(GLUT_WINDOW_Y));
    if (!window.has_pointer)
        window.player.pointer = at;
    window.has_pointer = true;
    window.player.done |= vec2_length(vec2_sub(at, window.player.pointer)) > 2;
}

static void update_title(const Player *player)
{
    const char *state = player->paused ? "paused" : "running";
    if (player->halt.status != STATUS_OK)
        state =
            player->halt.status == STATUS_NOT_STARTED ? "waiting" : "stopped";
    char title[sizeof window.title];
    double t = simulation_time(player->stage.sim);
    snprintf(title, sizeof title, "Motion Lab: %s, %s%s, t = %.10g s",
             player->stage.sim->name, state,
             recorder_running(&player->recorder) ? ", recording" : "",
             strcmp(state, "running") == 0 ? floor(t) : t);
    if (strcmp(title, window.title) != 0)
        glutSetWindowTitle(memcpy(window.title, title, sizeof title));
}

static void on_display(void)
{
    Player *player = &window.player;
    if (target_resize(&player->target, glutGet(GLUT_WINDOW_WIDTH),
                      glutGet(GLUT_WINDOW_HEIGHT), window.error) != STATUS_OK) {
        player->done = true;
        return;
    }
    player_draw(player);
    target_show(&player->target);
    glutSwapBuffers();
    update_title(player);
    window.stale = clock_seconds() < player->notice_ends;
}

/* Runs while the context still exists, however the window comes to close. */
static void on_close(void)
{
    Player *player = &window.player;
    if (window.closed)
        return;
    if (recorder_running(&player->recorder))
        player_toggle_recording(player);
    journal_end(&player->journal, player->stage.sim->steps, true, window.error);
    window.closed = true;
}

static void on_timer(int unused)
{
    Player *player = &window.player;
    long long steps = player->stage.sim->steps;
    Status halt = player->halt.status;
    if (window.closed)
        return;
    if (player->done || interrupt_pending()) {
        on_close();
        toolkit_leave();
        return;
    }
    glutTimerFunc(REDRAW_MILLISECONDS, on_timer, unused);
    player_tick(player);
    if (window.stale || steps != player->stage.sim->steps ||
        halt != player->halt.status)
        glutPostRedisplay();
}

static void open_window(void)
{
    toolkit_start(on_no_window);
    glutInitWindowSize(WINDOW_WIDTH, WINDOW_HEIGHT);
    if (window.screensaver) {
        glutInitWindowPosition(0, 0);
        glutInitWindowSize(glutGet(GLUT_SCREEN_WIDTH),
                           glutGet(GLUT_SCREEN_HEIGHT));
    }
    desktop_catch_refusal(on_no_opengl);
    glutCreateWindow("Motion Lab");
    desktop_catch_refusal(NULL);
    if (window.screensaver) {
        glutFullScreen();
        glutSetCursor(GLUT_CURSOR_NONE);
        glutPassiveMotionFunc(on_hover);
    }
    window.held_key = -1;
    if (!desktop_reveal_repeats())
        glutIgnoreKeyRepeat(1);
    glutKeyboardFunc(on_character_down);
    glutKeyboardUpFunc(on_character_up);
    glutSpecialFunc(on_special_down);
    glutSpecialUpFunc(on_special_up);
    glutMouseFunc(on_button);
    glutMotionFunc(on_drag);
    glutDisplayFunc(on_display);
}

Status command_view(Simulation *sim, const Options *options, Error *error)
{
    if (!desktop_is_present())
        return error_set(error, STATUS_SYSTEM,
                         "there is no display to open a window on; %s",
                         use_render);

    Player *player = &window.player;
    window.error = error;
    window.screensaver = sim->file.view->screensaver;
    open_window();
    cores_share();
    *player = (Player){.out = options->out,
                       .dials = dials_find(&sim->file.settings),
                       .pace = 1};
    Status status = stage_open(&player->stage, sim, error);
    if (status == STATUS_OK && options->record)
        status =
            journal_open(&player->journal, options->record, options->scene,
                         options->sets, &player->stage, &player->dials, error);
    if (status == STATUS_OK) {
        on_display(); /* the first is slow, and is not the simulation's time */
        player->last_tick = clock_seconds();
        glutTimerFunc(0, on_timer, 0);
        toolkit_run(on_close);
    }
    journal_end(&player->journal, sim->steps, true, error);
    journal_free(&player->journal);
    stage_close(&player->stage);

    /* A halt was reported when it happened; only its status is left to give. */
    return error->status != STATUS_OK ? error->status : player->halt.status;
}
