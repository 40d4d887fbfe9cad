// One triangle over the whole view.

out vec2 v_clip;

void main() {
    v_clip = 2.0 * quad_corner(gl_VertexID) + 1.0;
    gl_Position = vec4(v_clip, 0.0, 1.0);
}
