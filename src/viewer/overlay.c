#include "viewer/overlay.h"

#include <assert.h>

typedef struct Quad {
    float box[4], patch[4]; /* x, y, width, height: on screen, in the atlas */
    Color color;            /* with the opacity in its top byte */
} Quad;

extern const char overlay_vertex_glsl[], overlay_fragment_glsl[];

Status overlay_create(Overlay *overlay, Error *error)
{
    overlay->font = POOL_NEW(&overlay->pool, Font, 1);
    TRY(font_load(overlay->font, error));
    TRY(gl_program(overlay_vertex_glsl, overlay_fragment_glsl,
                   &overlay->program, error));

    glGenTextures(1, &overlay->texture);
    glBindTexture(GL_TEXTURE_2D, overlay->texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);

    overlay->array = gl_array(&overlay->buffer);
    gl_attribute(0, 4, sizeof(Quad), offsetof(Quad, box), 1);
    gl_attribute(1, 4, sizeof(Quad), offsetof(Quad, patch), 1);
    gl_attribute(2, 0, sizeof(Quad), offsetof(Quad, color), 1);
    return STATUS_OK;
}

void overlay_free(Overlay *overlay)
{
    if (overlay->font)
        font_free(overlay->font);
    pool_free(&overlay->pool);
}

void overlay_panel(Overlay *overlay, int x, int y, int width, int height,
                   Color color, double opacity)
{
    assert(opacity >= 0 && opacity <= 1);
    Quad quad = {{(float)x, (float)y, (float)width, (float)height},
                 {1, 1, 0, 0},
                 color | (Color)lround(255 * opacity) << 24};
    POOL_PUSH(&overlay->pool, overlay->quads, overlay->count, quad);
}

int overlay_text(Overlay *overlay, int x, int y, Weight weight, Color color,
                 const char *text)
{
    assert(overlay->font && text);
    while (*text) {
        const Glyph *glyph = font_next_glyph(overlay->font, weight, &text);
        float width = (float)glyph->width, height = (float)glyph->height;
        float scale = (float)glyph->scale;
        Quad quad = {{(roundf((float)x * scale) + (float)glyph->left) / scale,
                      (roundf((float)y * scale) + (float)glyph->top) / scale,
                      width / scale, height / scale},
                     {(float)glyph->x, (float)glyph->y, width, height},
                     color | 0xffU << 24};
        POOL_PUSH(&overlay->pool, overlay->quads, overlay->count, quad);
        x += glyph->advance;
    }
    return x;
}

void overlay_flush(Overlay *overlay, const Target *target)
{
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glUseProgram(overlay->program);
    glUniform2f(glGetUniformLocation(overlay->program, "size"),
                (float)(target->width / overlay->font->scale),
                (float)(target->height / overlay->font->scale));
    glBindTexture(GL_TEXTURE_2D, overlay->texture);
    if (overlay->font->changed)
        glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, FONT_ATLAS,
                     font_rows(overlay->font), 0, GL_RED, GL_UNSIGNED_BYTE,
                     overlay->font->atlas);
    overlay->font->changed = false;
    glBindVertexArray(overlay->array);
    gl_fill(GL_ARRAY_BUFFER, overlay->buffer, overlay->quads, overlay->count,
            sizeof(Quad));
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, overlay->count);
    overlay->count = 0;
}
