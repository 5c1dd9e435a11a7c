#include "viewer/dots.h"

/* Textures, each bound to the unit one above its number: the shadow map has
 * unit 0. */
enum {
    CAST_DEPTHS,
    DEPTHS,
    SHAPES,
    COLORS,
    PICTURE,
    PICTURE_DEPTHS
};

/* The shaders put the bytes of a plane's 0xCCRRGGBB back in order, as .bgra. */
static const struct {
    const char *sampler;
    GLint storage;
    GLenum format, type;
} kinds[] = {{"depths", GL_R32F, GL_RED, GL_FLOAT},
             {"depths", GL_R32F, GL_RED, GL_FLOAT},
             {"shapes", GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE},
             {"colors", GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE},
             {"picture", GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE},
             {"picture_depths", GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT,
              GL_UNSIGNED_INT}};

extern const char dots_passed_glsl[], dots_shadow_glsl[], dots_water_glsl[],
    dots_light_glsl[], dots_vertex_glsl[];

Status dots_create(Dots *dots, Error *error)
{
    dots->array = gl_array(&dots->buffer);
    gl_attribute(0, 4, sizeof(Patch), 0, 1);
    glGenFramebuffers(1, &dots->framebuffer);
    for (int i = 0; i < COUNT_OF(kinds); i++)
        glGenTextures(1, &dots->textures[i].name);
    const char *const *vertex = PIECES(dots_vertex_glsl);
    TRY(scene_program(dots_passed_glsl, vertex, PIECES(dots_shadow_glsl),
                      &dots->shadow_program, error));
    for (int clear = 0; clear < 2; clear++)
        TRY(scene_program(dots_passed_glsl, vertex,
                          PIECES(clear ? "const bool any_clear = true;"
                                       : "const bool any_clear = false;",
                                 dots_water_glsl, dots_light_glsl),
                          &dots->light_programs[clear], error));
    return STATUS_OK;
}

void dots_free(Dots *dots)
{
    pool_free(&dots->surface.pool);
}

/* Gives the program a texture of this size, and unless `plane` is NULL copies
 * the surface's part of that plane into it. */
static void supply(Dots *dots, GLuint program, int which, int width, int height,
                   const void *plane)
{
    DotTexture *texture = &dots->textures[which];
    const Surface *s = &dots->surface;
    glUniform1i(glGetUniformLocation(program, kinds[which].sampler), 1 + which);
    glActiveTexture(GL_TEXTURE1 + (GLenum)which);
    glBindTexture(GL_TEXTURE_2D, texture->name);
    if (texture->width != width || texture->height != height) {
        *texture = (DotTexture){texture->name, width, height};
        glTexImage2D(GL_TEXTURE_2D, 0, kinds[which].storage, width, height, 0,
                     kinds[which].format, kinds[which].type, NULL);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    }
    GLint filter = kinds[which].storage == GL_RGBA8 && dots->zoom > 1
                       ? GL_LINEAR
                       : GL_NEAREST;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, s->stride);
    if (plane)
        glTexSubImage2D(
            GL_TEXTURE_2D, 0, s->left, s->bottom, s->right - s->left,
            s->top - s->bottom, kinds[which].format, kinds[which].type,
            (const float *)plane + (ptrdiff_t)s->bottom * s->stride + s->left);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    glActiveTexture(GL_TEXTURE0);
}

/* Readies a quad for each patch. A software driver pays in full for a pixel
 * that it discards. */
static void load_patches(const Dots *dots, GLuint program, int width,
                         int height)
{
    const Surface *s = &dots->surface;
    gl_number(program, "zoom", dots->zoom);
    glUniform2f(glGetUniformLocation(program, "size"), (float)width,
                (float)height);
    glBindVertexArray(dots->array);
    gl_fill(GL_ARRAY_BUFFER, dots->buffer, s->patches, s->patch_count,
            sizeof(Patch));
}

void dots_cast(Dots *dots, const Canvas *canvas, const Shot *shot,
               Region region)
{
    GLuint program = dots->shadow_program;
    Surface *s = &dots->surface;
    int half = SHADOW_SIZE / 2;
    dots->zoom = 2;
    surface_splat(
        s, canvas,
        &(Outlook){shot->light_view, half, half, 0.5 / shot->texel, 0});
    surface_shadow(s);
    scene_use(program, shot, &shot->view);
    supply(dots, program, CAST_DEPTHS, half, half, s->depth);
    load_patches(dots, program, SHADOW_SIZE, SHADOW_SIZE);
    gl_quads_within(&region, 1, s->patch_count);
}

/* A large window, or dots that are seen from close by, get a coarser surface,
 * which bounds the work. It may reach a little past the top and the right. */
static Outlook plan_outlook(const Canvas *canvas, const Lens *lens, int *zoom)
{
    double pixels = canvas->dot_radius * lens->focal / lens->distance;
    double area = (double)lens->width * lens->height;
    *zoom = 1 + (int)fmin(fmax(sqrt(area / 1.5e6), pixels / 12), 7);
    Outlook outlook = {lens_matrix(lens), (lens->width + *zoom - 1) / *zoom,
                       (lens->height + *zoom - 1) / *zoom, lens->focal / *zoom,
                       lens->distance};
    float shares[] = {(float)lens->width / (float)(*zoom * outlook.width),
                      (float)lens->height / (float)(*zoom * outlook.height)};
    for (float *column = outlook.matrix.m; column < outlook.matrix.m + 16;
         column += 4)
        for (int k = 0; k < 2; k++)
            column[k] = shares[k] * column[k] + (shares[k] - 1) * column[3];
    return outlook;
}

/* Copies what lies behind the surface. Only shapes have a depth. */
static void copy_picture(const Dots *dots, const Shot *shot,
                         const Target *target)
{
    gl_copy(target->sampled, target->resolved, shot->sampled,
            GL_COLOR_BUFFER_BIT);
    glBindFramebuffer(GL_FRAMEBUFFER, dots->framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                           dots->textures[PICTURE].name, 0);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D,
                           dots->textures[PICTURE_DEPTHS].name, 0);
    glClear(GL_DEPTH_BUFFER_BIT);
    gl_copy(target->sampled, dots->framebuffer, shot->sampled,
            GL_DEPTH_BUFFER_BIT);
    gl_copy(target->resolved, dots->framebuffer,
            (Region){0, 0, target->width, target->height}, GL_COLOR_BUFFER_BIT);
}

static void describe_lens(GLuint program, const Lens *lens)
{
    const Vec3 axes[] = {lens->right, lens->up, lens->back};
    float frame[3][3];
    for (int i = 0; i < 3; i++) {
        frame[i][0] = (float)axes[i].x;
        frame[i][1] = (float)axes[i].y;
        frame[i][2] = (float)axes[i].z;
    }
    glUniformMatrix3fv(glGetUniformLocation(program, "frame"), 1, GL_FALSE,
                       frame[0]);
    gl_number(program, "middle", lens->distance);
    gl_number(program, "most_bend", floor(lens->focal / 60));
}

static bool any_is_clear(const Canvas *canvas)
{
    for (int k = 0; k < canvas->dot_count; k++)
        if (canvas->dots[k].clarity != 0)
            return true;
    return false;
}

static void blend_patches(const Dots *dots, const Shot *shot,
                          const Target *target)
{
    Region whole = {0, 0, target->width, target->height}, parts[4];
    int patches = dots->surface.patch_count;
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glBindFramebuffer(GL_FRAMEBUFFER, target->sampled);
    gl_quads_within(&shot->sampled, !region_is_empty(shot->sampled), patches);
    glBindFramebuffer(GL_FRAMEBUFFER, target->resolved);
    gl_quads_within(parts, region_subtract(whole, shot->sampled, parts),
                    patches);
    glDisable(GL_BLEND);
}

void dots_light(Dots *dots, const Canvas *canvas, const Shot *shot,
                const Target *target)
{
    const Lens *lens = &shot->lens;
    bool clear = any_is_clear(canvas);
    GLuint program = dots->light_programs[clear];
    Surface *s = &dots->surface;
    glFlush(); /* the driver paints the shapes meanwhile */
    Outlook outlook = plan_outlook(canvas, lens, &dots->zoom);
    surface_splat(s, canvas, &outlook);
    surface_finish(s, canvas, &outlook);
    scene_use(program, shot, &shot->view);
    supply(dots, program, DEPTHS, outlook.width, outlook.height, s->depth);
    supply(dots, program, SHAPES, outlook.width, outlook.height, s->shape);
    supply(dots, program, COLORS, outlook.width, outlook.height, s->color);
    supply(dots, program, PICTURE, lens->width, lens->height, NULL);
    supply(dots, program, PICTURE_DEPTHS, lens->width, lens->height, NULL);
    if (clear)
        copy_picture(dots, shot, target);
    describe_lens(program, lens);
    gl_number(program, "radius", canvas->dot_radius);
    load_patches(dots, program, lens->width, lens->height);
    blend_patches(dots, shot, target);
}
