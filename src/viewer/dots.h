/* A canvas's dots, shaded in screen space.
 *
 * viewer/surface.h finds the surface that they make, and it is lit here, once
 * for each pixel. A software driver can afford that for a million dots, where
 * it could not afford a mesh for each. */
#ifndef VIEWER_DOTS_H
#define VIEWER_DOTS_H

#include "viewer/scene_program.h"
#include "viewer/surface.h"

typedef struct {
    GLuint name;
    int width, height;
} DotTexture;

typedef struct {
    GLuint shadow_program;
    GLuint light_programs[2]; /* for opaque dots, and where some are clear */
    GLuint array, buffer, framebuffer;
    DotTexture textures[6];
    Surface surface;
    int zoom; /* the picture's pixels across each of the surface's own */
} Dots;

/* Needs a current context and a zeroed Dots. */
Status dots_create(Dots *dots, Error *error);
void dots_free(Dots *dots);

/* Draws into this region of the shadow map, which is bound. */
void dots_cast(Dots *dots, const Canvas *canvas, const Shot *shot,
               Region region);

/* Draws over the picture, which shows through dots that are clear. The shot's
 * sampled region is not yet resolved, before or after. */
void dots_light(Dots *dots, const Canvas *canvas, const Shot *shot,
                const Target *target);

#endif
