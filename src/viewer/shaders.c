#include "viewer/shaders.h"

#include <stddef.h>

static const char common[] =
    "#version 330 core\n"
    "uniform mat4 view, light_view;\n"
    "uniform vec3 eye, light, paper;\n"
    "uniform float texel;\n" /* the width of the shadow map's, in the world */
    "vec3 shadow_place(vec3 p) {\n"
    "    return 0.5 + 0.5 * (light_view * vec4(p, 1)).xyz;\n"
    "}\n";

static const char shadows[] =
    "uniform sampler2DShadow shadow_map;\n"
    "float daylight(vec3 place, float blur) {\n"
    "    vec3 a = vec3(0.9, 0.4, 0) * blur / textureSize(shadow_map, 0).x;\n"
    "    vec3 b = vec3(-a.y, a.x, 0);\n"
    "    return 0.25 * (texture(shadow_map, place + a) +\n"
    "                   texture(shadow_map, place - a) +\n"
    "                   texture(shadow_map, place + b) +\n"
    "                   texture(shadow_map, place - b));\n"
    "}\n";

/* The axes are at right angles, so dividing by their squared lengths gives
 * the inverse transpose that normals need. Colors are lit at gamma 2. */
static const char shape_vertex_main[] =
    "layout(location = 0) in vec3 position;\n"
    "layout(location = 1) in vec3 direction;\n"
    "layout(location = 2) in uint color;\n"
    "layout(location = 3) in mat3 axes;\n"
    "layout(location = 6) in vec3 origin;\n"
    "centroid out vec3 point, normal, albedo;\n"
    "void main() {\n"
    "    vec3 squares = vec3(dot(axes[0], axes[0]), dot(axes[1], axes[1]),\n"
    "                        dot(axes[2], axes[2]));\n"
    "    point = origin + axes * position;\n"
    "    normal = normalize(axes * (direction / squares));\n"
    "    albedo = vec3(uvec3(color >> 16, color >> 8, color) & 255u) / 255;\n"
    "    albedo *= albedo;\n"
    "    gl_Position = view * vec4(point, 1);\n"
    "}\n";

/* A key light with shadows, a sky, a highlight and a pale rim. */
static const char shape_fragment_main[] =
    "centroid in vec3 point, normal, albedo;\n"
    "out vec4 pixel;\n"
    "void main() {\n"
    "    vec3 n = normalize(gl_FrontFacing ? normal : -normal);\n"
    "    vec3 v = normalize(eye - point);\n"
    "    float lit = daylight(shadow_place(point + 2.5 * texel * n), 1);\n"
    "    float key = lit * max(dot(n, light), 0);\n"
    "    float facing = clamp(dot(n, v), 0, 1);\n"
    "    float sky = 0.24 + 0.13 * n.y + 0.12 * facing;\n"
    "    float gloss = max(dot(n, normalize(light + v)), 0);\n"
    "    vec3 c = albedo * (sky + 0.78 * key);\n"
    "    c += key * (0.50 * pow(gloss, 90) + 0.05 * pow(gloss, 10));\n"
    "    c += 0.07 * pow(1 - facing, 4) * paper;\n"
    "    pixel = vec4(sqrt(c), 1);\n"
    "}\n";

/* A quad about the point nearest the target. `ruling` is in spacings. */
static const char backdrop_vertex_main[] =
    "uniform vec3 origin, u, v;\n"
    "uniform vec2 middle;\n"
    "uniform float reach, spacing;\n"
    "out vec2 ruling, offset;\n"
    "out vec3 place;\n"
    "void main() {\n"
    "    offset = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2 - 1;\n"
    "    vec2 along = middle + reach * offset;\n"
    "    vec3 point = origin + along.x * u + along.y * v;\n"
    "    ruling = along / spacing;\n"
    "    place = shadow_place(point + texel * light);\n"
    "    gl_Position = view * vec4(point, 1);\n"
    "}\n";

/* A pool of light that fades into the paper, so that no edge shows. */
static const char backdrop_fragment_main[] =
    "in vec2 ruling, offset;\n"
    "in vec3 place;\n"
    "out vec4 pixel;\n"
    "void main() {\n"
    "    vec2 width = fwidth(ruling);\n"
    "    vec2 gap = abs(fract(ruling + 0.5) - 0.5) / width;\n"
    "    float line = 1 - min(min(gap.x, gap.y), 1);\n"
    "    line *= clamp(1 - 6 * max(width.x, width.y), 0, 1);\n"
    "    float shade = 1 - daylight(place, 1.5);\n"
    "    vec3 c = vec3(0.985, 0.987, 0.992);\n"
    "    c *= 1 - line * vec3(0.10, 0.085, 0.06);\n"
    "    c *= 1 - shade * vec3(0.17, 0.15, 0.115);\n"
    "    pixel = vec4(mix(c, paper, smoothstep(0.1, 1, length(offset))), 1);\n"
    "}\n";

/* The same for planks of oak. Their grain is noise that is stretched along
 * them, and it fades before it is finer than a pixel. */
static const char wood_fragment_main[] =
    "in vec2 ruling, offset;\n"
    "in vec3 place;\n"
    "out vec4 pixel;\n"
    "float hash(float n) { return fract(n * fract(n * 0.3183) * 17.13); }\n"
    "float noise(float x) {\n"
    "    return mix(hash(floor(x)), hash(floor(x) + 1), fract(x));\n"
    "}\n"
    "void main() {\n"
    "    float width = fwidth(ruling.x), across = mod(ruling.x, 64);\n"
    "    float tone = hash(floor(across) + 7);\n"
    "    float wave = 0.05 * noise(mod(0.6 * ruling.y, 64) + 40 * tone);\n"
    "    float grain = noise(19 * (across + wave)) - 0.5;\n"
    "    float gap = abs(fract(across + 0.5) - 0.5) / width;\n"
    "    vec3 c = mix(vec3(0.62, 0.46, 0.32), vec3(0.69, 0.53, 0.37), tone);\n"
    "    c *= 1 + 0.08 * grain * clamp(1.5 - 30 * width, 0, 1);\n"
    "    c *= 0.78 + 0.22 * min(gap / 1.2, 1);\n"
    "    c *= mix(vec3(0.62, 0.60, 0.60), vec3(1), daylight(place, 1.5));\n"
    "    pixel = vec4(mix(c, paper, smoothstep(0.6, 1, length(offset))), 1);\n"
    "}\n";

const char *const shape_vertex[] = {common, shape_vertex_main, NULL};
const char *const shape_fragment[] = {common, shadows, shape_fragment_main,
                                      NULL};
const char *const depth_fragment[] = {common, "void main() {}\n", NULL};
const char *const backdrop_vertex[] = {common, backdrop_vertex_main, NULL};
const char *const backdrop_fragment[] = {common, shadows,
                                         backdrop_fragment_main, NULL};
const char *const wood_fragment[] = {common, shadows, wood_fragment_main, NULL};
