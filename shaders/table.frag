// Oiled planks in a pool of light, with the shadow of the board.

uniform sampler2D u_texture;
uniform float u_lamp;
uniform vec3 u_dark;
uniform vec3 u_pale;
uniform vec3 u_distance;

in vec2 v_uv; // In half widths of the board, from its middle.

void main() {
    vec2 place = v_uv;
    float grain = texture(u_texture, place * vec2(0.17, 0.29) + vec2(0.3, 0.08)).r;

    vec2 from_lamp = (place - vec2(-0.2, -1.3)) * vec2(1.0, 0.55);
    float pool = u_lamp / (1.0 + 0.21 * dot(from_lamp, from_lamp));

    vec2 behind = clamp((1.2 - abs(place - vec2(0.09, 0.07))) * 3.4, 0.0, 1.0);
    float shadow = 1.0 - 0.6 * behind.x * behind.y * min(behind.x, behind.y);

    o_colour = vec4(mix(u_distance, mix(u_dark, u_pale, grain), pool) * shadow, 1.0);
}
