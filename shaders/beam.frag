#version 330 core
#include "display.glsl"
#include "glow.glsl"

in vec2 v_spot;
flat in vec4 v_tint;
flat in vec4 v_shape;  // core, halo, length, how much the tail fades
out vec4 colour;

void main() {
    float along = clamp(v_spot.x, 0.0, v_shape.z);
    float taper = mix(1.0, along / max(v_shape.z, 1e-4), v_shape.w);
    float pixel = length(vec2(dFdx(v_spot.y), dFdy(v_spot.y))) * 1.3 + 1e-5;
    vec3 light = glow_at(length(v_spot - vec2(along, 0.0)), v_shape.x * taper, v_shape.y, pixel, v_tint.rgb);
    colour = vec4(light * v_tint.w * taper, 1.0);
}
