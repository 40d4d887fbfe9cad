// A soft round patch. The detail is how steeply its edge falls, and the square of the radius of a hole in it.

in vec2 v_corner;
in vec4 v_colour;
in vec4 v_detail;

void main() {
    float out_from_middle = dot(v_corner, v_corner);
    float depth = clamp01((1.0 - out_from_middle) * v_detail.x);
    o_colour = v_colour * (depth * depth * clamp01(8.0 * (out_from_middle - v_detail.y) + 1.0));
}
