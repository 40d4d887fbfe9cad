// Stands before every shader. Colours are sRGB with premultiplied alpha, as the window has them.
//
// No varying is `flat`, which is reported to be very slow on iOS, and no array is constructed, which Mali drivers are
// reported to refuse.

uniform vec3 u_eye;
uniform vec3 u_right;
uniform vec3 u_up;
uniform vec3 u_forward;
uniform vec4 u_lens; // xy scales a tangent to clip space, and zw shifts it.

vec4 to_clip(vec3 place) {
    vec3 offset = place - u_eye;
    float depth = dot(offset, u_forward);
    return vec4(vec2(dot(offset, u_right), dot(offset, u_up)) * u_lens.xy + u_lens.zw * depth, 0.0, depth);
}

float clamp01(float x) {
    return clamp(x, 0.0, 1.0);
}

// The corner of an instanced quad, from (-1, -1) to (1, 1).
vec2 quad_corner(int vertex) {
    return vec2(vertex & 1, vertex >> 1) * 2.0 - 1.0;
}
