/* A quad about the point nearest the target. */
uniform vec3 origin, u, v;
uniform vec2 middle;
uniform float reach, spacing, ruled, hairline;
void main() {
    offset = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    vec2 along = middle + reach * offset;
    vec3 point = origin + along.x * u + along.y * v;
    ruling = along / spacing;
    place = shadow_place(point + texel * light);
    surround = paper;
    pen = vec2(hairline, ruled);
    gl_Position = view * vec4(point, 1.0);
}
