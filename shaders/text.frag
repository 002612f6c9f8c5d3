#version 330 core
uniform sampler2D atlas;

noperspective in vec2 v_uv;
noperspective in vec4 v_ink;
out vec4 colour;

void main() {
    colour = vec4(v_ink.rgb, 1.0) * (v_ink.a * texture(atlas, v_uv).r);
}
