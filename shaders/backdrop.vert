#version 330 core
// Fills whatever the solids left, with a ray for each pixel.
#include "frame.glsl"

in vec2 corner;
in vec4 tint, spacing;

out vec3 v_ray;
flat out vec4 v_tint, v_spacing;

void main() {
    vec2 clip = corner * 2.0 - 1.0;
    vec4 ahead = inverse(view_projection) * vec4(clip, 0.0, 1.0);
    v_ray = ahead.xyz / ahead.w - eye.xyz;
    v_tint = tint;
    v_spacing = spacing;
    gl_Position = vec4(clip, 1.0, 1.0);
}
