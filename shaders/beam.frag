#version 330 core
#include "display.glsl"
#include "glow.glsl"

in vec2 v_spot;
flat in vec3 v_core, v_halo, v_shape, v_span;
out vec4 colour;

void main() {
    float along = clamp(v_spot.x, 0.0, v_span.x);
    float taper = v_span.y + along * v_span.z;
    float pixel = fwidth(v_spot.y) * 1.15 + 1e-5;
    vec3 shape = v_shape * vec3(taper, 1.0, 1.0);
    colour = vec4(glow_at(length(v_spot - vec2(along, 0.0)), shape, pixel, v_core, v_halo) * taper, 1.0);
}
