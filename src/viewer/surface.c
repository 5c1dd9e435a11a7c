#include "viewer/surface_planes.h"

#include <string.h>

enum {
    WIDEST = 48, /* the radius of a dot, in pixels */
    BANDS = 6,   /* of rows, which threads share out */
    TALL = 4     /* squares in the height of a tall patch */
};

/* A dot is drawn this much wider than it is, so that it can fade out. */
static const float skirt = 1.3F;

typedef struct Splat {
    float x, y, reach; /* in pixels; a reach of 0 hides it */
    float depth, bulge, amount;
    uint32_t color;
} Splat;

/* A dot under a pixel wide grows fainter, and not smaller. */
static Splat project(const Dot *dot, float radius, const Outlook *outlook)
{
    const float *m = outlook->matrix.m, *p = dot->position;
    float clip[4];
    for (int k = 0; k < 4; k++)
        clip[k] = m[k] * p[0] + m[4 + k] * p[1] + m[8 + k] * p[2] + m[12 + k];
    float width = (float)outlook->width, height = (float)outlook->height;
    float near = 1 / clip[3], unit = (float)outlook->distance;
    float pixels = dot->size * radius * (float)outlook->focal * near;
    Splat splat = {.x = (1 + clip[0] * near) * width / 2 - 0.5F,
                   .y = (1 + clip[1] * near) * height / 2 - 0.5F,
                   .reach = skirt * least(most(pixels, 1), WIDEST),
                   .depth = unit > 0 ? clip[3] / unit : (1 + clip[2]) / 2,
                   .bulge = unit > 0 ? skirt * dot->size * radius / unit : 0,
                   .amount = least(most(pixels * pixels, 0.1F), 1),
                   .color = (uint32_t)(255 * dot->clarity) << 24 |
                            (dot->color & 0xffffff)};
    bool seen = fabsf(clip[2]) < clip[3] && splat.x > -splat.reach &&
                splat.y > -splat.reach && splat.x < width + splat.reach &&
                splat.y < height + splat.reach;
    return seen ? splat : (Splat){0};
}

static void find_bounds(Surface *surface, int count, const Outlook *outlook)
{
    float left = (float)outlook->width, bottom = (float)outlook->height;
    float right = -1, top = -1;
    for (const Splat *s = surface->splats; s < surface->splats + count; s++) {
        if (s->reach == 0)
            continue;
        left = least(left, s->x - s->reach);
        right = most(right, s->x + s->reach);
        bottom = least(bottom, s->y - s->reach);
        top = most(top, s->y + s->reach);
    }
    surface->left = within((int)left - 1, 0, outlook->width);
    surface->right = within((int)right + 2, surface->left, outlook->width);
    surface->bottom = within((int)bottom - 1, 0, outlook->height);
    surface->top = within((int)top + 2, surface->bottom, outlook->height);
}

void *surface_plane(Surface *surface, int number, int height, float value)
{
    ptrdiff_t stride = surface->stride;
    surface->planes[number] =
        pool_grow(&surface->pool, surface->planes[number],
                  (size_t)(stride * (height + 2 * BORDER)), sizeof value);
    float *plane = (float *)surface->planes[number] + BORDER * (stride + 1);
    float *first =
        plane + (surface->bottom - BORDER) * stride + surface->left - BORDER;
    int columns = surface->right - surface->left + 2 * BORDER;
    for (int x = 0; x < columns; x++)
        first[x] = value;
    for (int y = 1; y < surface->top - surface->bottom + 2 * BORDER; y++)
        memcpy(first + y * stride, first, sizeof value * (size_t)columns);
    return plane;
}

static void splat_row(Splat s, float left, float height, float *restrict depth,
                      float *restrict amount, uint32_t *restrict color)
{
    float scale = 1 / s.reach;
    PARALLEL(simd)
    for (int i = 0; i < LANES; i++) {
        float u = (left + (float)i) * scale, t = positive(height - u * u);
        float z = s.depth - s.bulge * sqrtf(t), old = depth[i];
        uint32_t wins = -(uint32_t)((t > 0) & (z < old));
        amount[i] += s.amount * t * t;
        color[i] = (s.color & wins) | (color[i] & ~wins);
        depth[i] = wins ? z : old;
    }
}

VECTORIZED static void splat_band(const Surface *surface, int count, int bottom,
                                  int top)
{
    float *depth = surface->depth, *amount = surface->amount;
    uint32_t *color = surface->color;
    for (int k = 0; k < count; k++) {
        Splat s = surface->splats[k];
        if (s.y + s.reach <= (float)bottom || s.y - s.reach >= (float)top ||
            s.reach == 0)
            continue;
        int low = within((int)(s.y - s.reach + 1), bottom, top);
        int high = within((int)(s.y + s.reach + 1), bottom, top);
        int left = within((int)(s.x - s.reach + 1), 0, surface->right);
        int right = within((int)(s.x + s.reach + 1), 0, surface->right);
        float scale = 1 / s.reach;
        for (int x = left; x < right; x += LANES) {
            for (int y = low; y < high; y++) {
                ptrdiff_t at = (ptrdiff_t)y * surface->stride + x;
                float v = ((float)y - s.y) * scale;
                splat_row(s, (float)x - s.x, 1 - v * v, depth + at, amount + at,
                          color + at);
            }
        }
    }
}

/* Whether the square of LANES by LANES pixels from (x, y) has any surface. */
static bool is_used(const Surface *surface, int x, int y)
{
    const float *depth = surface->depth + (ptrdiff_t)y * surface->stride + x;
    for (ptrdiff_t k = 0; k < LANES; k++)
        if (!is_empty(depth + k * surface->stride))
            return true;
    return false;
}

/* Adds a column of squares to the patch `run`, or if that is negative starts
 * one. Returns the patch. */
static int extend(Surface *surface, int run, int x, int y, int squares)
{
    if (run < 0) {
        run = surface->patch_count;
        int top = within(y + squares * LANES, 0, surface->top);
        POOL_PUSH(&surface->pool, surface->patches, surface->patch_count,
                  (Patch){(float)x, (float)y, 0, (float)top});
    }
    surface->patches[run].right = (float)within(x + LANES, 0, surface->right);
    return run;
}

/* A patch is a run of squares. It is drawn as two triangles, and a software
 * driver shades the blocks on their diagonal twice, which is half of those in a
 * low patch. So squares that fill a tall column make a tall patch. */
VECTORIZED static void find_patches(Surface *surface)
{
    surface->patch_count = 0;
    for (int y = surface->bottom; y < surface->top; y += TALL * LANES) {
        int tall = -1, low[TALL];
        memset(low, -1, sizeof low);
        for (int x = surface->left; x < surface->right; x += LANES) {
            bool used[TALL], full = true;
            for (int k = 0, row = y; k < TALL; k++, row += LANES) {
                used[k] = row < surface->top && is_used(surface, x, row);
                full = full && used[k];
            }
            tall = full ? extend(surface, tall, x, y, TALL) : -1;
            for (int k = 0; k < TALL; k++)
                low[k] = used[k] && !full
                             ? extend(surface, low[k], x, y + k * LANES, 1)
                             : -1;
        }
    }
}

void surface_splat(Surface *surface, const Canvas *canvas,
                   const Outlook *outlook)
{
    int count = canvas->dot_count, height = outlook->height;
    surface->splats = pool_grow(&surface->pool, surface->splats,
                                (size_t)count + 1, sizeof(Splat));
    PARALLEL(parallel for if (count > 100000))
    for (int k = 0; k < count; k++)
        surface->splats[k] =
            project(&canvas->dots[k], (float)canvas->dot_radius, outlook);
    find_bounds(surface, count, outlook);
    surface->stride = outlook->width + 2 * BORDER;
    surface->depth = surface_plane(surface, 0, height, SURFACE_NONE);
    surface->amount = surface_plane(surface, 1, height, 0);
    surface->color = surface_plane(surface, 2, height, 0);
    int rows = surface->top - surface->bottom;
    PARALLEL(parallel for schedule(dynamic))
    for (int band = 0; band < BANDS; band++)
        splat_band(surface, count, surface->bottom + rows * band / BANDS,
                   surface->bottom + rows * (band + 1) / BANDS);
    find_patches(surface);
}

VECTORIZED void surface_shadow(Surface *surface)
{
    for (ptrdiff_t y = surface->bottom; y < surface->top; y++) {
        float *depth = surface->depth + y * surface->stride;
        const float *amount = surface->amount + y * surface->stride;
        const uint32_t *color = surface->color + y * surface->stride;
        PARALLEL(simd)
        for (ptrdiff_t x = surface->left; x < surface->right; x++) {
            float kept = color[x] >> 24 > 102 ? -depth[x] : depth[x];
            depth[x] = amount[x] < 0.25F ? SURFACE_NONE : kept;
        }
    }
}
