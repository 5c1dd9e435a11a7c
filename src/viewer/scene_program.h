/* The programs that draw the scene, whose shaders all begin alike. */
#ifndef VIEWER_SCENE_PROGRAM_H
#define VIEWER_SCENE_PROGRAM_H

#include "viewer/gl.h"

enum {
    SHADOW_SIZE = 1024 /* texels across the shadow map */
};

/* As gl_program, but each shader is a list of pieces. Before them come
 * shaders/scene_common.glsl and `passed`, where PASSED stands for `out` in the
 * vertex shader and `in` in the other. */
#define PIECES(...) ((const char *const[]){__VA_ARGS__, NULL})
Status scene_program(const char *passed, const char *const *vertex,
                     const char *const *fragment, GLuint *program,
                     Error *error);

#endif
