// A face of the board. The vertex colour is the light that falls on it.

uniform sampler2D u_texture;

in vec3 v_place;
in vec2 v_uv;
in vec4 v_colour;

void main() {
    vec3 wood = texture(u_texture, v_uv).rgb;
    o_colour = vec4(mix(wood, vec3(0.13, 0.09, 0.055), 0.9 * grid(v_place.xz)), 1.0) * v_colour;
}
