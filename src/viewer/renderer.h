/* Draws a canvas's shapes with light and shadow. */
#ifndef VIEWER_RENDERER_H
#define VIEWER_RENDERER_H

#include "viewer/backdrop.h"
#include "viewer/dots.h"
#include "viewer/lens.h"
#include "viewer/shapes.h"

typedef struct {
    BackdropPainter backdrop;
    Shapes shapes;
    Dots dots;
    GLuint painters[STYLES], casters[STYLES]; /* programs */
    GLuint shadow_map, shadow_framebuffer;
} Renderer;

/* Needs a current context. */
Status renderer_create(Renderer *renderer, Error *error);

/* Leaves the picture resolved, and bound. */
void renderer_draw(Renderer *renderer, const Canvas *canvas,
                   const Camera *camera, const Target *target);

#endif
