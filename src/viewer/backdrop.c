#include "viewer/backdrop.h"

extern const char backdrop_passed_glsl[], backdrop_vertex_glsl[],
    daylight_glsl[], backdrop_fragment_glsl[], wood_fragment_glsl[];

Status backdrop_create(BackdropPainter *painter, Error *error)
{
    static const char sunny[] = "float daylight(vec3 place) { return 1.0; }\n";
    glGenVertexArrays(1, &painter->no_vertices);
    for (int wooden = 0; wooden < 2; wooden++)
        for (int shaded = 0; shaded < 2; shaded++)
            TRY(scene_program(
                backdrop_passed_glsl, PIECES(backdrop_vertex_glsl),
                PIECES(shaded ? daylight_glsl : sunny,
                       wooden ? wood_fragment_glsl : backdrop_fragment_glsl),
                &painter->programs[wooden][shaded], error));
    return STATUS_OK;
}

static void describe(GLuint program, const Backdrop *backdrop, const Shot *shot)
{
    Vec3 middle = vec3_sub(shot->target, backdrop->origin);
    gl_vector(program, "origin", backdrop->origin);
    gl_vector(program, "u", backdrop->u);
    gl_vector(program, "v", backdrop->v);
    glUniform2f(glGetUniformLocation(program, "middle"),
                (float)vec3_dot(middle, backdrop->u),
                (float)vec3_dot(middle, backdrop->v));
    gl_number(program, "ruled", !backdrop->plain);
    gl_number(program, "reach",
              (backdrop->wooden ? 7 : 1.5) * shot->lit_radius);
    gl_number(program, "spacing", backdrop->spacing);
}

void backdrop_paint(const BackdropPainter *painter, const Backdrop *backdrop,
                    const Shot *shot, bool shaded, const Region *parts,
                    int count)
{
    if (!(backdrop->spacing > 0))
        return;
    GLuint program = painter->programs[backdrop->wooden][shaded];
    scene_use(program, shot, &shot->view);
    describe(program, backdrop, shot);
    gl_number(program, "hairline", painter->hairline);

    /* It hides nothing: from behind it is gone, and shapes show through it. */
    glDisable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glBindVertexArray(painter->no_vertices);
    gl_quads_within(parts, count, 1);
    glDisable(GL_CULL_FACE);
    glEnable(GL_DEPTH_TEST);
}
