#version 330 core
#include "display.glsl"
#include "glow.glsl"

in vec3 v_band, v_shape;
flat in vec3 v_core;
flat in vec4 v_halo;
out vec4 colour;

void main() {
    float dash = clamp(5.2 - 14.0 * abs(fract(v_band.x) - 0.5), 0.0, 1.0);
    vec2 shares = glow_at(abs(v_band.y), v_shape, v_halo.w) * (v_band.z * dash);
    colour = vec4(v_halo.rgb * shares.x + v_core * shares.y, 1.0);
}
