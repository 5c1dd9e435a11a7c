/* Printable ASCII in two weights, rasterized by FreeType into one image. */
#ifndef VIEWER_FONT_H
#define VIEWER_FONT_H

#include "core/status.h"

enum {
    FONT_PIXELS = 13,
    FONT_LINE = 18, /* the distance between lines */
    FONT_CELL = 24, /* each glyph's square in the atlas */
    FONT_ATLAS = 16 * FONT_CELL,
    FONT_GLYPHS = 95 /* from the space on */
};

typedef enum {
    WEIGHT_REGULAR,
    WEIGHT_BOLD
} Weight;

typedef struct {
    int x, y, width, height; /* in the atlas */
    int left, top, advance;  /* from the pen, on the baseline */
} Glyph;

/* The atlas holds coverage. Its last cell is solid, for drawing panels. */
typedef struct {
    Glyph glyphs[2][FONT_GLYPHS];
    unsigned char atlas[FONT_ATLAS][FONT_ATLAS];
} Font;

/* Fills a zeroed Font with DejaVu Sans, or the nearest that is installed. */
Status font_load(Font *font, Error *error);

/* Any other character is shown as "?". Returns NULL for the later bytes of a
 * UTF-8 sequence, which take no room. */
const Glyph *font_glyph(const Font *font, Weight weight, char c);
int font_width(const Font *font, Weight weight, const char *text);

#endif
