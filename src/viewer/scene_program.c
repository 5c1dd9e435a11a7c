#include "viewer/scene_program.h"

extern const char scene_common_glsl[];

static const char *join(Pool *pool, const char *direction, const char *passed,
                        const char *const *pieces)
{
    const char *text = pool_format(
        pool, "#define PASSED %s\nconst float shadow_size = %d.0;\n%s%s",
        direction, SHADOW_SIZE, scene_common_glsl, passed);
    for (; *pieces; pieces++)
        text = pool_format(pool, "%s%s", text, *pieces);
    return text;
}

Status scene_program(const char *passed, const char *const *vertex,
                     const char *const *fragment, GLuint *program, Error *error)
{
    Pool pool = {0};
    Status status =
        gl_program(join(&pool, "out", passed, vertex),
                   join(&pool, "in", passed, fragment), program, error);
    pool_free(&pool);
    return status;
}

void scene_use(GLuint program, const Shot *shot, const Matrix *view)
{
    glUseProgram(program);
    glUniformMatrix4fv(glGetUniformLocation(program, "view"), 1, GL_FALSE,
                       view->m);
    glUniformMatrix4fv(glGetUniformLocation(program, "light_view"), 1, GL_FALSE,
                       shot->light_view.m);
    gl_vector(program, "eye", shot->lens.eye);
    gl_vector(program, "light", shot->light);
    gl_vector(program, "paper", shot->paper);
    gl_number(program, "texel", shot->texel);
    gl_number(program, "focal", view == &shot->view ? shot->lens.focal : 0);
}
