/* The pictures of the cookware. */
#include "gib/draw.h"

#include "gib/noise.h"

enum {
    IRON = 0x3b3d44,
    ENAMEL = 0xb5352c,
    WALNUT = 0x6b4226,
    BRIGHT = 0xc4c9d1
};

/* One point of the pan's profile: its distance from the axis, and height. */
typedef struct {
    Vec2 at, normal;
    Color color;
} Knot;

/* Carries a profile around the pan. A box has a sheet for each side. */
static void lathe(const Brush *brush, const Knot *knots, int count)
{
    bool square = brush->pan->shape == PAN_BOX;
    int sides = square ? 4 : 1, steps = square ? 1 : 72;
    for (int side = 0; side < sides; side++) {
        for (int m = 0; m <= steps; m++) {
            double angle = 2 * PI * (square ? side / 4.0 : (double)m / steps);
            Vec2 out = {cos(angle), sin(angle)};
            Vec2 way =
                vec2_add_scaled(out, square ? 2 * m - 1 : 0, vec2_perp(out));
            for (const Knot *k = knots; k < knots + count; k++)
                brush_vertex(brush, raised(vec2_scale(k->at.x, way), k->at.y),
                             raised(vec2_scale(k->normal.x, out), k->normal.y),
                             k->color);
        }
        canvas_sheet(brush->canvas, steps + 1, count);
    }
}

/* Whether one straight piece from a to b would be seen to cut a curve short. It
 * strays from the curve by an eighth of its length times the turn. */
static bool bends(const Knot *a, const Knot *b, double R)
{
    double turn = acos(fmin(vec2_dot(a->normal, b->normal), 1));
    double length = vec2_length(vec2_sub(a->at, b->at));
    return turn > 4 * DEGREE || length * turn / 8 > 0.001 * R;
}

/* Keeps the knots that the floor's shape needs, and returns their number. Each
 * costs a ring of triangles, and the thinnest is as slow to paint as any. */
static int thin_out(Knot *knots, int count, double R)
{
    int kept = 1;
    for (int m = 1; m < count; m++)
        if (m == count - 1 || knots[m].at.y == 0 ||
            bends(&knots[kept - 1], &knots[m], R))
            knots[kept++] = knots[m];
    return kept;
}

void draw_bowl(const Brush *brush)
{
    enum {
        INNER = 33
    };
    const Pan *pan = brush->pan;
    double R = brush->R, thick = 0.035 * R;
    bool square = pan->shape == PAN_BOX;
    Color inside = square ? 0x8b939e : IRON;
    Color outside = pan->shape == PAN_SKILLET ? ENAMEL : inside;
    if (brush->kitchen && brush->kitchen->pan_look->color)
        inside = outside = look_color(brush->kitchen->pan_look, 0);
    Knot knots[2 * INNER + 8];
    int count = 0;
    for (int m = 0; m < INNER; m++) {
        double s = (double)m / (INNER - 1);
        Vec2 p = {R * s * (2 - s), 0};
        Vec2 n = {-pan_slope(pan, vec2_scale(0.999, p)).x, 1};
        Knot knot = {{p.x, pan_floor(pan, p)}, n, inside};
        if (square && m >= INNER - 2)
            knot = (Knot){{R, m == INNER - 1 ? pan->rim : 0}, {-1, 0}, inside};
        else if (square)
            knot.at.x = R * m / (INNER - 3);
        knot.normal = vec2_scale(1 / vec2_length(knot.normal), knot.normal);
        double next = s + 1.0 / (INNER - 1), beyond = R * next * (2 - next);
        bool level =
            square ? m < INNER - 3 : pan_floor(pan, vec2(beyond, 0)) == 0;
        if (m == 0 || !level) /* a flat floor needs only its two ends */
            knots[count++] = knot;
    }
    count = thin_out(knots, count, R);
    int inner = count;
    for (int m = 0; m <= 6; m++) {
        Vec2 n = {-cos(m * PI / 6), sin(m * PI / 6)};
        knots[count++] =
            (Knot){vec2_add_scaled(vec2(R + thick / 2, pan->rim), thick / 2, n),
                   n, BRIGHT};
    }
    for (int m = inner - 1; m >= 0; m--)
        knots[count++] =
            (Knot){vec2_add_scaled(knots[m].at, -thick, knots[m].normal),
                   vec2_scale(-1, knots[m].normal), outside};
    int first = brush->canvas->vertex_count;
    lathe(brush, knots, count);
    canvas_close(brush->canvas, first);
}

/* A steel neck from a for a share `neck` of the way, and then wood to b. */
static void draw_grip(const Brush *brush, Vec3 a, Vec3 b, double neck,
                      double radius)
{
    Vec3 along = vec3_sub(b, a), joint = vec3_add_scaled(a, neck, along);
    brush_rod(brush, a, joint, 0.45 * radius, BRIGHT);
    brush_rod(brush, joint, vec3_add_scaled(joint, 0.05, along), 1.05 * radius,
              BRIGHT);
    brush_rod(brush, vec3_add_scaled(joint, 0.01, along), b, radius, WALNUT);
    canvas_sphere(brush->canvas, pose_place(&brush->pose, b), radius, WALNUT);
}

/* The blade leans back from its edge, and has three slots. */
static void draw_spatula(const Brush *brush)
{
    const Cook *cook = &brush->kitchen->cook;
    const GibSettings *gib = brush->kitchen->gib;
    double R = brush->R, half = gib->blade * R / 2;
    Vec3 edge = cook_blade_edge(cook, cook->spatula);
    Vec3 side = raised(vec2_perp(cook->heading), 0);
    Vec3 up = vec3_unit(raised(cook->heading, -1.7));
    up = vec3_scale(-0.46 * R, up);
    Vec3 normal = vec3_cross(side, up);
    /* The corners of its six strips: across it, and up it. */
    static const double cuts[] = {-1, 1, -1, -.65, -.45, -.1, .1, .45, .65, 1};
    static const double heights[] = {0, 0.3, 0.8, 1};
    for (int m = 0; m < 6; m++) {
        for (int c = 0; c < 4; c++) {
            double s = heights[(m + 3) / 4 + c / 2];
            double t = cuts[m % 5 * 2 + c % 2];
            Vec3 p = vec3_add_scaled(edge, t * half * (1 - 0.2 * s), side);
            brush_vertex(brush, vec3_add_scaled(p, s, up),
                         vec3_scale(-1, normal),
                         color_or(gib->blade_look.color, 0xe6eaf0));
        }
        canvas_sheet(brush->canvas, 2, 2);
    }
    Vec3 lean = vec3_unit(raised(vec2_scale(-1, cook->heading), 1.2));
    Vec3 top = vec3_add_scaled(edge, 0.95, up);
    draw_grip(brush, top, vec3_add_scaled(top, 1.3 * R, lean), 0.4, 0.045 * R);
}

/* A gas ring, which stays where the script first has the pan. */
static void draw_stove(const Brush *brush, double t)
{
    Canvas *canvas = brush->canvas;
    double R = brush->R;
    Vec3 base = vec3_add(cook_home(&brush->kitchen->cook), brush->dish->place);
    base.y = brush->kitchen->counter;
    canvas_rod(canvas, base, vec3_add(base, vec3(0, 0.02 * R, 0)), 0.62 * R,
               BRIGHT);
    canvas_rod(canvas, base, vec3_add(base, vec3(0, 0.1 * R, 0)), 0.3 * R,
               IRON);
    for (int m = 0; m < 28; m++) {
        Vec3 out = {cos(m * PI / 14), 0, sin(m * PI / 14)};
        Vec3 along = vec3_unit(vec3(out.x, 0.9, out.z));
        Vec3 across = {-out.z, 0, out.x};
        double length = 0.15 + 0.025 * noise_lumps(m, vec2(6 * t, 0));
        Vec3 axes[3] = {vec3_scale(0.03 * R, across),
                        vec3_scale(0.03 * R, vec3_cross(along, across)),
                        vec3_scale(length * R, along)};
        Vec3 jet =
            vec3_add_scaled(base, R, vec3(0.3 * out.x, 0.06, 0.3 * out.z));
        canvas_solid(canvas, SOLID_CONE, jet, axes, 0x58a8ff);
    }
}

void draw_cookware(const Brush *brush, double t)
{
    double R = brush->R, rim = brush->pan->rim;
    if (brush->kitchen->gib->material != MATERIAL_SAND)
        draw_stove(brush, t);
    const Look *look = brush->kitchen->pan_look;
    if (look->visible) {
        draw_bowl(brush);
        draw_grip(brush, vec3(1.015 * R, rim - 0.04 * R, 0),
                  vec3(2.15 * R, rim + 0.22 * R, 0), 0.25, 0.085 * R);
    }
    if (cook_shows_spatula(&brush->kitchen->cook) &&
        brush->kitchen->gib->blade_look.visible)
        draw_spatula(brush);
}
