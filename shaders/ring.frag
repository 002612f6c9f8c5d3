#version 330 core
#include "display.glsl"
#include "glow.glsl"

in vec3 v_band;
flat in vec3 v_core, v_halo, v_shape;
out vec4 colour;

void main() {
    float dash = clamp(5.2 - 14.0 * abs(fract(v_band.x) - 0.5), 0.0, 1.0);
    float pixel = fwidth(v_band.y) * 1.25 + 1e-5;
    colour = vec4(glow_at(v_band.y, v_shape, pixel, v_core, v_halo) * (v_band.z * dash), 1.0);
}
