/* motionlab render: the simulation as frames, with no display. */
#include "base/terminal.h"
#include "viewer/commands.h"
#include "viewer/cores.h"
#include "viewer/errands.h"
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

/* The next frame, which is simulated and drawn on a canvas of its own while
 * the last is painted. */
typedef struct {
    Stage *stage;
    const Replay *replay;
    long long step;
    Canvas canvas;
    Error error;
    Status status;
} NextFrame;

static void prepare(void *data)
{
    NextFrame *next = data;
    Stage *stage = next->stage;
    next->status = simulation_advance(stage->sim, next->step, &next->error);
    if (next->status != STATUS_OK)
        return;
    if (next->replay) {
        stage->camera = next->replay->camera;
        stage->layers = next->replay->layers;
    }
    simulation_draw(stage->sim, stage->layers, &next->canvas);
}

/* A frame counts even if the steps after it fail. */
static Status shoot_frames(Errands *errands, Recorder *recorder,
                           NextFrame *next, Progress *progress, int count,
                           Error *error)
{
    Stage *stage = next->stage;
    next->step = recorder_step(recorder, stage->sim, 0);
    errand_send(errands, prepare, next);
    errand_wait(errands);
    for (int done = 1; done <= count && next->status == STATUS_OK; done++) {
        Canvas painted = stage->canvas;
        stage->canvas = next->canvas;
        next->canvas = painted;
        stage_compose(stage, &recorder->target);
        next->step = recorder_step(recorder, stage->sim, done);
        if (done < count)
            errand_send(errands, prepare, next);
        stage_paint(stage, &recorder->target);
        Status saved = recorder_save(recorder, error);
        errand_wait(errands);
        TRY(saved);
        progress_show(progress, done);
    }
    *error = next->error;
    return next->status;
}

static Status shoot(Errands *errands, Recorder *recorder, Stage *stage,
                    const Replay *replay, int count, Error *error)
{
    NextFrame next = {stage, replay};
    Progress progress = {.label = stage->sim->name, .total = count};
    progress_show(&progress, 0);
    Status status =
        shoot_frames(errands, recorder, &next, &progress, count, error);
    progress_end(&progress);
    canvas_free(&next.canvas);
    return status;
}

static Status film(Errands *errands, Stage *stage, const Options *options,
                   Error *error)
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
    Status status =
        shoot(errands, &recorder, stage, options->replay, count, error);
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

typedef struct {
    Simulation *sim;
    const Options *options;
    Error *error;
    Status status;
} Job;

static void render(Errands *errands, void *data)
{
    Job *job = data;
    Offscreen offscreen;
    job->status = offscreen_open(&offscreen, job->error);
    if (job->status != STATUS_OK)
        return;
    Stage stage;
    job->status = stage_open(&stage, job->sim, job->error);
    if (job->status == STATUS_OK)
        job->status = film(errands, &stage, job->options, job->error);
    stage_close(&stage);
    offscreen_close(&offscreen);
}

Status command_render(Simulation *sim, const Options *options, Error *error)
{
    Job job = {sim, options, error};
    cores_share();
    errands_serve(render, &job, cores_count() > 1);
    return job.status;
}
