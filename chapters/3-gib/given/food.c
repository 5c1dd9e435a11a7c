/* The picture of the food's surface. */
#include "gib/draw.h"

#include "gib/noise.h"

enum {
    MOST_ACROSS = 176 /* quads of the heap's mesh; an even number */
};

Vec3 brush_normal(const Brush *brush, const double *h, Vec2 p)
{
    double d = fmax(0.5 * brush->kitchen->grid.width, 0.01 * brush->R);
    Vec2 rise = {brush_depth(brush, h, vec2(p.x + d, p.y)) -
                     brush_depth(brush, h, vec2(p.x - d, p.y)),
                 brush_depth(brush, h, vec2(p.x, p.y + d)) -
                     brush_depth(brush, h, vec2(p.x, p.y - d))};
    Vec2 slope = vec2_add_scaled(pan_slope(brush->pan, p), 0.5 / d, rise);
    return vec3_unit(vec3(-slope.x, 1, -slope.y));
}

/* Plates of crust drift on the melt, which shows at their edges. */
static Color lava_color(Vec2 q, double depth)
{
    double crack = fabs(noise_lumps(1, vec2_scale(7, q)) +
                        0.45 * noise_lumps(2, vec2_scale(17, q)));
    double heat = fmax(1 - 2.6 * crack, 1.1 - depth / 0.06);
    if (heat > 0.6)
        return color_mix(0xff5a0a, 0xffe04a, (heat - 0.6) / 0.4);
    return color_mix(0x38140f, 0xff5a0a, heat / 0.6);
}

/* q is a point of the material, and both it and the depth are in radii. */
static Color body_color(const Ingredient *ingredient, Vec2 q, double depth)
{
    static const Color shades[][2] = {
        [MATERIAL_RICE] = {0xc08f3e, 0xe8c477},
        [MATERIAL_SAND] = {0xdcb878, 0xf2dcab},
        [MATERIAL_EGG] = {0xdca414, 0xf7cf3e},
        [MATERIAL_PEAS] = {0x2f6a1c, 0x4f8f2c},
        [MATERIAL_CARROT] = {0xb8480e, 0xde6c1c},
        [MATERIAL_HAM] = {0xa85448, 0xc9786a},
        [MATERIAL_SCALLION] = {0x1c6429, 0x5a9f45}};
    Material material = ingredient->material;
    if (material == MATERIAL_LAVA && !ingredient->look->color)
        return lava_color(q, depth);
    double speckle = 0.5 + 0.5 * noise_lumps(3, vec2_scale(45, q));
    if (ingredient->look->color)
        return color_mix(look_color(ingredient->look, 0), 0, 0.25 * speckle);
    return color_mix(shades[material][0], shades[material][1], speckle);
}

/* What the bodies come to at one place. */
typedef struct {
    double depth, sunk;
    Color color;
} Blend;

#define SUNK_BARE 0.011    /* in radii of the pan */
#define SUNK_DRESSED 0.024 /* deeper than this, pieces cover the mesh */

/* The mesh is sunk a little into the floor, which then hides the thinnest film
 * and gives the heap a smooth outline. */
static Blend blend_at(const Brush *brush, const Body *bodies, int count, Vec2 p)
{
    Blend blend = {0};
    double R = brush->R;
    for (const Body *body = bodies; body < bodies + count; body++) {
        double depth = brush_depth(brush, body->h, p);
        blend.depth += depth;
        double share = depth < blend.depth ? depth / blend.depth : 1;
        if (share < 0.01 || (depth == 0 && body > bodies))
            continue;
        Vec2 q = vec2_scale(depth > 0 ? 1 / R : 0, vec2_sub(p, body->slip));
        Color color = body_color(body->portion->ingredient, q, depth / R);
        bool dressed = brush_dresses(brush, body->portion);
        double sunk = (dressed ? SUNK_DRESSED : SUNK_BARE) * R;
        blend.color = share < 1 ? color_mix(blend.color, color, share) : color;
        blend.sunk += share * (sunk - blend.sunk);
    }
    return blend;
}

/* Bodies that are drawn as one mesh. `sum` is the sum of their fields. */
typedef struct {
    const Brush *brush;
    const Body *bodies;
    int count;
    const double *sum;
} Mesh;

/* A point of the mesh's lattice. It gets a vertex when a triangle needs it. */
typedef struct {
    Vec3 x;
    Color color;
    bool bare, shows, covered;
    int vertex; /* or -1 */
} Node;

static Node node_at(const Mesh *mesh, Vec2 p)
{
    const Brush *brush = mesh->brush;
    bool beyond = pan_inset(brush->pan, p) < -1e-9 * brush->R;
    p = pan_confine(brush->pan, p, 1e-6 * brush->R);
    Blend blend = blend_at(brush, mesh->bodies, mesh->count, p);
    Vec3 x = raised(p, pan_floor(brush->pan, p) + blend.depth - blend.sunk);
    if (beyond)
        x.y = fmin(x.y, brush->pan->rim - blend.sunk);
    bool shows = blend.depth > blend.sunk;
    bool dressed = blend.sunk > 0.95 * SUNK_DRESSED * brush->R;
    return (Node){.x = x,
                  .color = blend.color,
                  .bare = !(blend.depth > 0),
                  .shows = shows,
                  .covered = shows && dressed && !beyond,
                  .vertex = -1};
}

static int vertex_of(const Mesh *mesh, Node *node)
{
    const Brush *brush = mesh->brush;
    if (node->vertex < 0) {
        node->vertex = brush->canvas->vertex_count;
        brush_vertex(brush, vec3_add(node->x, mesh->bodies->offset),
                     node->bare ? vec3(0, 1, 0)
                                : brush_normal(brush, mesh->sum, flat(node->x)),
                     node->color);
    }
    return node->vertex;
}

static void draw_facet(const Mesh *mesh, Node *a, Node *b, Node *c)
{
    if (!a->shows && !b->shows && !c->shows)
        return;
    int first = vertex_of(mesh, a), second = vertex_of(mesh, b);
    canvas_triangle(mesh->brush->canvas, first, second, vertex_of(mesh, c));
}

/* Whether a node adds nothing to the line from a to b: it lies close to that
 * line, and is seen only through the gaps between pieces. */
static bool needless(const Mesh *mesh, const Node *a, const Node *node,
                     const Node *b)
{
    return a->covered && node->covered && b->covered &&
           fabs(node->x.y - (a->x.y + b->x.y) / 2) < 0.003 * mesh->brush->R;
}

/* Three nodes by three make a fan around their middle. Without a graphics card
 * every triangle is costly, however small, so needless nodes are left out. The
 * two blocks that share a side judge it alike, and so leave no crack. */
static void draw_block(const Mesh *mesh, Node *near, Node *middle, Node *far)
{
    Node *around[] = {near,       middle,   far,      far + 1, far + 2,
                      middle + 2, near + 2, near + 1, near};
    Node *ring[8], *hub = middle + 1;
    int count = 0;
    for (int m = 0; m < 8; m++)
        if (m % 2 == 0 ||
            !needless(mesh, around[m - 1], around[m], around[m + 1]))
            ring[count++] = around[m];
    if (count == 4 && needless(mesh, far, hub, near + 2)) {
        draw_facet(mesh, near, far, near + 2);
        draw_facet(mesh, near + 2, far, far + 2);
        return;
    }
    for (int m = 0; m < count; m++)
        draw_facet(mesh, hub, ring[m], ring[(m + 1) % count]);
}

static void draw_bodies(const Brush *brush, const Body *bodies, int count,
                        const double *sum)
{
    Mesh mesh = {brush, bodies, count, sum};
    int across = 100;
    for (int m = 0; m < count; m++)
        if (!is_in_pieces(bodies[m].portion->ingredient))
            across = MOST_ACROSS;
    Node rows[3][MOST_ACROSS + 3];
    for (int j = 0; j < across + 3; j++) {
        for (int i = 0; i < across + 3; i++) {
            Vec2 p = {2.0 * (i - 1) / across - 1, 2.0 * (j - 1) / across - 1};
            rows[j % 3][i] = node_at(&mesh, vec2_scale(brush->R, p));
        }
        for (int i = 0; j > 0 && j % 2 == 0 && i <= across; i += 2)
            draw_block(&mesh, rows[(j - 2) % 3] + i, rows[(j - 1) % 3] + i,
                       rows[j % 3] + i);
    }
}

void draw_food(const Brush *brush, double t)
{
    const Dish *dish = brush->dish;
    Body lying[INGREDIENT_LIMIT];
    int count = 0;
    for (int m = 0; m < dish->count; m++) {
        const Portion *portion = &dish->portions[m];
        const Flight *flight = &portion->flight;
        if (!look_visible(portion->ingredient->look))
            continue;
        lying[count++] = (Body){portion, portion->h, {0, 0, 0}, portion->slip};
        if (flight->volume > 0 && !brush_dresses(brush, portion))
            draw_bodies(
                brush,
                &(Body){portion, flight->h, flight->offset, flight->slip}, 1,
                flight->h);
        draw_morsels(brush, portion, t);
    }
    if (count > 0)
        draw_bodies(brush, lying, count, dish->h);
}
