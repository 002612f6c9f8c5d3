#version 330 core
// Three copies of the glare, each smaller and so wider than the last, smoothed into one.
uniform sampler2D picture, second_picture, third_picture;

noperspective in vec2 v_uv;
flat in vec4 v_steps;  // x: the share of each copy that comes from the smaller ones
out vec4 colour;

vec3 smoothed(sampler2D copy) {
    vec2 pixel = 1.0 / vec2(textureSize(copy, 0)), other = vec2(pixel.x, -pixel.y);
    return 0.25 * (texture(copy, v_uv + pixel) + texture(copy, v_uv - pixel)
                 + texture(copy, v_uv + other) + texture(copy, v_uv - other)).rgb;
}

void main() {
    vec3 wider = mix(smoothed(second_picture), smoothed(third_picture), v_steps.x);
    colour = vec4(mix(smoothed(picture), wider, v_steps.x), 1.0);
}
