/* An animation on its way into a folder, as 000.jpg, 001.jpg, ...
 *
 * Frames gather in a hidden subfolder, and replace the earlier animation only
 * when the new one is whole. No file but our own frames is ever removed. */
#ifndef IO_REEL_H
#define IO_REEL_H

#include "core/pool.h"
#include "io/jpeg.h"

/* The assignment's format. */
enum {
    FRAME_WIDTH = 640,
    FRAME_HEIGHT = 480,
    FRAME_RATE = 15,
    FRAME_LIMIT = 600
};

typedef struct {
    Pool pool;
    const char *folder;
    char *staging; /* NULL unless the reel is open */
    int count;
} Reel;

/* Refuses a folder in which someone else's file has a frame's name. */
Status reel_open(Reel *reel, const char *folder, Error *error);
Status reel_add(Reel *reel, const Image *image, Error *error);

/* Each closes the reel: one keeps the new frames, and one the earlier. */
Status reel_commit(Reel *reel, Error *error);
void reel_discard(Reel *reel);

#endif
