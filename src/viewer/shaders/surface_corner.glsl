/* Sets all that surface_passed.glsl declares. */
void pass_corner(vec3 point, vec3 n) {
    place = shadow_place(point) - 0.5;
    toward = in_light_frame(eye - point);
    albedo = own_albedo();
    normal = normal_for(n);
    glow = paper;
    gl_Position = view * vec4(point, 1.0);
}
