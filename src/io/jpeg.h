/* JPEG frames, on libjpeg. */
#ifndef IO_JPEG_H
#define IO_JPEG_H

#include "core/status.h"

#include <stdbool.h>

/* Red, green and blue bytes, bottom row first, as OpenGL gives them. */
typedef struct {
    int width, height;
    unsigned char *pixels;
} Image;

/* Writes the image with a comment that marks it as one of our frames. */
Status jpeg_save(const Image *image, const char *path, Error *error);

/* Whether the file is a JPEG with that comment. */
bool jpeg_is_ours(const char *path);

#endif
