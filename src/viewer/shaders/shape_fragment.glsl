/* A surface is lit on whichever side shows. */
out vec4 pixel;
void main() {
    vec4 n = gl_FrontFacing ? normal : -normal;
    pixel = vec4(shade_surface(place + 0.5, n, toward, albedo, glow), 1.0);
}
