#version 330 core
in vec2 v_spot;
flat in float v_darkness;
out vec4 colour;

void main() {
    float inside = max(1.0 - dot(v_spot, v_spot), 0.0);
    colour = vec4(0.0, 0.0, 0.02, v_darkness * inside * inside * (3.0 - 2.0 * inside));
}
