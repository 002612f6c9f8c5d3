#version 330 core
#ifdef SHADOW_MAP
#include "frame.glsl"
#include "key_light.glsl"
#endif
uniform sampler2D shadows;

in vec2 v_uv;
out vec4 colour;

void main() {
    float shadow = texture(shadows, v_uv).r;
#ifdef SHADOW_MAP
    vec2 spot = (v_uv * 2.0 - 1.0) * shadow_area.z + shadow_area.xy;
    shadow = 0.3 * shadow + 0.6 * (1.0 - key_light_at(vec3(spot.x, 0.0, spot.y), vec3(0.0, 1.0, 0.0)));
#endif
    colour = vec4(0.0, 0.0, 0.0, shadow * (0.4 + 0.26 * shadow));  // as displayed, what floor.frag does to light
}
