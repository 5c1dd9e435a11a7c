#include "viewer/recorder.h"

#include <stdio.h>

Status recorder_start(Recorder *recorder, const Simulation *sim,
                      const char *folder, Error *error)
{
    *recorder = (Recorder){.start = simulation_time(sim)};
    TRY(reel_open(&recorder->reel, folder, error));
    recorder->image =
        (Image){FRAME_WIDTH, FRAME_HEIGHT,
                pool_alloc(&recorder->reel.pool,
                           (size_t)FRAME_WIDTH * FRAME_HEIGHT, 3)};
    Status status =
        target_resize(&recorder->target, FRAME_WIDTH, FRAME_HEIGHT, error);
    if (status != STATUS_OK)
        recorder_discard(recorder);
    return status;
}

long long recorder_step(const Recorder *recorder, const Simulation *sim,
                        int frame)
{
    double played = (double)frame / FRAME_RATE;
    return simulation_step_at(sim, recorder->start +
                                       played * sim->file.scene->speed);
}

long long recorder_due(const Recorder *recorder, const Simulation *sim)
{
    return recorder_step(recorder, sim, recorder->reel.count);
}

Status recorder_capture(Recorder *recorder, Stage *stage, Error *error)
{
    stage_draw(stage, &recorder->target);
    return recorder_save(recorder, error);
}

Status recorder_save(Recorder *recorder, Error *error)
{
    target_read(&recorder->target, &recorder->image);
    return reel_add(&recorder->reel, &recorder->image, error);
}

Status recorder_finish(Recorder *recorder, Error *error)
{
    target_free(&recorder->target);
    TRY(reel_commit(&recorder->reel, error));
    fprintf(stderr, "Wrote %d frame%s to %s\n", recorder->reel.count,
            recorder->reel.count == 1 ? "" : "s", recorder->reel.folder);
    return STATUS_OK;
}

void recorder_discard(Recorder *recorder)
{
    target_free(&recorder->target);
    reel_discard(&recorder->reel);
}
