// Oiled wood in a pool of light, with the shadow of the board.

uniform sampler2D u_texture;
uniform float u_lamp;
uniform vec3 u_dark;
uniform vec3 u_pale;
uniform vec3 u_distance;

in vec2 v_uv; // In half widths of the board, from its middle.

void main() {
    vec2 place = v_uv;
    float grain = texture(u_texture, place * vec2(0.13, 0.21)).r;
    float pool = u_lamp / (1.0 + 0.05 * dot(place, place));

    // The window throws a wide soft shadow to the right, and there is a narrow dark one all round the foot.
    vec2 behind = clamp((1.3 - abs(place - 0.2 * u_right.xz)) * 2.2, 0.0, 1.0);
    float foot = clamp01((1.07 - max(abs(place.x), abs(place.y))) * 14.0);
    float shadow = (1.0 - 0.5 * behind.x * behind.y) * (1.0 - 0.55 * foot * foot);

    o_colour = vec4(mix(u_distance, mix(u_dark, u_pale, grain), pool) * shadow, 1.0);
}
