/* A canvas's solids and meshes, as OpenGL buffers. Solids are instances of
 * unit meshes, which get coarser as the solids get smaller on the screen.
 *
 * Attributes: 0 position, 1 normal, 2 color, 3 to 5 axes, 6 origin. */
#ifndef VIEWER_SHAPES_H
#define VIEWER_SHAPES_H

#include "core/canvas.h"
#include "viewer/gl.h"

enum {
    DETAILS = 4
};

typedef struct {
    GLuint array, vertices, indices;
    int index_count;
} Mesh;

/* The solids of one kind and detail. */
typedef struct {
    Mesh unit;
    GLuint buffer;
    Solid *solids;
    int count;
} Batch;

typedef struct {
    Pool pool;
    Batch batches[SOLID_KINDS][DETAILS];
    Mesh mesh;
} Shapes;

/* Needs a current context and a zeroed Shapes. */
void shapes_create(Shapes *shapes);
void shapes_free(Shapes *shapes);

/* `scale` is in pixels to a unit of length, at the camera's target. */
void shapes_load(Shapes *shapes, const Canvas *canvas, double scale);

/* Draws what was loaded, with the program in use. */
void shapes_draw(const Shapes *shapes);

#endif
