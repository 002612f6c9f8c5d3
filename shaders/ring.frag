#version 330 core
#include "display.glsl"
#include "glow.glsl"

in vec3 v_band;
flat in vec3 v_tint;
flat in vec4 v_shape;  // core, halo, dashes
out vec4 colour;

void main() {
    float along = v_band.x * v_shape.z;
    float dash = v_shape.z > 0.0 ? line_cover(fract(along) - 0.5, 0.33, fwidth(along) + 0.04) : 1.0;
    float pixel = length(vec2(dFdx(v_band.y), dFdy(v_band.y))) * 1.3 + 1e-5;
    colour = vec4(glow_at(v_band.y, v_shape.x, v_shape.y, pixel, v_tint) * v_band.z * dash, 1.0);
}
