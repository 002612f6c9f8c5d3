#version 330 core
#include "display.glsl"
#include "glow.glsl"

in vec2 v_spot;
in float v_pixels;
flat in vec3 v_core;
flat in vec4 v_halo, v_span;
out vec4 colour;

void main() {
    float along = clamp(v_spot.x, 0.0, v_span.x);
    float taper = v_span.y + along * v_span.z;
    float away = length(v_spot - vec2(along, 0.0));
    vec2 shares = glow_at(away, core_shape(v_span.w * taper * v_pixels, v_pixels), v_halo.w) * taper;
    colour = vec4(v_halo.rgb * shares.x + v_core * shares.y, 1.0);
}
