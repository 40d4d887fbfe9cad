// The texture has the four kinds of stone side by side, as stone_tracer.cpp sees them from this height.

uniform sampler2D u_texture;

in vec2 v_disc;
in vec3 v_finish;

void main() {
    vec3 colour = texture(u_texture, (0.47 * v_disc + vec2(v_finish.x + 0.5, 0.5)) * vec2(0.25, 1.0)).rgb;
    o_colour = vec4(colour * v_finish.z, 1.0) * (v_finish.y * inside(dot(v_disc, v_disc) - 1.0));
}
