// The detail is the letter's rectangle in the atlas.

uniform sampler2D u_texture;

in vec2 v_corner;
in vec4 v_colour;
in vec4 v_detail;

void main() {
    vec2 uv = mix(v_detail.xy, v_detail.zw, vec2(0.5, -0.5) * v_corner + 0.5);
    o_colour = v_colour * texture(u_texture, uv).r;
}
