/* The light of the solids, with one more cue to depth: what is farther fades
 * toward the paper. surface.h says what the textures hold. */
uniform sampler2D shapes, colors;
out vec4 pixel;

float power_of_two(float x, int squarings) {
    for (int i = 0; i < squarings; i++) x *= x;
    return x;
}

void main() {
    float depth = texelFetch(depths, ivec2(own), 0).r, here = depth * unit;
    if (depth > none) discard;
    vec4 shape = textureLod(shapes, uv, 0.0).bgra;
    vec4 color = textureLod(colors, uv, 0.0).bgra;
    float cover = max(shape.a, 1e-3);
    vec3 albedo = min(color.rgb / cover, 1.0);
    vec2 tilt = 2.0 * shape.rg / cover - 1.0;
    vec3 n = normalize(vec3(tilt, sqrt(max(1.0 - dot(tilt, tilt), 0.0))));
    vec3 point = here * vec3(ray, -1.0), v = -normalize(point);

    vec3 lifted = point + lift * (n + 1.5 * lamp);
    vec3 place = map_eye + mat3(map_x, map_y, map_z) * lifted;
    vec3 arm = vec3(1, 0.5, 0) * texel_step;
    float lit = (textureLod(shadow_map, place + arm, 0.0) +
                 textureLod(shadow_map, place - arm, 0.0)) / 2.0;

    float facing = clamp(dot(n, v), 0.0, 1.0), edge = 1.0 - facing;
    float key = mix(0.3, 1.0, lit) * max(0.8 * dot(n, lamp) + 0.2, 0.0);
    float gloss = power_of_two(max(dot(n, normalize(lamp + v)), 0.0), 4);
    float glint = power_of_two(gloss, 3);
    float sky = 0.27 + 0.13 * dot(n, up) + 0.10 * facing;
    vec3 c = albedo * albedo * (sky + 0.85 * key);
    c += 0.30 * edge * edge * edge * surround * (0.5 + 0.5 * albedo);
    c = sqrt(c + lit * (0.60 * glint + 0.05 * gloss));

    float clarity = any_clear ? min(color.a / cover, 1.0) : 0.0;
    if (any_clear) {
        float root = shape.b / cover, thickness = 86.0 * root * root * dot_radius;
        vec3 wet = water(n, v, here, thickness, albedo, c);
        wet += (0.4 + 0.6 * lit) * (smoothstep(0.25, 0.7, glint) + 0.08 * gloss);
        c = mix(c, min(wet, 1.0), clarity);
    }
    c = mix(c, surround, clamp(1.5 * (depth - 1.0), 0.0, 0.4) * (1.0 - 0.6 * clarity));
    pixel = vec4(c, shape.a);
    gl_FragDepth = perspective.x + perspective.y / here;
}
