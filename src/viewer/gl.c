#include "viewer/gl.h"

#include "viewer/desktop.h"

#include <stdlib.h>

#ifdef __EMSCRIPTEN__
static const char dialect[] = "#version 300 es\n"
                              "precision highp float;\n"
                              "precision highp int;\n"
                              "precision highp sampler2D;\n"
                              "precision highp sampler2DShadow;\n";

/* The page has made the context, or has said why it cannot. */
Status gl_start(Error *error)
{
    return error->status;
}
#else
static const char dialect[] = "#version 330 core\n";

Status gl_missing(const char *reason, Error *error)
{
    return error_set(error, STATUS_SYSTEM,
                     "pictures need OpenGL 3.3, which this machine's graphics "
                     "driver does not offer (%s). %s Grading and 'motionlab "
                     "run' work without it.",
                     reason, desktop_opengl_cure);
}

Status gl_start(Error *error)
{
    const char *version = (const char *)glGetString(GL_VERSION);
    if (!version || strtod(version, NULL) < 3.3)
        return gl_missing(version ? version : "no context", error);
#ifdef _WIN32
    const char *lacking = gl_fetch_functions();
    if (lacking)
        return gl_missing(lacking, error);
#endif
    return STATUS_OK;
}
#endif

static void attach(GLuint program, GLenum kind, const char *text)
{
    GLuint shader = glCreateShader(kind);
    glShaderSource(shader, 2, (const char *const[]){dialect, text}, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

Status gl_program(const char *vertex, const char *fragment, GLuint *program,
                  Error *error)
{
    *program = glCreateProgram();
    attach(*program, GL_VERTEX_SHADER, vertex);
    attach(*program, GL_FRAGMENT_SHADER, fragment);
    glLinkProgram(*program);
    GLint linked = 0;
    glGetProgramiv(*program, GL_LINK_STATUS, &linked);
    if (linked)
        return STATUS_OK;
    char log[512] = "";
    glGetProgramInfoLog(*program, sizeof log, NULL, log);
    return error_set(error, STATUS_SYSTEM,
                     "the OpenGL driver refused a shader: %s", log);
}

GLuint gl_array(GLuint *buffer)
{
    GLuint array = 0;
    glGenVertexArrays(1, &array);
    glGenBuffers(1, buffer);
    glBindVertexArray(array);
    glBindBuffer(GL_ARRAY_BUFFER, *buffer);
    return array;
}

void gl_fill(GLenum kind, GLuint buffer, const void *items, int count,
             size_t size)
{
    glBindBuffer(kind, buffer);
    glBufferData(kind, (GLsizeiptr)((size_t)count * size), items,
                 GL_STREAM_DRAW);
}

void gl_number(GLuint program, const char *name, double value)
{
    glUniform1f(glGetUniformLocation(program, name), (float)value);
}

void gl_vector(GLuint program, const char *name, Vec3 value)
{
    glUniform3f(glGetUniformLocation(program, name), (float)value.x,
                (float)value.y, (float)value.z);
}

void gl_scissor(Region region)
{
    glEnable(GL_SCISSOR_TEST);
    glScissor(region.left, region.bottom, region.right - region.left,
              region.top - region.bottom);
}

void gl_quads_within(const Region *parts, int count, int instances)
{
    for (int i = 0; i < count; i++) {
        gl_scissor(parts[i]);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, instances);
    }
    glDisable(GL_SCISSOR_TEST);
}

void gl_attribute(GLuint index, int count, size_t stride, size_t offset,
                  GLuint divisor)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL's way with offsets */
    const void *start = (const void *)offset;
    glEnableVertexAttribArray(index);
    if (count == 0)
        glVertexAttribIPointer(index, 1, GL_UNSIGNED_INT, (GLsizei)stride,
                               start);
    else
        glVertexAttribPointer(index, count, GL_FLOAT, GL_FALSE, (GLsizei)stride,
                              start);
    glVertexAttribDivisor(index, divisor);
}

static bool add_storage(const Target *target, int slot, GLuint framebuffer,
                        GLenum attachment)
{
    bool is_color = attachment == GL_COLOR_ATTACHMENT0;
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glBindRenderbuffer(GL_RENDERBUFFER, target->storage[slot]);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER,
                                     framebuffer == target->sampled ? 4 : 0,
                                     is_color ? GL_RGBA8 : GL_DEPTH_COMPONENT24,
                                     target->width, target->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER,
                              target->storage[slot]);
    return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

Status target_resize(Target *target, int width, int height, Error *error)
{
    if (target->width == width && target->height == height)
        return STATUS_OK;
    target_free(target);
    target->width = width;
    target->height = height;
    glGenFramebuffers(1, &target->sampled);
    glGenFramebuffers(1, &target->resolved);
    glGenRenderbuffers(3, target->storage);
    if (add_storage(target, 0, target->sampled, GL_COLOR_ATTACHMENT0) &&
        add_storage(target, 1, target->sampled, GL_DEPTH_ATTACHMENT) &&
        add_storage(target, 2, target->resolved, GL_COLOR_ATTACHMENT0))
        return STATUS_OK;
    return error_set(error, STATUS_SYSTEM,
                     "the OpenGL driver cannot make a %dx%d picture with four "
                     "samples to a pixel",
                     width, height);
}

void target_free(Target *target)
{
    glDeleteFramebuffers(1, &target->sampled);
    glDeleteFramebuffers(1, &target->resolved);
    glDeleteRenderbuffers(3, target->storage);
    *target = (Target){0};
}

void gl_copy(GLuint from, GLuint to, Region region, GLbitfield buffers)
{
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    if (!region_is_empty(region))
        glBlitFramebuffer(region.left, region.bottom, region.right, region.top,
                          region.left, region.bottom, region.right, region.top,
                          buffers, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, to);
}

void target_show(const Target *target)
{
    gl_copy(target->resolved, 0, (Region){0, 0, target->width, target->height},
            GL_COLOR_BUFFER_BIT);
}

void target_read(const Target *target, Image *image)
{
    glBindFramebuffer(GL_FRAMEBUFFER, target->resolved);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, target->width, target->height, GL_RGB, GL_UNSIGNED_BYTE,
                 image->pixels);
}
