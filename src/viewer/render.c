/* motionlab render: the simulation as frames, with no display. */
#include "base/terminal.h"
#include "viewer/commands.h"
#include "viewer/cores.h"
#include "viewer/frame_recorder.h"
#include "viewer/offscreen.h"

#include <stdio.h>

static int count_frames(const Scene *scene, const Options *options)
{
    if (options->frames > 0)
        return options->frames;
    double played = (options->until - options->from) / scene->speed;
    double count = ceil(played * FRAME_RATE - 1e-6);
    if (count > FRAME_LIMIT)
        fprintf(stderr,
                "An animation has at most %d frames, so this one ends at "
                "t = %g s; raise scene.speed to cover more.\n",
                FRAME_LIMIT,
                options->from + scene->speed * FRAME_LIMIT / FRAME_RATE);
    return (int)fmax(1, fmin(count, FRAME_LIMIT));
}

static Status compose(const Recorder *recorder, Stage *stage,
                      const Replay *replay, int frame, Error *error)
{
    TRY(simulation_advance(stage->sim,
                           recorder_step(recorder, stage->sim, frame), error));
    if (replay) {
        stage->camera = replay->camera;
        stage->layers = replay->layers;
    }
    stage_compose(stage);
    return STATUS_OK;
}

/* While OpenGL paints one frame, the last is saved and the next is composed. A
 * frame counts even if the steps after it fail. */
static Status shoot_frames(Recorder *recorder, Stage *stage,
                           const Replay *replay, Progress *progress, int count,
                           Error *error)
{
    Error stepping = {0};
    TRY(compose(recorder, stage, replay, 0, error));
    for (int frame = 0; frame < count && stepping.status == STATUS_OK;
         frame++) {
        stage_paint(stage, &recorder->target);
        if (frame > 0)
            TRY(recorder_save(recorder, error));
        if (frame + 1 < count)
            compose(recorder, stage, replay, frame + 1, &stepping);
        target_read(&recorder->target, &recorder->image);
        progress_show(progress, frame + 1);
    }
    TRY(recorder_save(recorder, error));
    *error = stepping;
    return stepping.status;
}

static Status shoot(Recorder *recorder, Stage *stage, const Replay *replay,
                    int count, Error *error)
{
    Progress progress = {.label = stage->sim->name, .total = count};
    progress_show(&progress, 0);
    Status status =
        shoot_frames(recorder, stage, replay, &progress, count, error);
    progress_end(&progress);
    return status;
}

static Status film(Stage *stage, const Options *options, Error *error)
{
    int count = count_frames(stage->sim->file.scene, options);
    Recorder recorder;
    TRY(recorder_start(&recorder, stage->sim, options->out, error));
    TRY(recorder_resize(&recorder, options->width, options->height, error));
    /* Text keeps the share of the picture that it has in a standard frame. */
    stage->overlay.font->scale = fmin((double)options->width / FRAME_WIDTH,
                                      (double)options->height / FRAME_HEIGHT);
    recorder.start = options->from;
    Pool *pool = &recorder.folder.pool;
    for (const char **set = options->sets; *set; set++)
        strings_add(pool, &recorder.options,
                    pool_format(pool, "--set=%s", *set));
    if (options->replay && options->scene)
        STRINGS_ADD(pool, &recorder.options, "--", options->scene);
    Status status = shoot(&recorder, stage, options->replay, count, error);
    if (status == STATUS_OK)
        return recorder_finish(&recorder, error);
    if (status == STATUS_BLOWUP && recorder.folder.count > 0)
        fprintf(stderr,
                "No frame was written. To see it up to the blow-up, ask for "
                "only %d (--frames, or FRAMES= with make).\n",
                recorder.folder.count);
    recorder_discard(&recorder);
    return status;
}

Status command_render(Simulation *sim, const Options *options, Error *error)
{
    Offscreen offscreen;
    TRY(offscreen_open(&offscreen, error));
    cores_share();
    Stage stage;
    Status status = stage_open(&stage, sim, error);
    if (status == STATUS_OK)
        status = film(&stage, options, error);
    stage_close(&stage);
    offscreen_close(&offscreen);
    return status;
}
