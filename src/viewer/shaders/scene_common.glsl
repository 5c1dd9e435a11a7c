/* The start of each shader of the scene.
 *
 * No fragment shader reads a uniform, because Mesa's software driver fetches one
 * anew for each pixel. The vertex shader passes on what is needed, in variables
 * that are declared once for both, as PASSED. */
uniform mat4 view, light_view;
uniform vec3 eye, light, paper;
uniform float texel; /* the width of the shadow map's, in the world */
uniform float focal; /* in pixels, or 0 in the light's view */
uniform sampler2DShadow shadow_map;

/* The light's frame has the shadow map's x and y, and z toward the light. This
 * is a step of one texel along each. The map is four times as deep as wide. */
const vec3 texel_step = vec3(1, 1, -0.25) / shadow_size;

vec3 shadow_place(vec3 p) {
    return 0.5 + 0.5 * (light_view * vec4(p, 1.0)).xyz;
}

vec3 shadow_move(vec3 way) {
    return 0.5 * mat3(light_view) * way;
}

vec3 in_light_frame(vec3 way) {
    return shadow_move(way) / texel_step * texel;
}
