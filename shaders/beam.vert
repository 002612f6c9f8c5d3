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

out vec2 v_spot;
flat out vec3 v_core, v_halo, v_shape;
flat out vec3 v_span;  // its length, the strength at its tail, and how fast that grows

void main() {
    vec3 middle = (tail.xyz + head.xyz) * 0.5;
    vec3 to_eye = normalize(eye.xyz - middle);
    vec3 span = head.xyz - tail.xyz;
    span -= to_eye * dot(span, to_eye);
    float seen = length(span);
    vec3 along = seen > 1e-4 ? span / seen : normalize(cross(vec3(0.0, 1.0, 1e-3), to_eye));

    vec2 outward = (corner * 2.0 - 1.0) * head.w * HALO_DRAWN;
    vec3 place = mix(tail.xyz, head.xyz, corner.x) + along * outward.x + cross(along, to_eye) * outward.y;
    v_spot = vec2(corner.x * seen, 0.0) + outward;
    float opacity = mix(1.0, clearance(middle), tint.w) * (1.0 - fog_at(middle));
    v_core = core_colour(tint.rgb) * opacity;
    v_halo = halo_colour(tint.rgb) * opacity;
    v_shape = glow_shape(tint.rgb, tail.w, head.w);
    v_span = vec3(seen, 1.0 - style.x, style.x / max(seen, 1e-4));
    gl_Position = view_projection * vec4(place + normalize(eye.xyz - place) * style.y, 1.0);
}
