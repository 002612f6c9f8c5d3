#version 330 core
// A glowing capsule that faces the eye. With both ends together it is an orb.
#include "frame.glsl"
#include "display.glsl"
#include "glow.glsl"

in vec2 corner;
in vec4 tail;   // w: the core's radius
in vec4 head;   // w: the halo's radius
in vec4 tint;   // w: how far it gives way to a clearing
in vec4 style;  // how much the tail fades; how far to move toward the eye

// These lengths are shares of the halo's radius.
out vec2 v_spot;
out float v_pixels;    // to one of those
flat out vec3 v_core;
flat out vec4 v_halo;  // w: its shoulder
flat out vec4 v_span;  // its length, the strength at its tail, how fast that grows, and the core's radius

void main() {
    vec3 middle = (tail.xyz + head.xyz) * 0.5;
    vec3 to_eye = normalize(eye.xyz - middle);
    vec3 span = head.xyz - tail.xyz;
    span -= to_eye * dot(span, to_eye);
    float seen = length(span);
    vec3 along = seen > 1e-4 ? span / seen : normalize(cross(vec3(0.0, 1.0, 1e-3), to_eye));
    vec3 side = cross(along, to_eye);

    float halo = max(head.w * HALO_DRAWN, 1e-5);
    vec2 outward = corner * 2.0 - 1.0;
    vec3 place = mix(tail.xyz, head.xyz, corner.x) + (along * outward.x + side * outward.y) * halo;
    v_spot = vec2(corner.x * seen / halo, 0.0) + outward;
    float opacity = mix(1.0, clearance(middle), tint.w) * (1.0 - fog_at(middle));
    v_core = core_colour(tint.rgb) * opacity;
    v_halo = vec4(halo_colour(tint.rgb) * opacity, shoulder_of(tint.rgb));
    v_span = vec4(seen / halo, 1.0 - style.x, style.x * halo / max(seen, 1e-4), tail.w / halo);

    vec2 side_step = on_screen(view_projection * vec4(place, 1.0), side);
    v_pixels = halo * dot(side_step, side_step) / (1.15 * (abs(side_step.x) + abs(side_step.y)) + 1e-4);
    gl_Position = view_projection * vec4(place + normalize(eye.xyz - place) * style.y, 1.0);
}
