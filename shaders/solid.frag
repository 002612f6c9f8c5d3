#version 330 core
#include "frame.glsl"
#include "display.glsl"
#include "lighting.glsl"

in vec3 v_place;
in vec3 v_normal;
in vec2 v_opacity_fog;
flat in vec4 v_surface;  // colour, metal
flat in vec4 v_glow;     // own light
flat in vec4 v_detail;   // rim light
out vec4 colour;

const float NEARBY = 0.22;  // bodies stand right beside their lights, and at full strength would wash out

void main() {
    vec3 normal = normalize(v_normal);
    vec3 to_eye = normalize(eye.xyz - v_place);
    float grazing = 1.0 - clamp(dot(normal, to_eye), 0.0, 1.0);
    float rim = grazing * grazing * grazing * (0.65 + 0.35 * normal.y);
    vec3 light = shade(v_place, normal, to_eye, v_surface.rgb, v_surface.a, 1.0, NEARBY);
    light += v_detail.rgb * rim + v_glow.rgb;
    colour = vec4(mix(tone_map(light), background.rgb, v_opacity_fog.y), v_opacity_fog.x);
}
