#include "viewer/frame_recorder.h"

#include "base/folder.h"

#include <assert.h>
#include <stdio.h>

/* A performance cannot be made again, so no take replaces another. */
static const char *next_folder(Simulation *sim)
{
    const char *folder = NULL;
    for (int take = 1; !folder || path_is_folder(folder); take++)
        folder = pool_format(&sim->file.settings.pool, "frames/%s-take%d",
                             sim->name, take);
    return folder;
}

Status recorder_start(Recorder *recorder, Simulation *sim, const char *folder,
                      Error *error)
{
    static const FrameKind jpeg = {"jpg", 3, FRAME_LIMIT, jpeg_is_ours};
    *recorder = (Recorder){.start = simulation_time(sim)};
    TRY(frame_folder_open(&recorder->folder, &jpeg,
                          folder ? folder : next_folder(sim), error));
    return recorder_resize(recorder, FRAME_WIDTH, FRAME_HEIGHT, error);
}

Status recorder_resize(Recorder *recorder, int width, int height, Error *error)
{
    if (recorder->image.width == width && recorder->image.height == height)
        return STATUS_OK;
    Pool *pool = &recorder->folder.pool;
    recorder->image =
        (Image){width, height,
                pool_alloc(pool, (size_t)width * (size_t)height, 3), 3 * width};
    Status status = target_resize(&recorder->target, width, height, error);
    if (status != STATUS_OK)
        recorder_discard(recorder);
    return status;
}

Status recorder_capture(Recorder *recorder, Stage *stage, Error *error)
{
    stage_draw(stage, &recorder->target);
    return recorder_save(recorder, error);
}

Status recorder_save(Recorder *recorder, Error *error)
{
    assert(recorder_running(recorder));
    target_read(&recorder->target, &recorder->image);
    FILE *file = NULL;
    TRY(frame_folder_begin(&recorder->folder, &file, error));
    Pool pool = {0};
    Bytes jpeg = jpeg_encode_frame(&pool, &recorder->image);
    fwrite(jpeg.data, 1, jpeg.size, file);
    pool_free(&pool);
    return frame_folder_end(&recorder->folder, file, error);
}

/* With these, whoever marks the frames can make them again. */
static Status commit_with_options(Pool *pool, Recorder *recorder, Error *error)
{
    const char *path =
        pool_format(pool, "%s/" FRAME_OPTIONS, recorder->folder.path);
    const char *text = "";
    for (int i = 0; i < recorder->options.count; i++)
        text = pool_format(pool, "%s%s\n", text, recorder->options.items[i]);
    if (recorder->start > 0)
        text = pool_format(pool, "%s--from=%.15g\n", text, recorder->start);
    if (!frame_size_is_standard(recorder->image.width, recorder->image.height))
        text = pool_format(pool, "%s--size=%dx%d\n", text,
                           recorder->image.width, recorder->image.height);
    TRY(frame_folder_commit(&recorder->folder, error));
    if (file_has_mark(path, 0, "--"))
        folder_remove(path);
    return *text && !path_is_file(path)
               ? file_write(path, bytes_of_text(text), error)
               : STATUS_OK;
}

Status recorder_finish(Recorder *recorder, Error *error)
{
    Pool pool = {0};
    target_free(&recorder->target);
    Status status = commit_with_options(&pool, recorder, error);
    pool_free(&pool);
    TRY(status);
    fprintf(stderr, "Wrote %d frame%s to %s\n", recorder->folder.count,
            recorder->folder.count == 1 ? "" : "s", recorder->folder.path);
    return STATUS_OK;
}

void recorder_discard(Recorder *recorder)
{
    target_free(&recorder->target);
    frame_folder_discard(&recorder->folder);
}
