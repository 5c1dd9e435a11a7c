/* A scene in motion. Time is a count of fixed steps, so a run is the same
 * however often it is drawn or sampled. */
#ifndef SIMULATOR_SIMULATION_H
#define SIMULATOR_SIMULATION_H

#include "simulator/tripod.h"

/* Every chapter's model, ended by NULL. The build generates this list. */
extern const Model *const models[];

typedef struct {
    SceneFile file;
    const char *name; /* the scene's, without folder or .ini */
    Pool pool;
    void *state;
    HookSet *hooks;
    Tripod tripod;
    long long steps;
    bool warned; /* the model has doubted this run, and the user knows */

    /* Optional: called before each step, as a replay needs. */
    Status (*before_step)(void *context, Error *error);
    void *context;
} Simulation;

/* `scene` is a path, or the name of a shipped scene or of one in
 * starter/scenes/. Call simulation_close whether or not this succeeds. It is
 * in catalog.c, since nothing else here needs files. */
Status simulation_open(Simulation *sim, const char *scene,
                       const char *const *overrides, Error *error);
void simulation_close(Simulation *sim);

/* Goes back to t = 0, keeping changes to live settings. On failure the
 * simulation is as it was. */
Status simulation_reset(Simulation *sim, Error *error);

double simulation_time(const Simulation *sim);

/* The number of the step that ends nearest to time t. */
long long simulation_step_at(const Simulation *sim, double t);

/* Steps until sim->steps reaches `target`. A failure's message has the time.
 * Ctrl-C is a failure with STATUS_SYSTEM. */
Status simulation_advance(Simulation *sim, long long target, Error *error);

/* Runs from t = 0 to `until`, and calls `take` at both and every so often. */
typedef Status Sampler(Simulation *sim, void *context, Error *error);
Status simulation_sample(Simulation *sim, double until, double every,
                         Sampler *take, void *context, Error *error);

/* Clears the canvas and draws the present state in it. */
void simulation_draw(Simulation *sim, unsigned layers, Canvas *canvas);

/* The camera at t = 0. See tripod_carry. */
Camera simulation_camera(const Simulation *sim);

/* A hash of the model's first table; false if the model cannot give it. */
bool simulation_checksum(Simulation *sim, unsigned *checksum);

#endif
