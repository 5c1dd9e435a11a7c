#include "viewer/dots.h"

/* Textures, each bound to the unit one above its number: the shadow map has
 * unit 0. A distance of zero marks a pixel with no dot. */
enum {
    DISTANCES,
    HALF_SMOOTHED,
    COLORS
};

static const char common[] =
    "#version 330 core\n"
    "uniform mat4 view, light_view;\n"
    "uniform vec3 eye, light, paper;\n"
    "uniform float radius, blend, focal, texel;\n"
    "uniform sampler2D distances, colors;\n"
    "float distance_at(ivec2 at) {\n"
    "    ivec2 last = textureSize(distances, 0) - 1;\n"
    "    return texelFetch(distances, clamp(at, ivec2(0), last), 0).r;\n"
    "}\n";

static const char dot_vertex[] =
    "layout(location = 0) in vec3 position;\n"
    "layout(location = 1) in uint color;\n"
    "flat out vec4 look;\n"
    "void main() {\n"
    "    gl_Position = view * vec4(position, 1);\n"
    "    gl_PointSize = clamp(2 * radius * focal / gl_Position.w, 1.5, 200);\n"
    "    look.rgb = vec3(uvec3(color >> 16, color >> 8, color) & 255u) / 255;\n"
    "    look.a = gl_Position.w;\n"
    "}\n";

static const char shadow_fragment[] =
    "void main() {\n"
    "    if (length(gl_PointCoord - 0.5) > 0.5) discard;\n"
    "}\n";

static const char splat_fragment[] =
    "flat in vec4 look;\n"
    "layout(location = 0) out float away;\n"
    "layout(location = 1) out vec4 color;\n"
    "void main() {\n"
    "    vec2 p = 2 * gl_PointCoord - 1;\n"
    "    float height = 1 - dot(p, p);\n"
    "    if (height < 0) discard;\n"
    "    away = look.a - radius * sqrt(height);\n"
    "    color = vec4(look.rgb, 1);\n"
    "}\n";

static const char screen_vertex[] =
    "void main() {\n"
    "    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);\n"
    "    gl_Position = vec4(4 * corner - 1, 0, 1);\n"
    "}\n";

/* Pixels count in opposite pairs, which leaves a slope as it is. A pair counts
 * for less the more it differs, which keeps one surface from another. */
static const char smooth_fragment[] =
    "uniform ivec2 along;\n"
    "out float away;\n"
    "void main() {\n"
    "    ivec2 at = ivec2(gl_FragCoord.xy);\n"
    "    float here = distance_at(at), sum = 0, total = 1;\n"
    "    float reach = here > 0 ? min(blend * focal / here, 24) : 0;\n"
    "    reach /= length(vec2(along));\n"
    "    for (int i = 1; i < reach; i++) {\n"
    "        float a = distance_at(at + i * along) - here;\n"
    "        float b = distance_at(at - i * along) - here;\n"
    "        float u = i / reach, gap = max(abs(a), abs(b)) / (2 * blend);\n"
    "        float w = (1 - u * u) * max(1 - gap * gap, 0);\n"
    "        sum += w * (a + b);\n"
    "        total += 2 * w;\n"
    "    }\n"
    "    away = here + sum / total;\n"
    "}\n";

/* The light of the solids, with two more cues to depth: what is nearer casts a
 * dark halo, and what is farther fades toward the paper. */
static const char light_fragment[] =
    "uniform sampler2DShadow shadow_map;\n"
    "uniform mat3 frame;\n"
    "uniform float middle;\n"
    "out vec4 pixel;\n"
    "float slope(float a, float b, float most) {\n"
    "    if (max(abs(a), abs(b)) < most) return (a + b) / 2;\n"
    "    float least = abs(a) < abs(b) ? a : b;\n"
    "    return abs(least) < most ? least : 0;\n"
    "}\n"
    "void main() {\n"
    "    ivec2 at = ivec2(gl_FragCoord.xy), d = ivec2(1, 0);\n"
    "    float here = distance_at(at), size = here / focal;\n"
    "    if (here == 0) discard;\n"
    "    vec4 near = vec4(distance_at(at + d), distance_at(at - d),\n"
    "                     distance_at(at + d.yx), distance_at(at - d.yx));\n"
    "    float most = 2 * radius + 2 * size;\n"
    "    vec3 n = frame * normalize(vec3(\n"
    "        slope(near.x - here, here - near.y, most),\n"
    "        slope(near.z - here, here - near.w, most), size));\n"
    "    vec2 offset = gl_FragCoord.xy - 0.5 * textureSize(distances, 0);\n"
    "    vec3 point = eye + frame * vec3(offset * size, -here);\n"
    "    vec3 v = normalize(eye - point);\n"
    "    vec3 lifted = point + (radius + 2 * texel) * (n + 1.5 * light);\n"
    "    vec3 place = 0.5 + 0.5 * (light_view * vec4(lifted, 1)).xyz;\n"
    "    float lit = 0, halo = 0, span = 0.03 * middle;\n"
    "    for (int i = 0; i < 8; i++) {\n"
    "        vec2 arm = vec2(cos(2.4 * i), sin(2.4 * i)) * (i + 1) / 8;\n"
    "        lit += texture(shadow_map, place + vec3(0.004 * arm, 0)) / 8;\n"
    "        float other = distance_at(at + ivec2(0.011 * focal * arm));\n"
    "        halo += sign(other) * clamp((here - other) / span, 0, 1) / 8;\n"
    "    }\n"
    "    vec3 albedo = texelFetch(colors, at, 0).rgb;\n"
    "    float facing = clamp(dot(n, v), 0, 1);\n"
    "    float key = mix(0.25, 1, lit) * max(0.8 * dot(n, light) + 0.2, 0);\n"
    "    float gloss = max(dot(n, normalize(light + v)), 0);\n"
    "    float sky = 0.27 + 0.13 * n.y + 0.10 * facing;\n"
    "    vec3 c = albedo * albedo * (sky + 0.85 * key);\n"
    "    c += lit * (0.60 * pow(gloss, 120) + 0.05 * pow(gloss, 12));\n"
    "    c += 0.30 * pow(1 - facing, 3) * paper * (0.5 + 0.5 * albedo);\n"
    "    c = sqrt(c * (1 - 0.75 * halo));\n"
    "    c = mix(c, paper, clamp(1.5 * (here / middle - 1), 0, 0.4));\n"
    "    pixel = vec4(c, 0.4 + 0.15 * dot(sign(near), vec4(1)));\n"
    "    vec4 clip = view * vec4(point, 1);\n"
    "    gl_FragDepth = 0.5 + 0.5 * clip.z / clip.w;\n"
    "}\n";

static Status build(const char *vertex, const char *fragment, GLuint *program,
                    Error *error)
{
    return gl_program((const char *const[]){common, vertex, NULL},
                      (const char *const[]){common, fragment, NULL}, program,
                      error);
}

Status dots_create(Dots *dots, Error *error)
{
    glGenVertexArrays(1, &dots->array);
    glGenBuffers(1, &dots->buffer);
    glBindVertexArray(dots->array);
    glBindBuffer(GL_ARRAY_BUFFER, dots->buffer);
    gl_attribute(0, 3, sizeof(Dot), offsetof(Dot, position), 0);
    gl_attribute(1, 0, sizeof(Dot), offsetof(Dot, color), 0);
    glGenFramebuffers(2, dots->framebuffers);
    glGenTextures(3, dots->textures);
    glGenRenderbuffers(1, &dots->depth);
    glEnable(GL_PROGRAM_POINT_SIZE);
    TRY(build(dot_vertex, shadow_fragment, &dots->shadow_program, error));
    TRY(build(dot_vertex, splat_fragment, &dots->splat_program, error));
    TRY(build(screen_vertex, smooth_fragment, &dots->smooth_program, error));
    return build(screen_vertex, light_fragment, &dots->light_program, error);
}

void dots_load(Dots *dots, const Canvas *canvas)
{
    dots->count = canvas->dot_count;
    dots->radius = canvas->dot_radius;
    dots->blend = canvas->dot_blend;
    glBindBuffer(GL_ARRAY_BUFFER, dots->buffer);
    glBufferData(GL_ARRAY_BUFFER,
                 (GLsizeiptr)((size_t)dots->count * sizeof(Dot)), canvas->dots,
                 GL_STREAM_DRAW);
}

static GLint uniform(GLuint program, const char *name)
{
    return glGetUniformLocation(program, name);
}

static void use(const Dots *dots, GLuint program, double focal)
{
    glUseProgram(program);
    glUniform1f(uniform(program, "radius"), (float)dots->radius);
    glUniform1f(uniform(program, "blend"), (float)dots->blend);
    glUniform1f(uniform(program, "focal"), (float)focal);
    glUniform1i(uniform(program, "distances"), 1 + DISTANCES);
    glUniform1i(uniform(program, "colors"), 1 + COLORS);
    glBindVertexArray(dots->array);
}

void dots_cast(const Dots *dots, double scale)
{
    use(dots, dots->shadow_program, scale);
    glDrawArrays(GL_POINTS, 0, dots->count);
}

static void resize(Dots *dots, int width, int height)
{
    dots->width = width;
    dots->height = height;
    for (GLenum i = 0; i < 3; i++) {
        glActiveTexture(GL_TEXTURE1 + i);
        glBindTexture(GL_TEXTURE_2D, dots->textures[i]);
        glTexImage2D(GL_TEXTURE_2D, 0, i == COLORS ? GL_RGBA8 : GL_R32F, width,
                     height, 0, GL_RED, GL_FLOAT, NULL);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    }
    glActiveTexture(GL_TEXTURE0);
    glBindRenderbuffer(GL_RENDERBUFFER, dots->depth);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT24, width, height);
    glBindFramebuffer(GL_FRAMEBUFFER, dots->framebuffers[0]);
    glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0,
                         dots->textures[DISTANCES], 0);
    glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT1,
                         dots->textures[COLORS], 0);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT,
                              GL_RENDERBUFFER, dots->depth);
    glDrawBuffers(2, (GLenum[]){GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1});
}

static void smooth(const Dots *dots, int from, int to, int x, int y)
{
    GLuint program = dots->smooth_program;
    glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0,
                         dots->textures[to], 0);
    glUniform1i(uniform(program, "distances"), 1 + from);
    glUniform2i(uniform(program, "along"), x, y);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void dots_gather(Dots *dots, const Lens *lens)
{
    if (dots->width != lens->width || dots->height != lens->height)
        resize(dots, lens->width, lens->height);
    glBindFramebuffer(GL_FRAMEBUFFER, dots->framebuffers[0]);
    glViewport(0, 0, lens->width, lens->height);
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    use(dots, dots->splat_program, lens->focal);
    Matrix view = lens_matrix(lens);
    glUniformMatrix4fv(uniform(dots->splat_program, "view"), 1, GL_FALSE,
                       view.m);
    glDrawArrays(GL_POINTS, 0, dots->count);

    glBindFramebuffer(GL_FRAMEBUFFER, dots->framebuffers[1]);
    use(dots, dots->smooth_program, lens->focal);
    for (int round = 0; dots->blend > 0 && round < 2; round++) {
        /* The second round is diagonal, which hides the first one's streaks. */
        smooth(dots, DISTANCES, HALF_SMOOTHED, 1, round);
        smooth(dots, HALF_SMOOTHED, DISTANCES, -round, 1);
    }
}

void dots_light(const Dots *dots, const Lens *lens)
{
    GLuint program = dots->light_program;
    const Vec3 axes[] = {lens->right, lens->up, lens->back};
    float frame[3][3];
    for (int i = 0; i < 3; i++) {
        frame[i][0] = (float)axes[i].x;
        frame[i][1] = (float)axes[i].y;
        frame[i][2] = (float)axes[i].z;
    }
    use(dots, program, lens->focal);
    glUniformMatrix3fv(uniform(program, "frame"), 1, GL_FALSE, frame[0]);
    glUniform1f(uniform(program, "middle"), (float)lens->distance);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glDisable(GL_BLEND);
}
