/* A thin rod is a ribbon that faces the viewer, with normals that bend across
 * it. It lies at the front of the rod, but for the light at the back. */
void main() {
    vec3 core = origin + (0.5 + 0.5 * position.y) * axes[2];
    vec3 side = normalize(cross(axes[2], toward_viewer(core)) + 1e-5 * axes[0]);
    vec3 front = normalize(cross(side, axes[2]));
    float radius = length(axes[0]), lift = focal > 0.0 ? 0.7 : -0.7;
    pass_corner(core + radius * (0.96 * position.x * side + lift * front),
                position.x * side + 0.75 * front);
}
