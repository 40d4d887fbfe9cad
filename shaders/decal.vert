// A flat quad anywhere in space: a shadow, a pool of light, a mark or a letter.

layout(location = 0) in vec3 a_centre;
layout(location = 1) in vec3 a_across;
layout(location = 2) in vec3 a_along;
layout(location = 3) in vec4 a_colour;
layout(location = 4) in vec4 a_detail; // For the fragment shader to read as it likes.

out vec2 v_corner;
out vec4 v_colour;
out vec4 v_detail;

void main() {
    v_corner = quad_corner(gl_VertexID);
    v_colour = a_colour;
    v_detail = a_detail;
    gl_Position = to_clip(a_centre + v_corner.x * a_across + v_corner.y * a_along);
    gl_Position /= abs(gl_Position.w); // It is too small to need perspective within itself.
}
