// Whose each part of a floor is.

uniform sampler2D u_texture;

in vec2 v_corner;
flat in vec4 v_colour;

void main() {
    o_colour = v_colour * texture(u_texture, 0.5 * v_corner + 0.5);
}
