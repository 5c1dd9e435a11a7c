/* The programs that draw the scene, whose shaders all begin alike. */
#ifndef VIEWER_SCENE_PROGRAM_H
#define VIEWER_SCENE_PROGRAM_H

#include "viewer/gl.h"

enum {
    SHADOW_SIZE = 1024 /* texels across the shadow map */
};

/* What every pass of one picture shares. */
typedef struct {
    Lens lens;
    Vec3 target, light, paper;
    Matrix view, light_view;
    double lit_radius; /* of the shadow map, in the world */
    double texel;      /* the width of one of its texels there */
    Region sampled;    /* holds the shapes, and so needs four samples a pixel */
} Shot;

/* As gl_program, but each shader is a list of pieces. Before them come
 * shaders/scene_common.glsl and `passed`, where PASSED stands for `out` in the
 * vertex shader and `in` in the other. */
#define PIECES(...) ((const char *const[]){__VA_ARGS__, NULL})
Status scene_program(const char *passed, const char *const *vertex,
                     const char *const *fragment, GLuint *program,
                     Error *error);

/* Puts a program in use, and sets what shaders/scene_common.glsl declares.
 * `view` points to one of the shot's two. */
void scene_use(GLuint program, const Shot *shot, const Matrix *view);

#endif
