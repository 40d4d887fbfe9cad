// With bare.frag, the baseline that --bench-frames measures against.

out vec2 v_uv;

void main() {
    v_uv = 0.5 * quad_corner(gl_VertexID) + 0.5;
    gl_Position = vec4(quad_corner(gl_VertexID), 0.0, 1.0);
}
