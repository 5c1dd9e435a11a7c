/* A pool of light that fades into the paper, so that no edge shows. */
out vec4 pixel;
void main() {
    vec2 width = pen.x * fwidth(ruling);
    vec2 gap = abs(fract(ruling + 0.5) - 0.5) / width;
    float line = 1.0 - min(min(gap.x, gap.y), 1.0);
    line *= pen.y * clamp(1.0 - 6.0 * max(width.x, width.y), 0.0, 1.0);
    float shade = 1.0 - daylight(place);
    float dark = 1.0 - smoothstep(0.3, 0.6, dot(surround, vec3(0.3, 0.55, 0.15)));
    vec3 c = min(surround + mix(vec3(0.11, 0.092, 0.067), vec3(0.09), dark), 1.0);
    c += line * mix(-c * vec3(0.10, 0.085, 0.06), vec3(0.07), dark);
    c *= 1.0 - shade * mix(vec3(0.17, 0.15, 0.115), vec3(0.4), dark);
    pixel = vec4(mix(c, surround, smoothstep(0.1, 1.0, length(offset))), 1.0);
}
