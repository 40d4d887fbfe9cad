// One triangle over the whole view. Each pixel finds its own place on the table.

out vec3 v_ray;
out vec2 v_clip;

void main() {
    vec2 clip = 2.0 * quad_corner(gl_VertexID) + 1.0;
    vec2 tangent = (clip - u_lens.zw) / u_lens.xy;
    v_ray = u_forward + tangent.x * u_right + tangent.y * u_up;
    v_clip = clip;
    gl_Position = vec4(clip, 0.0, 1.0);
}
