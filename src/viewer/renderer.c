#include "viewer/renderer.h"

extern const char shading_glsl[], shape_common_glsl[], surface_passed_glsl[],
    surface_corner_glsl[], shape_vertex_glsl[], shape_fragment_glsl[],
    fine_vertex_glsl[], fine_fragment_glsl[], bead_passed_glsl[],
    bead_vertex_glsl[], bead_fragment_glsl[], bead_shadow_glsl[],
    ribbon_vertex_glsl[];

/* Nothing beyond the shadow map is shaded. WebGL has no border color, so there
 * the outermost texels are repeated, and a scissor keeps casters off them. */
#ifdef __EMSCRIPTEN__
static const Region casting = {1, 1, SHADOW_SIZE - 1, SHADOW_SIZE - 1};

static void bound_shadow_map(void)
{
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}
#else
static const Region casting = {0, 0, SHADOW_SIZE, SHADOW_SIZE};

static void bound_shadow_map(void)
{
    static const GLfloat farthest[4] = {1, 1, 1, 1};
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_BORDER);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_BORDER);
    glTexParameterfv(GL_TEXTURE_2D, GL_TEXTURE_BORDER_COLOR, farthest);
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
    TRY(backdrop_create(&renderer->backdrop, error));
    shapes_create(&renderer->shapes);
    create_shadow_map(renderer);
    return dots_create(&renderer->dots, error);
}

/* The light comes from the upper left, and leans toward the backdrop's front,
 * so that shadows fall near what casts them on a wall and a floor alike. */
static Shot plan_shot(const Canvas *canvas, const Camera *camera,
                      const Target *target)
{
    const Backdrop *backdrop = &canvas->backdrop;
    Shot shot = {.target = camera->target,
                 .paper = color_levels(canvas->background),
                 .lens = lens_for(camera, target->width, target->height),
                 .light = vec3(-0.45, 0.6, 0.45)};
    if (backdrop->spacing > 0)
        shot.light = vec3_add_scaled(shot.light, 0.7,
                                     vec3_cross(backdrop->u, backdrop->v));
    shot.light = vec3_unit(shot.light);
    shot.lit_radius = 1.1 * camera->radius *
                      hypot(target->width, target->height) /
                      fmin(target->width, target->height);
    shot.texel = 2 * shot.lit_radius / SHADOW_SIZE;
    shot.view = lens_matrix(&shot.lens);
    shot.light_view = lens_light_matrix(shot.light, camera->target,
                                        shot.lit_radius, shot.texel);
    shot.sampled = region_of_shapes(canvas, &shot.lens);
    return shot;
}

static void cast_shadows(Renderer *renderer, const Canvas *canvas,
                         const Shot *shot)
{
    glBindFramebuffer(GL_FRAMEBUFFER, renderer->shadow_framebuffer);
    glViewport(0, 0, SHADOW_SIZE, SHADOW_SIZE);
    glClear(GL_DEPTH_BUFFER_BIT);
    glBindTexture(GL_TEXTURE_2D, 0); /* WebGL minds what a shader might read */
    gl_scissor(casting);
    for (int style = 0; style < STYLES; style++) {
        if (renderer->casters[style]) {
            scene_use(renderer->casters[style], shot, &shot->light_view);
            shapes_cast(&renderer->shapes, (Style)style);
        }
    }
    glDisable(GL_SCISSOR_TEST);
    if (canvas->dot_count > 0)
        dots_cast(&renderer->dots, canvas, shot, casting);
    glBindTexture(GL_TEXTURE_2D, renderer->shadow_map);
}

static void begin(GLuint framebuffer, const Shot *shot)
{
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, shot->lens.width, shot->lens.height);
    glClearColor((float)shot->paper.x, (float)shot->paper.y,
                 (float)shot->paper.z, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

/* Only the region of the shapes will be read. A software driver clears part of
 * a buffer at a third of the speed of the whole, so that pays if it is small. */
static void begin_sampled(const Target *target, const Shot *shot)
{
    Region r = shot->sampled;
    double share = (double)(r.right - r.left) / target->width *
                   (r.top - r.bottom) / target->height;
    if (share < 1.0 / 3)
        gl_scissor(r);
    begin(target->sampled, shot);
    glDisable(GL_SCISSOR_TEST);
}

static void paint_shapes(const Renderer *renderer, const Canvas *canvas,
                         const Shot *shot)
{
    backdrop_paint(&renderer->backdrop, &canvas->backdrop, shot, true,
                   &shot->sampled, 1);
    for (int style = 0; style < STYLES; style++) {
        scene_use(renderer->painters[style], shot, &shot->view);
        shapes_draw(&renderer->shapes, (Style)style);
    }
}

/* The shadow of dots may be anywhere. */
static void paint_around(const Renderer *renderer, const Canvas *canvas,
                         const Shot *shot)
{
    Region whole = {0, 0, shot->lens.width, shot->lens.height};
    Region shaded = whole, parts[4];
    if (canvas->dot_count == 0)
        shaded = region_join(shot->sampled,
                             region_of_shadows(canvas, &shot->lens, shot->light,
                                               4 * shot->texel));
    backdrop_paint(&renderer->backdrop, &canvas->backdrop, shot, true, parts,
                   region_subtract(shaded, shot->sampled, parts));
    backdrop_paint(&renderer->backdrop, &canvas->backdrop, shot, false, parts,
                   region_subtract(whole, shaded, parts));
}

void renderer_draw(Renderer *renderer, const Canvas *canvas,
                   const Camera *camera, const Target *target)
{
    Shot shot = plan_shot(canvas, camera, target);
    shapes_load(&renderer->shapes, canvas, &shot.lens, shot.light);
    glDisable(GL_BLEND);
    glEnable(GL_DEPTH_TEST);
    cast_shadows(renderer, canvas, &shot);
    begin(target->resolved, &shot);
    paint_around(renderer, canvas, &shot);
    if (!region_is_empty(shot.sampled)) {
        begin_sampled(target, &shot);
        paint_shapes(renderer, canvas, &shot);
    }
    if (canvas->dot_count > 0)
        dots_light(&renderer->dots, canvas, &shot, target);
    gl_copy(target->sampled, target->resolved, shot.sampled,
            GL_COLOR_BUFFER_BIT);
}
