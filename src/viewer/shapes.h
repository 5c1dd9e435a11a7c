/* A canvas's solids and meshes, as OpenGL buffers.
 *
 * With no graphics card, a triangle costs as much as 16 pixels however small
 * it is. So solids are instances of unit meshes that get coarser as they get
 * smaller on the screen, down to one triangle, and small triangles are lit at their
 * corners.
 *
 * Attributes: 0 position, 1 normal, 2 color, 3 to 5 axes, 6 origin. */
#ifndef VIEWER_SHAPES_H
#define VIEWER_SHAPES_H

#include "core/canvas.h"
#include "viewer/gl.h"
#include "viewer/lens.h"

/* Each has shaders of its own. */
typedef enum {
    STYLE_SURFACE, /* triangles, lit at each pixel */
    STYLE_FINE,    /* triangles, lit at their corners */
    STYLE_BEAD,    /* a triangle in which a sphere is traced */
    STYLE_RIBBON,  /* a quad that stands for a rod */
    STYLES
} Style;

enum {
    BATCHES = 12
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

/* Some of a canvas's triangles. */
typedef struct {
    GLuint buffer;
    unsigned *indices;
    int count;
} Triangles;

typedef struct {
    Pool pool;
    Batch batches[BATCHES];
    Mesh mesh;              /* the canvas's vertices */
    Triangles casting;      /* its triangles that the light can see */
    Triangles coarse, fine; /* those that the lens can see */
    Vec2 *places;           /* of the vertices in the picture */
} Shapes;

/* Needs a current context and a zeroed Shapes. */
void shapes_create(Shapes *shapes);
void shapes_free(Shapes *shapes);

/* `light` points toward the light. */
void shapes_load(Shapes *shapes, const Canvas *canvas, const Lens *lens,
                 Vec3 light);

/* Each draws the loaded shapes of one style, with the program in use: into the
 * shadow map, and into the picture. */
void shapes_cast(const Shapes *shapes, Style style);
void shapes_draw(const Shapes *shapes, Style style);

#endif
