// The top of floor 2: clear, with the room mirrored in it, and an etched grid.

uniform vec4 u_ink; // The colour of the lines, and their strength.

in vec3 v_place;
in vec4 v_colour;

void main() {
    // The room is brighter towards its window, which is on the viewer's left.
    float towards_window = clamp01(0.55 - 0.4 * dot(v_place.xz, u_right.xz + 0.6 * u_right.zx * vec2(-1.0, 1.0)) / u_grid.x);
    float grazing = 1.0 + u_forward.y;
    float mirrored = (0.012 + 0.17 * grazing) * (0.45 + towards_window * towards_window);

    // More light than cover, so that what lies behind stays bright and only turns a little towards green.
    vec4 glass = vec4(0.0, 0.018, 0.018, 0.035) + vec4(0.86, 0.92, 0.95, 0.95) * mirrored;
    o_colour = mix(glass, vec4(u_ink.rgb, 1.0), u_ink.a * grid(v_place.xz)) * v_colour;
}
