/* What the vertex shader of each kind of shape is given. */
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 direction;
layout(location = 2) in uint color;
layout(location = 3) in mat3 axes;
layout(location = 6) in vec3 origin;

/* Colors are lit at gamma 2. */
vec3 own_albedo() {
    vec3 c = vec3(uvec3(color >> 16, color >> 8, color) & 255u) / 255.0;
    return c * c;
}

/* The axes are at right angles, so dividing by these gives the inverse
 * transpose that normals need. */
vec3 squared_axes() {
    return vec3(dot(axes[0], axes[0]), dot(axes[1], axes[1]),
                dot(axes[2], axes[2]));
}

/* The light's view has no perspective, which the focal length 0 marks. */
vec3 toward_viewer(vec3 p) {
    return focal > 0.0 ? normalize(eye - p) : light;
}
