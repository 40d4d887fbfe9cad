// A face of the board. The vertex colour is the light that falls on it.

uniform sampler2D u_texture;

in vec3 v_place;
in vec2 v_uv;
in vec4 v_colour;

void main() {
    vec3 wood = texture(u_texture, v_uv).rgb;
    float lamp = 1.04 - 0.13 * dot(v_place.xz, v_place.xz) / (2.0 * (u_grid.x + 1.2) * (u_grid.x + 1.2));
    vec3 inked = mix(wood * lamp, vec3(0.17, 0.11, 0.06), 0.86 * grid(v_place.xz));
    o_colour = vec4(inked, 1.0) * v_colour;
}
