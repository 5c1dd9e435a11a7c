/* A key light with shadows, a sky, a highlight and a pale rim. Powers are
 * products, since pow is dear where there is no graphics card.
 *
 * Directions are in the light's frame. A normal has a fourth part, which is
 * its y in the world. */
vec3 shade(vec4 n, vec3 v, vec3 halfway, vec3 albedo, vec3 glow, float lit) {
    float key = lit * max(n.z, 0.0);
    float facing = clamp(dot(n.xyz, v), 0.0, 1.0), rim = (1.0 - facing) * (1.0 - facing);
    float sky = 0.24 + 0.13 * n.w + 0.12 * facing;
    float g = max(dot(n.xyz, halfway), 0.0), g2 = g * g, g5 = g2 * g2 * g;
    float g10 = g5 * g5, g30 = g10 * g10 * g10;
    vec3 c = albedo * (sky + 0.78 * key);
    c += key * (0.50 * g30 * g30 * g30 + 0.05 * g10);
    return sqrt(c + 0.07 * rim * rim * glow);
}

vec4 normal_for(vec3 n) {
    return vec4(in_light_frame(n), n.y);
}

vec4 unit_normal(vec4 n) {
    return n * inversesqrt(dot(n.xyz, n.xyz));
}

vec3 halfway_to_light(vec3 v) {
    return normalize(v + vec3(0, 0, 1));
}

/* A surface takes two taps of the shadow map, a little above itself. */
vec3 shade_surface(vec3 place, vec4 normal, vec3 toward, vec3 albedo, vec3 glow) {
    const vec3 apart = vec3(0.5, 0, 0) * texel_step;
    vec4 n = unit_normal(normal);
    vec3 v = normalize(toward), above = place + 2.5 * texel_step * n.xyz;
    float lit = textureLod(shadow_map, above + apart, 0.0) +
                textureLod(shadow_map, above - apart, 0.0);
    return shade(n, v, halfway_to_light(v), albedo, glow, lit / 2.0);
}
