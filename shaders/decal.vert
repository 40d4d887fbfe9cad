// A flat quad anywhere in space: a shadow, a mark, a letter, or the canvas for a bowl.

layout(location = 0) in vec3 a_centre;
layout(location = 1) in vec3 a_across;
layout(location = 2) in vec3 a_along;
layout(location = 3) in vec4 a_colour;
layout(location = 4) in vec4 a_detail; // For the fragment shader to read as it likes.

out vec2 v_corner;
out vec3 v_place;
flat out float v_half_length;
flat out vec4 v_colour;
flat out vec4 v_detail;

void main() {
    v_corner = quad_corner(gl_VertexID);
    v_place = a_centre + v_corner.x * a_across + v_corner.y * a_along;
    v_half_length = length(a_across);
    v_colour = a_colour;
    v_detail = a_detail;
    gl_Position = to_clip(v_place);
}
