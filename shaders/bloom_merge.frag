#version 330 core
// The picture with its bloom. They add up toward white, and never clip.
uniform sampler2D picture, second_picture;

noperspective in vec2 v_uv;
out vec4 colour;

void main() {
    vec3 bloom = texture(picture, v_uv).rgb;
    colour = vec4(bloom + texture(second_picture, v_uv).rgb * (1.0 - bloom), 1.0);
}
