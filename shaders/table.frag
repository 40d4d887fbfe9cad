// Oiled planks in a pool of light, with the shadow of the board.

uniform sampler2D u_texture;
uniform vec3 u_table; // The table's height, 1 / the board's half width, and how bright the lamp is.
uniform vec3 u_dark;
uniform vec3 u_pale;
uniform vec3 u_distance;

in vec3 v_ray;

void main() {
    vec2 place = (u_eye.xz + v_ray.xz * ((u_table.x - u_eye.y) / min(v_ray.y, -1e-3))) * u_table.y;
    float grain = texture(u_texture, place * vec2(0.17, 0.29) + vec2(0.3, 0.08)).r;

    vec2 from_lamp = (place - vec2(-0.2, -1.3)) * vec2(1.0, 0.55);
    float pool = u_table.z / (1.0 + 0.21 * dot(from_lamp, from_lamp));

    vec2 beside = abs(place) - 1.0;
    float contact = clamp01(1.0 - max(beside.x, beside.y) * 16.0);
    vec2 behind = clamp((1.2 - abs(place - vec2(0.09, 0.07))) * 3.4, 0.0, 1.0);
    float shadow = 1.0 - 0.4 * behind.x * behind.y * (behind.x + behind.y) * 0.5 - 0.3 * contact * contact;

    o_colour = vec4(mix(u_distance, mix(u_dark, u_pale, grain), pool) * shadow, 1.0);
}
