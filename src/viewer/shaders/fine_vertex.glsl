/* A triangle of a few pixels is lit at its corners. */
centroid out vec3 lit;
void main() {
    lit = shade_surface(shadow_place(position), normal_for(direction),
                        in_light_frame(eye - position), own_albedo(), paper);
    gl_Position = view * vec4(position, 1.0);
}
