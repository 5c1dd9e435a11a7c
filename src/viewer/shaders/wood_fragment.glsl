/* A backdrop of oak planks. Their grain is noise that is stretched along
 * them, and it fades before it is finer than a pixel. */
out vec4 pixel;
float hash(float n) { return fract(n * fract(n * 0.3183) * 17.13); }
float noise(float x) {
    return mix(hash(floor(x)), hash(floor(x) + 1.0), fract(x));
}
void main() {
    float width = fwidth(ruling.x), across = mod(ruling.x, 64.0);
    float tone = hash(floor(across) + 7.0);
    float wave = 0.05 * noise(mod(0.6 * ruling.y, 64.0) + 40.0 * tone);
    float grain = noise(19.0 * (across + wave)) - 0.5;
    float gap = abs(fract(across + 0.5) - 0.5) / width;
    vec3 c = mix(vec3(0.62, 0.46, 0.32), vec3(0.69, 0.53, 0.37), tone);
    c *= 1.0 + 0.08 * grain * clamp(1.5 - 30.0 * width, 0.0, 1.0);
    c *= 0.78 + 0.22 * min(gap / 1.2, 1.0);
    c *= mix(vec3(0.62, 0.60, 0.60), vec3(1), daylight(place));
    pixel = vec4(mix(c, surround, smoothstep(0.6, 1.0, length(offset))), 1.0);
}
