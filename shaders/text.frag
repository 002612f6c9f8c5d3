#version 330 core
uniform sampler2D atlas;

in vec2 v_uv;
in vec4 v_ink;
out vec4 colour;

void main() {
    colour = vec4(v_ink.rgb, v_ink.a * texture(atlas, v_uv).r);
}
