/* The surface that a canvas's dots show to an eye or to the light, as planes
 * of pixels. It is found without OpenGL, since a software driver takes several
 * times as long over so many small points. */
#ifndef VIEWER_SURFACE_H
#define VIEWER_SURFACE_H

#include "core/canvas.h"
#include "viewer/lens.h"

#include <stdint.h>

/* The depth where there is no dot. */
#define SURFACE_NONE 1e6F

typedef struct {
    Matrix matrix; /* from the world to clip space */
    int width, height;
    double focal;    /* pixels across a unit of length, where clip w is 1 */
    double distance; /* the unit of depth; 0 for a depth buffer's own values */
} Outlook;

typedef struct {
    float left, bottom, right, top;
} Patch;

/* A zeroed Surface is ready. Rows go upward, and are `stride` pixels apart.
 * Only the pixels from (left, bottom) up to (right, top) are set. */
typedef struct {
    Pool pool;
    int stride, left, bottom, right, top;
    float *depth;
    float *amount;   /* how many dots lie along the ray, roughly */
    uint32_t *color; /* 0xCCRRGGBB, where C is the clarity */
    uint32_t *shape; /* see surface_finish */
    Patch *patches;  /* rectangles that hold every dot, and do not overlap */
    int patch_count;

    /* The rest is the surface's own. */
    void *planes[5];
    struct Splat *splats;
} Surface;

/* Sets the depth, the amount, the color and the patches. */
void surface_splat(Surface *surface, const Canvas *canvas,
                   const Outlook *outlook);

/* Keeps only the depths where there are dots enough to cast a shadow, and
 * makes those of clear dots negative. */
void surface_shadow(Surface *surface);

/* Merges dots that touch, and sets the shape to 0xCCXXYYAA: how much of the
 * pixel is covered, the normal's x and y, and the root of the amount over 64.
 * The last three, and the color, are multiplied by the first. The amount's own
 * plane is spoiled. */
void surface_finish(Surface *surface, const Canvas *canvas,
                    const Outlook *outlook);

#endif
