/* A patch of the surface, as a quad. */
layout(location = 0) in vec4 bounds;
uniform mat3 frame;
uniform vec2 size; /* of the picture, in pixels */
uniform float zoom, middle, radius, most_bend;
void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    own = mix(bounds.xy, bounds.zw, corner);
    uv = own / floor((size + zoom - 0.5) / zoom);
    ray = (zoom * own - 0.5 * size) / focal;
    gl_Position = vec4(2.0 * zoom * own / size - 1.0, 0.0, 1.0);

    lamp = light * frame;
    up = vec3(0, 1, 0) * frame;
    surround = paper;
    map_x = shadow_move(frame[0]);
    map_y = shadow_move(frame[1]);
    map_z = shadow_move(frame[2]);
    map_eye = shadow_place(eye);
    perspective = 0.5 * vec2(1.0 - (view * vec4(frame[2], 0.0)).z, (view * vec4(eye, 1.0)).z);
    last_pixel = size - 1.0;
    unit = middle;
    dot_radius = radius;
    lift = radius + 3.0 * texel;
    lens_focal = focal;
    bend_limit = most_bend;
}
