// The top of floor 2: clear, with the room mirrored in it, light in its edges, and an etched grid.

uniform vec4 u_ink; // The colour of the lines, and their strength.

in vec3 v_place;
in vec2 v_uv;
in vec4 v_colour;

void main() {
    // The room is dark but for a window of two panes, which slides over the glass as the eye moves.
    float across = dot(v_place.xz, u_right.xz) / u_grid.x + 0.8 * (v_uv.y - 0.5) + 0.35 * u_right.z;
    float window = clamp01(2.6 - 7.0 * abs(across + 0.62)) + 0.7 * clamp01(1.9 - 22.0 * abs(across + 0.08));
    float grazing = 1.0 + u_forward.y;
    float mirrored = (0.02 + 0.13 * grazing) * (0.03 + window * (1.1 - v_uv.y * 0.8));

    // Light that enters at the edges makes them glow.
    vec2 from_middle = abs(2.0 * v_uv - 1.0);
    float edge = clamp01((max(from_middle.x, from_middle.y) - 0.86) * 7.2);
    edge *= edge;

    // More light than cover, so that what lies behind stays bright and only turns a little towards green.
    vec4 glass = vec4(0.005, 0.022, 0.026, 0.02) + vec4(0.12, 0.27, 0.26, 0.24) * edge * edge + vec4(0.85, 0.95, 1.0, 0.7) * mirrored;
    o_colour = mix(glass, vec4(u_ink.rgb, 1.0), u_ink.a * grid(v_place.xz)) * v_colour;
}
