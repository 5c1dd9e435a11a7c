/* What is seen through clear dots, and mirrored in them. */
uniform sampler2D picture, picture_depths;

/* How far from the eye the solid at this pixel is. */
float solid_at(ivec2 at) {
    return perspective.y / (texelFetch(picture_depths, at, 0).r - perspective.x);
}

/* A dim room with a bright window overhead, which gives edges their contrast. */
vec3 room(vec3 r, vec3 tint) {
    vec3 ground = 0.55 * tint * tint * (0.6 + surround);
    ground += tint * max(0.8 - surround.g, 0.0);
    return mix(ground, 0.7 + 0.35 * tint, smoothstep(0.25, 0.8, dot(r, up)));
}

/* `tint` is the color that 18 radii of the liquid leave of white light. */
vec3 water(vec3 n, vec3 v, float here, float thickness, vec3 tint, vec3 body) {
    ivec2 at = ivec2(gl_FragCoord.xy);
    float room_behind = max(solid_at(at) - here, 0.0);
    thickness = min(thickness, room_behind);

    /* Snell's law, for an index of 1.33. The ray goes on a little after it has
     * left the liquid, and must not land on a solid in front. */
    float path = min(thickness + 14.0 * dot_radius, room_behind);
    vec2 bend = (refract(-v, n, 0.75) + v).xy * (path * lens_focal / here);
    bend *= bend_limit / (bend_limit + length(bend));
    ivec2 bent = clamp(at + ivec2(bend), ivec2(0), ivec2(last_pixel));
    vec3 behind = texelFetch(picture, solid_at(bent) < here ? at : bent, 0).rgb;

    /* Beer's law, with a little light scattered back, and more in the dark. */
    float facing = clamp(dot(n, v), 0.0, 1.0), radii = thickness / dot_radius;
    vec3 c = behind * pow(0.02 + 0.98 * tint, vec3(0.08 + radii / 18.0));
    c = mix(body, c, (0.6 + 0.4 * surround.g) * exp(-radii / 40.0));

    /* Fresnel's law, made stronger to stand for reflections inside as well. */
    float edge = 1.0 - facing;
    return mix(c, room(reflect(-v, n), tint), min(0.04 + 1.5 * edge * edge, 0.85));
}
