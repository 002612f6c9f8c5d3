#version 330 core
#include "key_light.glsl"

uniform sampler2D shadows;

in vec2 v_uv;
out vec4 colour;

void main() {
    float shadow = texture(shadows, v_uv).r;
#ifdef SHADOW_MAP
    shadow = 1.0 - (0.2 + 0.8 * key_light()) * (1.0 - 0.4 * shadow);
#endif
    colour = vec4(vec3(1.0 - shadow * (0.4 + 0.26 * shadow)), 1.0);  // as displayed, the light that is left
}
