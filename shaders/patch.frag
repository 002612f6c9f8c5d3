#version 330 core
uniform sampler2D shadows;

in vec2 v_uv;
out vec4 colour;

void main() {
    float shadow = texture(shadows, v_uv).r;
    colour = vec4(0.0, 0.0, 0.0, shadow * (0.4 + 0.26 * shadow));  // as displayed, what floor.frag does to light
}
