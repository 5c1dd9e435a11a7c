#include "viewer/renderer.h"

#include "viewer/scene_program.h"

extern const char daylight_glsl[], shading_glsl[], shape_common_glsl[],
    surface_passed_glsl[], surface_corner_glsl[], shape_vertex_glsl[],
    shape_fragment_glsl[], fine_vertex_glsl[], fine_fragment_glsl[],
    bead_passed_glsl[], bead_vertex_glsl[], bead_fragment_glsl[],
    bead_shadow_glsl[], ribbon_vertex_glsl[], backdrop_passed_glsl[],
    backdrop_vertex_glsl[], backdrop_fragment_glsl[], wood_fragment_glsl[];

/* What every pass of one picture shares. */
typedef struct {
    Lens lens;
    Vec3 light, paper;
    Matrix light_view;
    double lit_radius;
} Shot;

/* Nothing beyond the shadow map is shaded. WebGL has no border color, so there
 * the outermost texels are repeated, and a scissor keeps casters off them. */
#ifdef __EMSCRIPTEN__
static void bound_shadow_map(void)
{
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glScissor(1, 1, SHADOW_SIZE - 2, SHADOW_SIZE - 2);
}
#else
static void bound_shadow_map(void)
{
    static const GLfloat farthest[4] = {1, 1, 1, 1};
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_BORDER);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_BORDER);
    glTexParameterfv(GL_TEXTURE_2D, GL_TEXTURE_BORDER_COLOR, farthest);
    glScissor(0, 0, SHADOW_SIZE, SHADOW_SIZE);
}
#endif

static void create_shadow_map(Renderer *renderer)
{
    glGenTextures(1, &renderer->shadow_map);
    glBindTexture(GL_TEXTURE_2D, renderer->shadow_map);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT32F, SHADOW_SIZE,
                 SHADOW_SIZE, 0, GL_DEPTH_COMPONENT, GL_FLOAT, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    bound_shadow_map();
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE,
                    GL_COMPARE_REF_TO_TEXTURE);
    glGenFramebuffers(1, &renderer->shadow_framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, renderer->shadow_framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D,
                           renderer->shadow_map, 0);
    glDrawBuffers(1, &(GLenum){GL_NONE});
    glReadBuffer(GL_NONE);
}

static Status build_backdrop(const char *fragment, GLuint *program,
                             Error *error)
{
    return scene_program(backdrop_passed_glsl, PIECES(backdrop_vertex_glsl),
                         PIECES(daylight_glsl, fragment), program, error);
}

static Status build_style(Renderer *renderer, Style style, Error *error)
{
    static const char no_color[] = "void main() {}";
    static const struct {
        const char *passed, *helper, *vertex, *fragment, *shadow;
    } shaders[STYLES] = {
        [STYLE_SURFACE] = {surface_passed_glsl, surface_corner_glsl,
                           shape_vertex_glsl, shape_fragment_glsl, no_color},
        [STYLE_FINE] = {"", "", fine_vertex_glsl, fine_fragment_glsl},
        [STYLE_BEAD] = {bead_passed_glsl, "", bead_vertex_glsl,
                        bead_fragment_glsl, bead_shadow_glsl},
        [STYLE_RIBBON] = {surface_passed_glsl, surface_corner_glsl,
                          ribbon_vertex_glsl, shape_fragment_glsl, no_color}};
    const char *passed = shaders[style].passed;
    const char *const *vertex =
        PIECES(shading_glsl, shape_common_glsl, shaders[style].helper,
               shaders[style].vertex);
    if (shaders[style].shadow)
        TRY(scene_program(passed, vertex, PIECES(shaders[style].shadow),
                          &renderer->casters[style], error));
    return scene_program(passed, vertex,
                         PIECES(shading_glsl, shaders[style].fragment),
                         &renderer->painters[style], error);
}

Status renderer_create(Renderer *renderer, Error *error)
{
    for (int style = 0; style < STYLES; style++)
        TRY(build_style(renderer, (Style)style, error));
    TRY(build_backdrop(backdrop_fragment_glsl, &renderer->backdrop_program,
                       error));
    TRY(build_backdrop(wood_fragment_glsl, &renderer->wood_program, error));
    shapes_create(&renderer->shapes);
    create_shadow_map(renderer);
    glGenVertexArrays(1, &renderer->no_vertices);
    return dots_create(&renderer->dots, error);
}

static void set_vector(GLuint program, const char *name, Vec3 value)
{
    glUniform3f(glGetUniformLocation(program, name), (float)value.x,
                (float)value.y, (float)value.z);
}

static void use(GLuint program, const Shot *shot, const Matrix *view)
{
    glUseProgram(program);
    glUniformMatrix4fv(glGetUniformLocation(program, "view"), 1, GL_FALSE,
                       view->m);
    glUniformMatrix4fv(glGetUniformLocation(program, "light_view"), 1, GL_FALSE,
                       shot->light_view.m);
    set_vector(program, "eye", shot->lens.eye);
    set_vector(program, "light", shot->light);
    set_vector(program, "paper", shot->paper);
    gl_number(program, "texel", 2 * shot->lit_radius / SHADOW_SIZE);
}

/* The light comes from the upper left, and leans toward the backdrop's front,
 * so that shadows fall near what casts them on a wall and a floor alike. */
static Shot plan_shot(const Canvas *canvas, const Camera *camera,
                      const Target *target)
{
    const Backdrop *backdrop = &canvas->backdrop;
    Shot shot = {.paper = color_levels(canvas->background),
                 .lens = lens_for(camera, target->width, target->height),
                 .light = vec3(-0.45, 0.6, 0.45)};
    if (backdrop->spacing > 0)
        shot.light = vec3_add_scaled(shot.light, 0.7,
                                     vec3_cross(backdrop->u, backdrop->v));
    shot.light = vec3_unit(shot.light);
    shot.lit_radius = 1.1 * camera->radius *
                      hypot(target->width, target->height) /
                      fmin(target->width, target->height);
    shot.light_view =
        lens_light_matrix(shot.light, camera->target, shot.lit_radius,
                          2 * shot.lit_radius / SHADOW_SIZE);
    return shot;
}

static void draw_backdrop(const Renderer *renderer, GLuint program,
                          const Backdrop *backdrop, const Camera *camera,
                          double reach)
{
    Vec3 middle = vec3_sub(camera->target, backdrop->origin);
    set_vector(program, "origin", backdrop->origin);
    set_vector(program, "u", backdrop->u);
    set_vector(program, "v", backdrop->v);
    glUniform2f(glGetUniformLocation(program, "middle"),
                (float)vec3_dot(middle, backdrop->u),
                (float)vec3_dot(middle, backdrop->v));
    gl_number(program, "ruled", !backdrop->plain);
    gl_number(program, "hairline", renderer->hairline);
    gl_number(program, "reach", reach);
    gl_number(program, "spacing", backdrop->spacing);

    /* It hides nothing: from behind it is gone, and shapes show through it. */
    glDisable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glBindVertexArray(renderer->no_vertices);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    glEnable(GL_DEPTH_TEST);
}

void renderer_draw(Renderer *renderer, const Canvas *canvas,
                   const Camera *camera, const Target *target)
{
    Shot shot = plan_shot(canvas, camera, target);
    shapes_load(&renderer->shapes, canvas, &shot.lens);
    glDisable(GL_BLEND);
    glEnable(GL_DEPTH_TEST);

    glBindFramebuffer(GL_FRAMEBUFFER, renderer->shadow_framebuffer);
    glViewport(0, 0, SHADOW_SIZE, SHADOW_SIZE);
    glClear(GL_DEPTH_BUFFER_BIT);
    glBindTexture(GL_TEXTURE_2D, 0); /* WebGL minds what a shader might read */
    glEnable(GL_SCISSOR_TEST);
    for (int style = 0; style < STYLES; style++) {
        if (renderer->casters[style]) {
            use(renderer->casters[style], &shot, &shot.light_view);
            shapes_cast(&renderer->shapes, (Style)style);
        }
    }
    if (canvas->dot_count > 0)
        dots_cast(&renderer->dots, canvas, &shot.light_view, SHADOW_SIZE,
                  2 * shot.lit_radius / SHADOW_SIZE);
    glDisable(GL_SCISSOR_TEST);

    Matrix view = lens_matrix(&shot.lens);
    glBindFramebuffer(GL_FRAMEBUFFER, target->sampled);
    glViewport(0, 0, target->width, target->height);
    glClearColor((float)shot.paper.x, (float)shot.paper.y, (float)shot.paper.z,
                 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glBindTexture(GL_TEXTURE_2D, renderer->shadow_map);
    if (canvas->backdrop.spacing > 0) {
        bool wooden = canvas->backdrop.wooden;
        GLuint program =
            wooden ? renderer->wood_program : renderer->backdrop_program;
        use(program, &shot, &view);
        draw_backdrop(renderer, program, &canvas->backdrop, camera,
                      (wooden ? 7 : 1.5) * shot.lit_radius);
    }
    for (int style = 0; style < STYLES; style++) {
        use(renderer->painters[style], &shot, &view);
        gl_number(renderer->painters[style], "focal", shot.lens.focal);
        shapes_draw(&renderer->shapes, (Style)style);
    }
    if (canvas->dot_count > 0) {
        use(dots_program(&renderer->dots, canvas), &shot, &view);
        dots_light(&renderer->dots, canvas, &shot.lens);
    }
}
