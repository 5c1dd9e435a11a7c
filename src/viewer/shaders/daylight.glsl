/* How much of the light reaches a place: four taps of the shadow map. */
float daylight(vec3 place) {
    vec3 a = vec3(1.35, 0.6, 0) * texel_step;
    vec3 b = vec3(-a.y, a.x, 0.0);
    return 0.25 * (texture(shadow_map, place + a) +
                   texture(shadow_map, place - a) +
                   texture(shadow_map, place + b) +
                   texture(shadow_map, place - b));
}
