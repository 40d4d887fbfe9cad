// A soft round patch. The detail is how steeply its edge falls.

in vec2 v_corner;
flat in vec4 v_colour;
flat in vec4 v_detail;

void main() {
    float depth = clamp01((1.0 - dot(v_corner, v_corner)) * v_detail.x);
    o_colour = v_colour * (depth * depth);
}
