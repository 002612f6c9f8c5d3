#version 330 core
#include "relay_in.glsl"
#include "display.glsl"
#include "lighting.glsl"
#include "key_light.glsl"

in vec3 v_place;
in vec3 v_normal;
in vec2 v_opacity_fog;
flat in vec4 v_surface;  // colour, metal
flat in vec4 v_glow;     // own light
flat in vec4 v_detail;   // rim light
out vec4 colour;

void main() {
    vec3 normal = normalize(v_normal);
    float lit = 0.35 + 0.65 * key_light();  // a body in its own shadow must still be read
    vec3 light = shade_solid(v_place, normal, v_surface, v_glow.rgb, v_detail.rgb, lit);
    colour = vec4(mix(tone_map(light), background.rgb, v_opacity_fog.y), v_opacity_fog.x);
}
