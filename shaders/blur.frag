#version 330 core
// Four filtered reads around the pixel. A few passes with growing steps come close to a Gaussian.
uniform sampler2D picture;

noperspective in vec2 v_uv;
flat in vec4 v_steps;
out vec4 colour;

void main() {
    colour = 0.25 * (texture(picture, v_uv + v_steps.xy) + texture(picture, v_uv - v_steps.xy)
                   + texture(picture, v_uv + v_steps.zw) + texture(picture, v_uv - v_steps.zw));
}
