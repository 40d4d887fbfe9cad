// Polygons, each with a fringe one pixel wide that fades to nothing.

layout(location = 0) in vec3 a_place;
layout(location = 1) in vec2 a_nudge; // In clip units at a depth of one.
layout(location = 2) in vec2 a_uv;
layout(location = 3) in vec4 a_colour;

out vec3 v_place;
out vec2 v_uv;
out vec4 v_colour;

void main() {
    v_place = a_place;
    v_uv = a_uv;
    v_colour = a_colour;
    gl_Position = to_clip(a_place);
    gl_Position.xy += a_nudge * gl_Position.w;
}
