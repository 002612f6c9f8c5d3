#version 330 core
// From the horizon to the top of the picture, behind everything.
#include "frame.glsl"

in vec2 corner;
in vec4 zenith;

out vec3 v_colour;

void main() {
    vec3 ahead = vec3(view_projection[0].w, 0.0, view_projection[2].w);
    vec4 far = view_projection * vec4(ahead, 0.0);
    float horizon = min(far.y / max(far.w, 1e-4), 1.0);
    v_colour = mix(background.rgb, zenith.rgb, corner.y * min(1.0 - horizon, 1.0));
    gl_Position = vec4(corner.x * 2.0 - 1.0, mix(horizon, 1.0, corner.y), 1.0, 1.0);
}
