/* Films a stage in simulated time, for `render` and for the window's key. */
#ifndef VIEWER_FRAME_RECORDER_H
#define VIEWER_FRAME_RECORDER_H

#include "base/strings.h"
#include "io/frame_folder.h"
#include "viewer/stage.h"
#include "io/frame_format.h"

typedef struct {
    FrameFolder folder;
    Target target;
    Image image;
    double start;    /* the simulated time of frame 0 */
    Strings options; /* for FRAME_OPTIONS, in the folder's pool */
} Recorder;

/* Starts at the simulation's present time. With no folder, it takes the first
 * of frames/SCENE-take1, -take2, ... that is free. */
Status recorder_start(Recorder *recorder, Simulation *sim, const char *folder,
                      Error *error);

/* Sets another size than the standard, before the first frame. If it fails, the
 * recorder is stopped. */
Status recorder_resize(Recorder *recorder, int width, int height, Error *error);

static inline bool recorder_running(const Recorder *recorder)
{
    return recorder->target.width > 0;
}

/* The step that this frame shows. */
static inline long long recorder_step(const Recorder *recorder,
                                      const Simulation *sim, int frame)
{
    assert(frame >= 0);
    double played = (double)frame / FRAME_RATE;
    return simulation_step_at(sim, recorder->start +
                                       played * sim->file.scene->speed);
}

/* The step that the next frame shows. */
static inline long long recorder_due(const Recorder *recorder,
                                     const Simulation *sim)
{
    return recorder_step(recorder, sim, recorder->folder.count);
}

Status recorder_capture(Recorder *recorder, Stage *stage, Error *error);

/* The same for a picture that is already painted in the target. */
Status recorder_save(Recorder *recorder, Error *error);

/* Each stops the recorder; finishing says where the frames are. */
Status recorder_finish(Recorder *recorder, Error *error);
void recorder_discard(Recorder *recorder);

#endif
