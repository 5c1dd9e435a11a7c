#include "viewer/shapes.h"

/* A solid goes in the first batch of its kind that serves its radius. */
static const struct {
    SolidKind kind;
    Style style;
    int sides;     /* around it */
    double served; /* in pixels */
} details[BATCHES] = {{SOLID_SPHERE, STYLE_BEAD, 0, 16},
                      {SOLID_SPHERE, STYLE_SURFACE, 40, INFINITY},
                      {SOLID_CYLINDER, STYLE_RIBBON, 0, 2},
                      {SOLID_CYLINDER, STYLE_SURFACE, 8, 3.5},
                      {SOLID_CYLINDER, STYLE_SURFACE, 12, 7},
                      {SOLID_CYLINDER, STYLE_SURFACE, 18, 14},
                      {SOLID_CYLINDER, STYLE_SURFACE, 40, INFINITY},
                      {SOLID_CONE, STYLE_SURFACE, 6, 2},
                      {SOLID_CONE, STYLE_SURFACE, 8, 3.5},
                      {SOLID_CONE, STYLE_SURFACE, 12, 7},
                      {SOLID_CONE, STYLE_SURFACE, 18, 14},
                      {SOLID_CONE, STYLE_SURFACE, 40, INFINITY}};

/* In pixels: no side of a fine triangle is longer. */
static const double fine_side = 5;

/* Adds a circle of vertices about the z axis. Their normal leans `out` away
 * from the axis and `up` along it. */
static void add_circle(Canvas *canvas, int count, double radius, double z,
                       double out, double up)
{
    for (int i = 0; i <= count; i++) {
        double c = cos(2 * PI * i / count), s = sin(2 * PI * i / count);
        canvas_vertex(canvas, vec3(radius * c, radius * s, z),
                      vec3(out * c, out * s, up), 0);
    }
}

/* Cuts off every other corner, again and again. Slivers that met in the middle
 * would each cost as much as all the blocks of pixels that they touch. */
static void add_cap(Canvas *canvas, int count, bool top)
{
    int first = canvas->vertex_count;
    add_circle(canvas, count, 1, top, 0, top ? 1 : -1);
    for (int step = 1; step < count; step *= 2) {
        for (int a = 0; a + step < count; a += 2 * step) {
            int b = a + step, c = b + step < count ? b + step : 0;
            if (c != a)
                canvas_triangle(canvas, first + a, first + (top ? b : c),
                                first + (top ? c : b));
        }
    }
}

/* Circles go from the top down, which makes the triangles face outward. */
static void build_unit(Canvas *canvas, SolidKind kind, int count)
{
    if (count == 0 && kind == SOLID_SPHERE) {
        add_circle(canvas, 3, 2, 0, 0, 1); /* around the unit circle */
        canvas_triangle(canvas, 0, 1, 2);
        return;
    }
    if (count == 0) {
        for (int i = 0; i < 4; i++)
            canvas_vertex(canvas, vec3(i & 2 ? 1 : -1, i & 1 ? 1 : -1, 0),
                          vec3(0, 0, 1), 0);
        canvas_sheet(canvas, 2, 2);
        return;
    }
    if (kind == SOLID_SPHERE) {
        for (int i = 0; i <= count / 2; i++) {
            double polar = 2 * PI * i / count;
            add_circle(canvas, count, sin(polar), cos(polar), sin(polar),
                       cos(polar));
        }
        canvas_sheet(canvas, count / 2 + 1, count + 1);
        return;
    }
    bool is_cone = kind == SOLID_CONE;
    add_circle(canvas, count, !is_cone, 1, 1, is_cone);
    add_circle(canvas, count, 1, 0, 1, is_cone);
    canvas_sheet(canvas, 2, count + 1);
    for (int top = 0; top <= !is_cone; top++)
        add_cap(canvas, count, top);
}

static void mesh_create(Mesh *mesh)
{
    mesh->array = gl_array(&mesh->vertices);
    glGenBuffers(1, &mesh->indices);
    gl_attribute(0, 3, sizeof(Vertex), offsetof(Vertex, position), 0);
    gl_attribute(1, 3, sizeof(Vertex), offsetof(Vertex, normal), 0);
    gl_attribute(2, 0, sizeof(Vertex), offsetof(Vertex, color), 0);
}

static void mesh_load(Mesh *mesh, const Canvas *canvas)
{
    glBindVertexArray(mesh->array);
    gl_fill(GL_ARRAY_BUFFER, mesh->vertices, canvas->vertices,
            canvas->vertex_count, sizeof(Vertex));
    gl_fill(GL_ELEMENT_ARRAY_BUFFER, mesh->indices, canvas->indices,
            canvas->index_count, sizeof(unsigned));
    mesh->index_count = canvas->index_count;
}

static void batch_create(Batch *batch, const Canvas *unit)
{
    mesh_create(&batch->unit);
    mesh_load(&batch->unit, unit);
    glGenBuffers(1, &batch->buffer);
    glBindBuffer(GL_ARRAY_BUFFER, batch->buffer);
    gl_attribute(2, 0, sizeof(Solid), offsetof(Solid, color), 1);
    for (GLuint i = 0; i < 3; i++)
        gl_attribute(3 + i, 3, sizeof(Solid), sizeof(float[3]) * i, 1);
    gl_attribute(6, 3, sizeof(Solid), offsetof(Solid, origin), 1);
}

void shapes_create(Shapes *shapes)
{
    Canvas canvas = {0};
    for (int i = 0; i < BATCHES; i++) {
        canvas_clear(&canvas, 0);
        build_unit(&canvas, details[i].kind, details[i].sides);
        batch_create(&shapes->batches[i], &canvas);
    }
    mesh_create(&shapes->mesh);
    glGenBuffers(1, &shapes->casting.buffer);
    glGenBuffers(1, &shapes->coarse.buffer);
    glGenBuffers(1, &shapes->fine.buffer);
    canvas_free(&canvas);
}

void shapes_free(Shapes *shapes)
{
    pool_free(&shapes->pool);
}

static Vec3 widen(const float v[3])
{
    return vec3(v[0], v[1], v[2]);
}

/* A ribbon has no ends, so it cannot stand for a rod that is seen end on. */
static int choose_batch(SolidKind kind, const Solid *solid, const Lens *lens)
{
    Vec3 away = vec3_sub(widen(solid->origin), lens->eye);
    double radius = vec3_length(widen(solid->axes[0]));
    double pixels = lens->focal * radius / vec3_length(away);
    int i = 0;
    while (details[i].kind != kind || pixels > details[i].served)
        i++;
    if (details[i].style == STYLE_RIBBON && pixels > 1 &&
        vec3_length(vec3_cross(widen(solid->axes[2]), vec3_unit(away))) <
            2 * radius)
        i++;
    return i;
}

static void load_solids(Shapes *shapes, const Canvas *canvas, const Lens *lens)
{
    Batch *batches = shapes->batches;
    for (int i = 0; i < BATCHES; i++)
        batches[i].count = 0;
    for (int kind = 0; kind < SOLID_KINDS; kind++) {
        for (int i = 0; i < canvas->solid_count[kind]; i++) {
            const Solid *solid = &canvas->solids[kind][i];
            Batch *batch = &batches[choose_batch((SolidKind)kind, solid, lens)];
            POOL_PUSH(&shapes->pool, batch->solids, batch->count, *solid);
        }
    }
    for (const Batch *b = batches; b < batches + BATCHES; b++)
        gl_fill(GL_ARRAY_BUFFER, b->buffer, b->solids, b->count, sizeof(Solid));
}

/* Returns NULL for the back of a closed surface, which its front hides. */
static Triangles *choose_list(Shapes *shapes, const Canvas *canvas,
                              const unsigned *corners)
{
    Vec2 a = shapes->places[corners[0]], b = shapes->places[corners[1]],
         c = shapes->places[corners[2]];
    Vec2 ab = vec2_sub(b, a), bc = vec2_sub(c, b), ca = vec2_sub(a, c);
    double turn = vec2_dot(vec2_perp(ab), bc), most = fine_side * fine_side;
    if (turn > 0 && canvas->vertices[corners[0]].color & VERTEX_CLOSED)
        return NULL;
    return turn < 0 && vec2_dot(ab, ab) < most && vec2_dot(bc, bc) < most &&
                   vec2_dot(ca, ca) < most
               ? &shapes->fine
               : &shapes->coarse;
}

static bool casts(const Canvas *canvas, const unsigned *corners, Vec3 light)
{
    const Vertex *vertices = canvas->vertices;
    if (!(vertices[corners[0]].color & VERTEX_CLOSED))
        return true;
    Vec3 a = widen(vertices[corners[0]].position);
    Vec3 ab = vec3_sub(widen(vertices[corners[1]].position), a);
    Vec3 ac = vec3_sub(widen(vertices[corners[2]].position), a);
    return vec3_dot(vec3_cross(ab, ac), light) >= 0;
}

static void add_triangle(Triangles *list, const unsigned *corners)
{
    for (int k = 0; list && k < 3; k++)
        list->indices[list->count++] = corners[k];
}

static void load_triangles(Shapes *shapes, const Canvas *canvas,
                           const Lens *lens, Vec3 light)
{
    Pool *pool = &shapes->pool;
    shapes->places = pool_grow(pool, shapes->places,
                               (size_t)canvas->vertex_count, sizeof(Vec2));
    for (int i = 0; i < canvas->vertex_count; i++)
        if (!lens_project(lens, widen(canvas->vertices[i].position),
                          &shapes->places[i]))
            shapes->places[i] = vec2(NAN, NAN);

    Triangles *lists[] = {&shapes->casting, &shapes->coarse, &shapes->fine};
    for (int k = 0; k < COUNT_OF(lists); k++) {
        lists[k]->count = 0;
        lists[k]->indices =
            pool_grow(pool, lists[k]->indices, (size_t)canvas->index_count,
                      sizeof(unsigned));
    }
    for (int i = 0; i < canvas->index_count; i += 3) {
        const unsigned *corners = &canvas->indices[i];
        add_triangle(choose_list(shapes, canvas, corners), corners);
        if (casts(canvas, corners, light))
            add_triangle(&shapes->casting, corners);
    }
    glBindVertexArray(shapes->mesh.array);
    gl_fill(GL_ARRAY_BUFFER, shapes->mesh.vertices, canvas->vertices,
            canvas->vertex_count, sizeof(Vertex));
    for (int k = 0; k < COUNT_OF(lists); k++)
        gl_fill(GL_ELEMENT_ARRAY_BUFFER, lists[k]->buffer, lists[k]->indices,
                lists[k]->count, sizeof(unsigned));
}

void shapes_load(Shapes *shapes, const Canvas *canvas, const Lens *lens,
                 Vec3 light)
{
    load_solids(shapes, canvas, lens);
    load_triangles(shapes, canvas, lens, light);
}

static void draw_solids(const Shapes *shapes, Style style)
{
    glEnable(GL_CULL_FACE);
    if (style == STYLE_BEAD) /* its axes may be left-handed */
        glDisable(GL_CULL_FACE);
    for (int i = 0; i < BATCHES; i++) {
        const Batch *batch = &shapes->batches[i];
        if (details[i].style != style || batch->count == 0)
            continue;
        glBindVertexArray(batch->unit.array);
        glDrawElementsInstanced(GL_TRIANGLES, batch->unit.index_count,
                                GL_UNSIGNED_INT, NULL, batch->count);
    }
    glDisable(GL_CULL_FACE);
}

/* The mesh is in world coordinates: one instance, with unit axes. */
static void draw_triangles(const Mesh *mesh, const Triangles *list)
{
    glBindVertexArray(mesh->array);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, list->buffer);
    for (GLuint i = 0; i < 4; i++)
        glVertexAttrib3f(3 + i, i == 0, i == 1, i == 2);
    glDrawElements(GL_TRIANGLES, list->count, GL_UNSIGNED_INT, NULL);
}

void shapes_cast(const Shapes *shapes, Style style)
{
    draw_solids(shapes, style);
    if (style == STYLE_SURFACE)
        draw_triangles(&shapes->mesh, &shapes->casting);
}

void shapes_draw(const Shapes *shapes, Style style)
{
    const Triangles *list =
        style == STYLE_FINE ? &shapes->fine : &shapes->coarse;
    if (style == STYLE_BEAD)
        glEnable(GL_SAMPLE_ALPHA_TO_COVERAGE);
    draw_solids(shapes, style);
    glDisable(GL_SAMPLE_ALPHA_TO_COVERAGE);
    if (style == STYLE_SURFACE || style == STYLE_FINE)
        draw_triangles(&shapes->mesh, list);
}
