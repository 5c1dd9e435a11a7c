/* Frames go to the page, in place of viewer/frame_recorder.c's folder. */
#include "viewer/frame_recorder.h"

#include "web/wasm/session.h"

Status recorder_start(Recorder *recorder, Simulation *sim, const char *folder,
                      Error *error)
{
    *recorder =
        (Recorder){.folder = {.path = folder}, .start = simulation_time(sim)};
    recorder->image.pixels =
        pool_alloc(&recorder->folder.pool, FRAME_WIDTH * FRAME_HEIGHT, 4);
    return target_resize(&recorder->target, FRAME_WIDTH, FRAME_HEIGHT, error);
}

/* A frame has the desktop's captions, whatever the page's picture has. As with
 * `render`, the last is the one before the scene's duration. */
Status recorder_capture(Recorder *recorder, Stage *stage, Error *error)
{
    const Scene *scene = stage->sim->file.scene;
    if (recorder->folder.count++ >=
        scene->duration / scene->speed * FRAME_RATE - 1e-6)
        return error->status;
    stage->overlay.font->scale = 1;
    stage->readouts_apart = false;
    stage_draw(stage, &recorder->target);
    glReadPixels(0, 0, FRAME_WIDTH, FRAME_HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE,
                 recorder->image.pixels);
    page_frame(recorder->image.pixels, FRAME_WIDTH, FRAME_HEIGHT);
    return error->status;
}

/* A reset may follow at once, and then the recording is gone. */
Status recorder_finish(Recorder *recorder, Error *error)
{
    session_tell_recording("filmed");
    recorder_discard(recorder);
    return error->status;
}

void recorder_discard(Recorder *recorder)
{
    target_free(&recorder->target);
    pool_free(&recorder->folder.pool);
}
