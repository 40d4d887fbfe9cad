// What is left behind a group under inspection: a glow of the table's colour, against which slate and shell both show.

uniform vec3 u_pale;
uniform vec3 u_distance;
uniform float u_opacity;

in vec2 v_clip;

void main() {
    float glow = 1.0 / (1.0 + 1.3 * dot(v_clip, v_clip));
    // A grain of about one level hides the steps of so soft a gradient.
    float grain = fract(52.9829 * fract(dot(gl_FragCoord.xy, vec2(0.0671106, 0.00583715)))) - 0.5;
    o_colour = vec4(mix(u_distance, u_pale, glow) + grain * 0.006, 1.0) * u_opacity;
}
