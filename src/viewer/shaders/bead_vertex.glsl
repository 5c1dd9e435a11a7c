/* A small sphere or ellipsoid is one triangle around its outline. In the space
 * where it is a unit ball, the viewer lies along `e`, and the outline is the
 * unit circle in the plane of `u` and `v`. */
void main() {
    vec3 squares = squared_axes(), way = toward_viewer(origin);
    vec3 e = normalize(way * axes / squares);
    vec3 u = normalize(vec3(-e.y, e.x, 0.0) + vec3(1e-6, 0, 0)), v = cross(e, u);

    /* The triangle is half a pixel wider, to leave room for a soft edge. */
    vec2 pixels = focal / distance(eye, origin) *
                  vec2(length(cross(axes * u, way)), length(cross(axes * v, way)));
    disk = position.xy * (focal > 0.0 ? 1.0 + 0.45 / max(pixels, 0.1) : vec2(1));

    vec3 corner = disk.x * u + disk.y * v, point = origin + axes * corner;
    vec4 middle = view * vec4(origin, 1.0), rise = view * vec4(axes * e, 0.0);
    float deeper = 0.5 * (rise.z - middle.z / middle.w * rise.w) / (middle.w + rise.w);
    place = shadow_place(point);
    normal = normal_for(axes * (corner / squares));
    rise_place = vec4(shadow_move(axes * e), deeper);
    rise_normal = normal_for(axes * (e / squares));
    toward = in_light_frame(way);
    halfway = halfway_to_light(toward);
    glow = paper;
    albedo = vec4(own_albedo(), min(1.6 * min(pixels.x, pixels.y), 1.0));
    gl_Position = view * vec4(point, 1.0);
}
