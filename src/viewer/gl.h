/* OpenGL 3.3, and the two kinds of object that all the drawing code needs.
 * Programs and buffers live as long as their context. The drawing code and its
 * shaders keep to what WebGL 2 has too; there, no int becomes a float unasked. */
#ifndef VIEWER_GL_H
#define VIEWER_GL_H

#include "io/jpeg.h"
#include "viewer/region.h"

#ifdef __APPLE__
#define GL_SILENCE_DEPRECATION
#define GL_DO_NOT_WARN_IF_MULTI_GL_VERSION_HEADERS_INCLUDED
#include <GLUT/glut.h>
#include <OpenGL/gl3.h>
#elif defined __EMSCRIPTEN__
#include <GLES3/gl3.h>
#elif defined _WIN32
#include "viewer/os/gl_windows.h"
#else
#define GL_GLEXT_PROTOTYPES
#include <GL/freeglut.h>
#include <GL/glext.h>
#endif

#include <stddef.h>

/* Call this once a context is current, before any other call of OpenGL. It
 * fails if the context is older than 3.3. */
Status gl_start(Error *error);

/* Says that there is no OpenGL 3.3, with this reason and the system's cure. */
Status gl_missing(const char *reason, Error *error);

/* Compiles and links a pair of shaders. The build turns shaders/NAME.glsl into
 * the string NAME_glsl. */
Status gl_program(const char *vertex, const char *fragment, GLuint *program,
                  Error *error);

/* Sets a float or a vec3 of the program, which must be in use. */
void gl_number(GLuint program, const char *name, double value);
void gl_vector(GLuint program, const char *name, Vec3 value);

/* Turns on the scissor test, with a region that is not empty. */
void gl_scissor(Region region);

/* Draws instances of a strip of four vertices, cut to each part in turn. */
void gl_quads_within(const Region *parts, int count, int instances);

/* Makes a vertex array and a buffer for it, and leaves both bound. */
GLuint gl_array(GLuint *buffer);

/* Binds a buffer, and replaces all that it holds. */
void gl_fill(GLenum kind, GLuint buffer, const void *items, int count,
             size_t size);

/* Feeds an attribute from the bound buffer: `count` floats, or with a count
 * of 0 a Color. A divisor of 1 moves on once for each instance. */
void gl_attribute(GLuint index, int count, size_t stride, size_t offset,
                  GLuint divisor);

/* A picture to draw into. Shapes are multisampled, and what has no hard edge
 * goes straight on the resolved picture. The window and the frames each have one. */
typedef struct {
    int width, height;
    GLuint sampled, resolved; /* framebuffers */
    GLuint storage[3];
} Target;

/* Gives a zeroed or an existing target this size. */
Status target_resize(Target *target, int width, int height, Error *error);
void target_free(Target *target);

/* Copies a region's buffers between framebuffers, and leaves `to` bound. */
void gl_copy(GLuint from, GLuint to, Region region, GLbitfield buffers);

/* Copies the resolved picture to the window, or to an image of its size. */
void target_show(const Target *target);
void target_read(const Target *target, Image *image);

#endif
