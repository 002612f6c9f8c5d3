#version 330 core
#include "frame.glsl"
#include "display.glsl"
#include "glow.glsl"

in vec2 corner;       // along the arc, and across it
in vec4 centre;       // w: radius
in vec4 start;        // unit vector to the arc's start; w: the core's half width
in vec4 onward;       // unit vector a quarter turn on; w: the halo's half width
in vec4 tint;         // w: how far it gives way to a clearing
in vec4 arc;          // sweep in radians, dashes, tail, flat

out vec3 v_band;      // dashes along, the share of the halo across, opacity
out vec3 v_shape;
flat out vec3 v_core;
flat out vec4 v_halo; // w: its shoulder

void main() {
    // A ring that looks small needs fewer slices; the spare ones collapse, and are not drawn.
    float zoom = 0.5 * viewport.y * length(vec3(view_projection[0].y, view_projection[1].y, view_projection[2].y));
    float seen = centre.w * arc.x * zoom / distance(centre.xyz, eye.xyz);  // its length in pixels
    float slices = seen < 120.0 ? 14.0 : 28.0;
    float along = seen < 1000.0 ? round(corner.x * slices + 0.1) / slices : corner.x;
    float angle = along * arc.x;
    vec3 outward = start.xyz * cos(angle) + onward.xyz * sin(angle);
    vec3 tangent = onward.xyz * cos(angle) - start.xyz * sin(angle);
    vec3 place = centre.xyz + outward * centre.w;
    // A tube's band faces the eye. Where the tube points at the eye, the band narrows rather than fold.
    vec3 facing = cross(tangent, normalize(eye.xyz - place));
    vec3 side = arc.w > 0.5 ? outward : facing / max(length(facing), 0.3);
    float halo = max(onward.w * HALO_DRAWN, 1e-5), across = (corner.y * 2.0 - 1.0) * halo;
    if (arc.w > 0.5) across = max(across, -centre.w);

    float opacity = mix(1.0, clearance(place), tint.w) * (1.0 - fog_at(place)) * mix(1.0, along, arc.z);
    v_band = vec3(arc.y > 0.0 ? along * arc.y : 0.5, across / halo, opacity);
    v_core = core_colour(tint.rgb);
    v_halo = vec4(halo_colour(tint.rgb), shoulder_of(tint.rgb));
    place += side * across;
    // Drawn a halo's width farther off, a tube passes behind its posts instead of slicing them.
    if (arc.w < 0.5) place += normalize(place - eye.xyz) * onward.w;
    gl_Position = view_projection * vec4(place, 1.0);

    vec2 onward_step = on_screen(gl_Position, tangent), side_step = on_screen(gl_Position, side);
    float area = abs(onward_step.x * side_step.y - onward_step.y * side_step.x);
    float pixels = area / (1.25 * (abs(onward_step.x) + abs(onward_step.y)) + 1e-4);  // to a unit across
    v_shape = core_shape(start.w * pixels, halo * pixels);
}
