// The top of floor 2: a faint frost, the room mirrored in it, and an etched grid.

uniform float u_lines;
in vec3 v_place;
in vec2 v_uv;
in vec4 v_colour;

void main() {
    vec3 ray = normalize(v_place - u_eye);
    float grazing = 1.0 + ray.y;
    float fresnel = 0.05 + 0.62 * grazing * grazing * grazing;

    // The room is dark but for a window of two panes, which slides over the glass as the eye moves.
    float across = dot(ray, u_right) * 9.0 + 0.55 * (v_uv.x - v_uv.y) + 1.3 * (ray.y - u_forward.y) * 6.0;
    float window = 1.0 - smoothstep(0.0, 0.42, abs(across + 0.52)) + 0.55 * (1.0 - smoothstep(0.02, 0.13, abs(across - 0.12)));
    float mirrored = fresnel * (0.42 + 0.62 * window);

    // Light that enters at the edges makes them glow.
    vec2 from_middle = abs(2.0 * v_uv - 1.0);
    float edge = clamp01((max(from_middle.x, from_middle.y) - 0.9) * 10.0);

    vec4 glass = vec4(0.44, 0.68, 0.72, 1.0) * (0.15 + 0.13 * edge * edge);
    glass += (vec4(0.84, 0.93, 0.97, 1.0) - glass) * mirrored;
    glass += (vec4(0.88, 0.97, 1.0, 1.0) - glass) * 0.7 * u_lines * grid(v_place.xz);
    o_colour = glass * v_colour;
}
