/* The ray meets the bead above its triangle. Alpha says how many of the pixel's
 * four samples lie inside the outline. */
out vec4 pixel;
void main() {
    float r2 = dot(disk, disk) + 1e-9, r = sqrt(r2);
    vec2 slope = vec2(dot(disk, dFdx(disk)), dot(disk, dFdy(disk)));
    float inside = (r - r2) * inversesqrt(dot(slope, slope) + 1e-20);
    float cover = floor(4.0 * albedo.a * clamp(inside + 0.5, 0.0, 1.0) + 0.5) / 4.0;

    float height = sqrt(max(1.0 - r2, 0.1));
    vec4 n = unit_normal(normal + height * rise_normal);
    vec3 above = place + height * rise_place.xyz + 1.5 * texel_step * n.xyz;

    /* One tap, midway between two texels, sees clear dots as a half shade. */
    above.x = round(above.x * shadow_size) / shadow_size;
    float lit = textureLod(shadow_map, above, 0.0);
    pixel = vec4(shade(n, toward, halfway, albedo.rgb, glow, lit), cover);
    gl_FragDepth = gl_FragCoord.z + height * rise_place.w;
}
