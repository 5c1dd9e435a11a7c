/* An animation on its way into a folder, as 000.jpg, 001.jpg, ...
 *
 * Frames gather in a hidden subfolder, and replace the earlier animation only
 * when the new one is whole. No file but our own frames is ever removed. */
#ifndef IO_REEL_H
#define IO_REEL_H

#include "core/pool.h"
#include "io/jpeg.h"

#include <stdbool.h>

/* The assignment's format. */
enum {
    FRAME_WIDTH = 640,
    FRAME_HEIGHT = 480,
    FRAME_RATE = 15,
    FRAME_LIMIT = 600
};

/* What kind of file a frame is. */
typedef struct {
    const char *suffix;
    int digits, limit;
    bool (*is_ours)(const char *path);
} FrameKind;

typedef struct {
    Pool pool;
    const FrameKind *kind;
    const char *folder;
    char *staging; /* NULL unless the reel is open */
    int count;
} Reel;

/* Refuses a folder in which someone else's file has a frame's name. */
Status reel_open(Reel *reel, const char *folder, Error *error);
Status reel_add(Reel *reel, const Image *image, Error *error);

/* The same for frames of another kind, which the caller writes, each to the
 * path that reel_next_path gives. It then counts the frame in reel->count. */
Status reel_open_kind(Reel *reel, const FrameKind *kind, const char *folder,
                      Error *error);
const char *reel_next_path(Reel *reel);

/* Each closes the reel: one keeps the new frames, and one the earlier. */
Status reel_commit(Reel *reel, Error *error);
void reel_discard(Reel *reel);

#endif
