/* A scene that runs in a page: the window's own Player, with the page in place
 * of GLUT. A module has one at a time, and must have one before any entry but
 * live_open and live_describe is called. Entries answer with TELL. */
#ifndef WEB_WASM_SESSION_H
#define WEB_WASM_SESSION_H

#include "viewer/player.h"
#include "web/wasm/page.h"

typedef struct {
    Pool pool;
    Simulation sim;
    Player player; /* its target has only a size, in the page's pixels */
    double from;   /* until this time, it steps as fast as it can */
    const Table *watched;
} Session;

extern Session *session;

/* As simulation_open, for a scene's text, which must outlive the simulation. */
Status session_open_scene(Simulation *sim, const char *path, char *text,
                          const char *const *sets, Error *error);

/* The lines that are not empty, ended by NULL. */
const char **session_split_lines(Pool *pool, const char *text);

/* A Simulation's `before_step`: samples the watched table for the plot. */
Status session_sample(void *context, Error *error);

/* Tells a fact of this kind, with the name and the value of the dial's key. */
void session_tell_value(const char *kind, const Dial *dial);

/* Tells a fact of this kind: the recording so far, its last line, and whether
 * the scene would have looked just the same without it. */
void session_tell_recording(const char *kind);

/* Reads the point file that a key names. The playground has point_files.c, and
 * the lab has scene/point_files.c. */
Status session_load_points(Settings *settings, const Section *section,
                           const KeySpec *key, Error *error);

/* The entries. Only the worker calls them, as `Call` in live/engine.ts lists. */
void live_open(const char *name, const char *text, const char *sets,
               double from);
void live_advance(double t, double seconds);
void live_film(bool on);
void live_tick(bool resumed);
void live_draw(int width, int height, int scale);
void live_key(int key, bool down, bool shift);
void live_button(int button, bool down, bool shift, double x, double y);
void live_motion(double x, double y);
void live_describe(const char *wanted);
void live_set(const char *name, const char *value);
void live_report(void);
void live_table(const char *name);
void live_watch(const char *name);
void live_recording(void);

#endif
