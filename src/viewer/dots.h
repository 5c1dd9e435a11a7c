/* A canvas's dots, shaded in screen space.
 *
 * Each dot leaves only its color and its distance from the eye. The distances
 * are smoothed, so that dots which touch merge into one surface, and that is
 * lit once for each pixel. A software driver can afford this for a million
 * dots, where it could not afford a mesh for each. */
#ifndef VIEWER_DOTS_H
#define VIEWER_DOTS_H

#include "core/canvas.h"
#include "viewer/gl.h"
#include "viewer/lens.h"

typedef struct {
    GLuint shadow_program, splat_program, smooth_program, light_program;
    GLuint array, buffer;
    GLuint framebuffers[2], textures[3], depth;
    int width, height, count;
    double radius, blend;
} Dots;

/* Needs a current context and a zeroed Dots. */
Status dots_create(Dots *dots, Error *error);
void dots_load(Dots *dots, const Canvas *canvas);

/* Draws into the bound shadow map, with shadow_program in use. `scale` is in
 * its texels to a unit of length. */
void dots_cast(const Dots *dots, double scale);

/* Finds the surface that the lens sees. It changes the bound framebuffer. */
void dots_gather(Dots *dots, const Lens *lens);

/* Draws that surface into the bound framebuffer, with light_program in use. */
void dots_light(const Dots *dots, const Lens *lens);

#endif
