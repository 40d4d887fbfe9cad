in vec4 v_colour;

void main() {
    o_colour = v_colour;
}
