// Dark cloth in a pool of warm light, with the shadow of the board.

uniform vec4 u_table; // The table's height, 1 / the board's half width, and how bright the lamp is.

in vec3 v_ray;

void main() {
    vec2 place = (u_eye.xz + v_ray.xz * ((u_table.x - u_eye.y) / min(v_ray.y, -1e-3))) * u_table.y;

    vec2 from_lamp = place - vec2(-0.25, -0.9);
    float pool = 1.0 / (1.0 + 0.085 * dot(from_lamp, from_lamp));

    vec2 beside = abs(place) - 1.0;
    float contact = clamp01(1.0 - max(beside.x, beside.y) * 16.0);
    vec2 behind = clamp((1.2 - abs(place - vec2(0.09, 0.07))) * 3.4, 0.0, 1.0);
    float shadow = behind.x * behind.y;
    float light = pool * (1.0 - 0.62 * shadow * shadow * (3.0 - 2.0 * shadow)) * (1.0 - 0.6 * contact * contact);

    // A grain of about one level hides the steps of so dark a gradient.
    float grain = fract(52.9829 * fract(dot(gl_FragCoord.xy, vec2(0.0671106, 0.00583715)))) - 0.5;
    o_colour = vec4(vec3(0.052, 0.050, 0.052) + vec3(0.265, 0.205, 0.150) * light * u_table.z + grain * 0.007, 1.0);
}
