#version 330 core
// A surface whose colour was worked out at its vertices.
in vec4 v_colour;
out vec4 colour;

void main() {
    colour = v_colour;
}
