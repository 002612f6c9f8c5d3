#version 330 core
#include "frame.glsl"

in vec2 corner;
in vec4 centre;  // w: radius
in vec4 shade;   // darkness

out vec2 v_spot;
flat out float v_darkness;

void main() {
    v_spot = corner * 2.0 - 1.0;
    v_darkness = shade.x * (1.0 - fog_at(centre.xyz));
    vec3 place = centre.xyz + vec3(v_spot.x, 0.0, v_spot.y) * centre.w;
    gl_Position = view_projection * vec4(place + normalize(eye.xyz - place) * 0.25, 1.0);  // clear of bumps
}
