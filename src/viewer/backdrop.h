/* Paints a canvas's backdrop: ruled paper, or planks. */
#ifndef VIEWER_BACKDROP_H
#define VIEWER_BACKDROP_H

#include "viewer/scene_program.h"

typedef struct {
    GLuint programs[2][2]; /* by whether it is wooden, and whether shaded */
    GLuint no_vertices;    /* an empty array */
    double hairline;       /* the width of the ruling, in pixels */
} BackdropPainter;

/* Needs a current context. */
Status backdrop_create(BackdropPainter *painter, Error *error);

/* Paints these parts of the bound picture. Looking for shadows is over half of
 * the work, so it is done only if they may be `shaded`. */
void backdrop_paint(const BackdropPainter *painter, const Backdrop *backdrop,
                    const Shot *shot, bool shaded, const Region *parts,
                    int count);

#endif
