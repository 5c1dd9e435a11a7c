/* A scene's own C. The section [hooks magnet] runs the file magnet.c, which
 * lies with the scenes and ends with its list of functions:
 *
 *     HOOKS(.acceleration = attract, .draw = draw_magnet);
 *
 * Every other function and variable in it should be static. */
#ifndef CORE_HOOKS_H
#define CORE_HOOKS_H

#include "core/canvas.h"

/* A particle, or whatever else a model has named, such as a heap or the pan. */
typedef struct {
    const char *name;
    Vec3 x, v;   /* of its center of mass */
    double mass; /* in kilograms, or 0 if the model gives it none */
} Thing;

/* What a hook is told. */
typedef struct {
    double t, dt;
    Vec3 knobs;          /* the section's three numbers */
    void *memory;        /* the file's own; see Hooks */
    struct HookSet *set; /* these two are for play_find */
    int use;
} Play;

/* The thing of this name, as it is now. If there is none, the result is all
 * zeros, and the run stops with a message. */
Thing play_find(const Play *play, const char *name);

/* Whether the thing has this name. */
bool thing_is(const Thing *thing, const char *name);

/* Each is optional. */
typedef struct {
    /* The size of play->memory. It is zeroed when the scene starts or starts
     * again, which a static variable is not. Only `step` may change it. */
    size_t memory;

    /* Called before each step. */
    void (*step)(const Play *play);

    /* Returns what to add to one particle's acceleration. It is called at
     * trial states, and from several threads at once. */
    Vec3 (*acceleration)(const Play *play, const Thing *particle);

    /* Adds to the picture, after the model has drawn. */
    void (*draw)(const Play *play, Canvas *canvas);
} Hooks;

typedef struct HookFile {
    const char *path;
    Hooks hooks;
    const struct HookFile *next;
} HookFile;

/* Makes a file's hooks known when the program starts. */
void hooks_register(HookFile *file);
#define HOOKS(...)                                                    \
    static HookFile hook_file;                                        \
    __attribute__((constructor)) static void register_hook_file(void) \
    {                                                                 \
        hooks_register(&hook_file);                                   \
    }                                                                 \
    static HookFile hook_file = {.path = __FILE__, .hooks = {__VA_ARGS__}}

/* For models: the sum of what the scene's hooks add to one particle's
 * acceleration. Pass Scene's `hooks`, unless it is NULL. */
Vec3 hooks_acceleration(struct HookSet *set, double t, const Thing *particle);

#endif
