#include "viewer/region.h"

enum {
    BLOCK = 4 /* pixels across what a software driver shades at once */
};

/* The x, y and w that a matrix gives. */
static Vec3 apply(const Matrix *matrix, const float p[3], float w)
{
    const float *m = matrix->m;
    return vec3(m[0] * p[0] + m[4] * p[1] + m[8] * p[2] + m[12] * w,
                m[1] * p[0] + m[5] * p[1] + m[9] * p[2] + m[13] * w,
                m[3] * p[0] + m[7] * p[1] + m[11] * p[2] + m[15] * w);
}

static Vec3 add_squares(Vec3 sum, Vec3 v)
{
    return vec3(sum.x + v.x * v.x, sum.y + v.y * v.y, sum.z + v.z * v.z);
}

static Vec3 roots(Vec3 v)
{
    return vec3(sqrt(v.x), sqrt(v.y), sqrt(v.z));
}

/* A range of x / w or of y / w, where the picture is from -1 to 1. */
typedef struct {
    double low, high;
} Range;

/* Takes in a point that may be off by `slack`. If it may be behind the eye, or
 * is no number, it could be anywhere. */
static void include(Range ranges[2], Vec3 point, Vec3 slack)
{
    double nearest = point.z - slack.z, over = 1 / (point.z * nearest);
    const double at[] = {point.x, point.y}, off[] = {slack.x, slack.y};
    for (int k = 0; k < 2; k++) {
        double middle = at[k] * nearest * over;
        double reach = (off[k] * point.z + fabs(at[k]) * slack.z) * over;
        if (!(nearest > 0 && fabs(middle) + reach < HUGE_VAL))
            middle = 0, reach = 1;
        if (middle - reach < ranges[k].low)
            ranges[k].low = middle - reach;
        if (middle + reach > ranges[k].high)
            ranges[k].high = middle + reach;
    }
}

/* A cylinder or a cone lies between two disks. */
static void include_solid(Range ranges[2], const Matrix *matrix, SolidKind kind,
                          const Solid *solid, Vec3 slack)
{
    Vec3 origin = apply(matrix, solid->origin, 1), squares = {0};
    for (int k = 0; k < (kind == SOLID_SPHERE ? 3 : 2); k++)
        squares = add_squares(squares, apply(matrix, solid->axes[k], 0));
    slack = vec3_add(slack, roots(squares));
    include(ranges, origin, slack);
    if (kind != SOLID_SPHERE)
        include(ranges, vec3_add(origin, apply(matrix, solid->axes[2], 0)),
                slack);
}

/* Rounds outward, after leaving room for a bead's soft edge. */
static int pixel_edge(double at, int size, double outward)
{
    double blocks = ((1 + at) * size / 2 + 2 * outward) / BLOCK;
    return (int)fmin(fmax(BLOCK * outward * ceil(outward * blocks), 0), size);
}

static Region bound(const Canvas *canvas, const Lens *lens,
                    const Matrix *matrix, double blur)
{
    Range ranges[2] = {{HUGE_VAL, -HUGE_VAL}, {HUGE_VAL, -HUGE_VAL}};
    Vec3 squares = {0};
    for (int k = 0; k < 3; k++)
        squares = add_squares(
            squares, apply(matrix, (float[]){k == 0, k == 1, k == 2}, 0));
    Vec3 slack = vec3_scale(blur, roots(squares));
    for (int i = 0; i < canvas->vertex_count; i++)
        include(ranges, apply(matrix, canvas->vertices[i].position, 1), slack);
    for (int kind = 0; kind < SOLID_KINDS; kind++)
        for (int i = 0; i < canvas->solid_count[kind]; i++)
            include_solid(ranges, matrix, (SolidKind)kind,
                          &canvas->solids[kind][i], slack);
    return (Region){pixel_edge(ranges[0].low, lens->width, -1),
                    pixel_edge(ranges[1].low, lens->height, -1),
                    pixel_edge(ranges[0].high, lens->width, 1),
                    pixel_edge(ranges[1].high, lens->height, 1)};
}

Region region_of_shapes(const Canvas *canvas, const Lens *lens)
{
    Matrix matrix = lens_matrix(lens);
    return bound(canvas, lens, &matrix, 0);
}

/* The matrix first moves a point along the light, to the backdrop's plane. */
Region region_of_shadows(const Canvas *canvas, const Lens *lens, Vec3 light,
                         double blur)
{
    const Backdrop *backdrop = &canvas->backdrop;
    Vec3 normal = vec3_cross(backdrop->u, backdrop->v);
    Vec3 way = vec3_scale(1 / vec3_dot(normal, light), light);
    const double height[] = {normal.x, normal.y, normal.z,
                             -vec3_dot(normal, backdrop->origin)};
    Matrix matrix = lens_matrix(lens);
    for (float *row = matrix.m; row < matrix.m + 4; row++) {
        double along = row[0] * way.x + row[4] * way.y + row[8] * way.z;
        for (ptrdiff_t k = 0; k < 4; k++)
            row[4 * k] -= (float)(along * height[k]);
    }
    return bound(canvas, lens, &matrix, blur);
}

Region region_join(Region a, Region b)
{
    if (region_is_empty(a) || region_is_empty(b))
        return region_is_empty(a) ? b : a;
    return (Region){(int)fmin(a.left, b.left), (int)fmin(a.bottom, b.bottom),
                    (int)fmax(a.right, b.right), (int)fmax(a.top, b.top)};
}

int region_subtract(Region outer, Region inner, Region parts[4])
{
    if (region_is_empty(inner))
        inner = (Region){outer.left, outer.top, outer.right, outer.top};
    const Region sides[] = {
        {outer.left, outer.bottom, outer.right, inner.bottom},
        {outer.left, inner.bottom, inner.left, inner.top},
        {inner.right, inner.bottom, outer.right, inner.top},
        {outer.left, inner.top, outer.right, outer.top}};
    int count = 0;
    for (int i = 0; i < COUNT_OF(sides); i++)
        if (!region_is_empty(sides[i]))
            parts[count++] = sides[i];
    return count;
}
