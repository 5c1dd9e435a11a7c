#include "simulator/simulation.h"

#include "base/os/os.h"

#include <assert.h>
#include <stdio.h>

void simulation_close(Simulation *sim)
{
    pool_free(&sim->pool);
    scene_free(&sim->file);
}

/* A model asks its scene for the hooks, and is spared those that only draw. */
static void hand_over_hooks(const Simulation *sim)
{
    Scene *scene = settings_section(&sim->file.settings, &scene_spec)->values;
    scene->hooks = sim->hooks && sim->hooks->accelerates ? sim->hooks : NULL;
    settings_seek(&sim->file.settings, simulation_time(sim));
}

/* A trial drawing finds a mistyped name before any frame is made. */
static Status create(Simulation *sim, Error *error)
{
    const SceneFile *file = &sim->file;
    HookSet *hooks = sim->hooks = POOL_NEW(&sim->pool, HookSet, 1);
    hooks->model = file->model;
    hooks->settings = &file->settings;
    hooks->dt = file->scene->dt;
    TRY(hooks_open(hooks, &sim->pool, error));
    hand_over_hooks(sim);
    TRY(file->model->create(&sim->pool, file->scene, &file->settings,
                            &sim->state, error));
    if (hooks->use_count > 0 || file->view->follow)
        hooks_bind(hooks, &sim->pool, sim->state);
    Canvas trial = {0};
    canvas_clear(&trial, file->layers);
    hooks_draw(hooks, 0, &trial);
    canvas_free(&trial);
    TRY(hooks_check(hooks, error));
    return tripod_place(&sim->tripod, file, file->model->camera(sim->state),
                        hooks, error);
}

Status simulation_reset(Simulation *sim, Error *error)
{
    assert(sim->file.model && sim->file.scene);
    Simulation old = *sim;
    sim->pool = (Pool){0};
    sim->steps = 0;
    sim->warned = false;
    Status status = create(sim, error);
    pool_free(status == STATUS_OK ? &old.pool : &sim->pool);
    if (status != STATUS_OK) {
        *sim = old;
        hand_over_hooks(sim);
    }
    return status;
}

double simulation_time(const Simulation *sim)
{
    return (double)sim->steps * sim->file.scene->dt;
}

long long simulation_step_at(const Simulation *sim, double t)
{
    assert(t >= 0);
    return llround(fmin(t / sim->file.scene->dt, 1e18));
}

static void pass_on_warning(Simulation *sim)
{
    const Model *model = sim->file.model;
    const char *text =
        model->warning && !sim->warned ? model->warning(sim->state) : NULL;
    if (text) {
        fprintf(stderr, "motionlab: warning: %s\n", text);
        sim->warned = true;
    }
}

Status simulation_advance(Simulation *sim, long long target, Error *error)
{
    assert(sim->file.model && error);
    Error cause = {0};
    for (; sim->steps < target; sim->steps++) {
        double t = simulation_time(sim);
        if (interrupt_pending())
            return error_set(error, STATUS_SYSTEM, "interrupted at t = %g s",
                             t);
        if (sim->before_step)
            TRY(sim->before_step(sim->context, error));
        hooks_step(sim->hooks, t);
        Status status = sim->file.model->step(sim->state, t, &cause);
        TRY(hooks_check(sim->hooks, error));
        pass_on_warning(sim);
        if (status == STATUS_NOT_STARTED)
            return error_set(error, status, "%s", cause.message);
        if (status != STATUS_OK)
            return error_set(error, status, "%s at t = %g s: %s",
                             status == STATUS_BLOWUP ? "blew up" : "stopped", t,
                             cause.message);
        settings_seek(&sim->file.settings,
                      (double)(sim->steps + 1) * sim->file.scene->dt);
        tripod_move(&sim->tripod, &sim->file, sim->hooks);
    }
    return STATUS_OK;
}

Status simulation_sample(Simulation *sim, double until, double every,
                         Sampler *take, void *context, Error *error)
{
    assert(sim->steps == 0);
    every = fmax(every, sim->file.scene->dt);
    long long last = simulation_step_at(sim, until);
    for (long long k = 0;; k++) {
        long long step = simulation_step_at(sim, (double)k * every);
        TRY(simulation_advance(sim, step < last ? step : last, error));
        TRY(take(sim, context, error));
        if (step >= last)
            return STATUS_OK;
    }
}

static void choose_backdrop(Backdrop *backdrop, BackdropChoice choice)
{
    if (choice == BACKDROP_AUTO)
        return;
    backdrop->wooden = choice == BACKDROP_WOOD;
    backdrop->plain = choice == BACKDROP_PLAIN;
    if (choice == BACKDROP_NONE)
        backdrop->spacing = 0;
}

void simulation_draw(Simulation *sim, unsigned layers, Canvas *canvas)
{
    double t = simulation_time(sim), speed = sim->file.scene->speed;
    int decimals = speed < 1 ? 2 - (int)floor(log10(speed)) : 2;
    canvas_clear(canvas, layers);
    canvas->background = color_or(sim->file.view->background, COLOR_BACKGROUND);
    canvas_readout(canvas, "time", "%.*f s", decimals, t);
    if (sim->warned)
        canvas_readout(canvas, "warning", "see the terminal");
    sim->file.model->draw(sim->state, t, canvas);
    choose_backdrop(&canvas->backdrop,
                    (BackdropChoice)sim->file.view->backdrop);
    hooks_draw(sim->hooks, t, canvas);
}

Camera simulation_camera(const Simulation *sim)
{
    return sim->tripod.start;
}

typedef struct {
    TableSink sink;
    unsigned hash;
} Hasher;

/* FNV-1a. */
static void hash_row(TableSink *sink, const char *id, const double *values,
                     int count)
{
    Hasher *hasher = (Hasher *)sink;
    const unsigned char *bytes = (const unsigned char *)values;
    (void)id;
    for (size_t i = 0; i < (size_t)count * sizeof *values; i++)
        hasher->hash = (hasher->hash ^ bytes[i]) * 16777619U;
}

bool simulation_checksum(Simulation *sim, unsigned *checksum)
{
    Hasher hasher = {{hash_row}, 2166136261U};
    Error error = {0};
    Status status = sim->file.model->tables[0].emit(
        sim->state, simulation_time(sim), &hasher.sink, &error);
    *checksum = hasher.hash;
    return status == STATUS_OK;
}
