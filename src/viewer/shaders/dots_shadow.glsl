/* The dots' shadow. Clear ones fill only every other texel. A shader that
 * takes two taps, one texel apart, sees that as an even half shade. */
void main() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    float depth = texelFetch(depths, at >> 1, 0).r;
    gl_FragDepth = min(((at.x ^ at.y) & 1) == 0 && depth < 0.0 ? 1.0 : abs(depth), 1.0);
}
