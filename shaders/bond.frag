// The neck that joins two stones, as a strip that is turned to the eye and shaded as if it were round.
// The detail is its waist, how far its side faces the lamp, and its opacity at each end.

in vec2 v_corner;
flat in float v_half_length;
flat in vec4 v_colour;
flat in vec4 v_detail;

void main() {
    float across = v_corner.y / (0.88 * mix(v_detail.x, 1.0, v_corner.x * v_corner.x));
    float light = 0.66 + 0.3 * (1.0 - across * across) + 0.14 * across * v_detail.y;
    float opacity = clamp01(mix(v_detail.z, v_detail.w, 0.5 + 0.5 * v_corner.x)) * inside(abs(across) - 1.0);
    opacity *= clamp01((1.0 - abs(v_corner.x)) * v_half_length * 14.0); // It melts into the stones.
    o_colour = v_colour * vec4(vec3(light), 1.0) * opacity;
}
