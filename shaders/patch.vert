#version 330 core
// A rectangle that darkens the floor by the shadows there. It lies just under the floor, and is drawn only
// where it is hidden, so no shadow hangs over the floor's edge.
#include "frame.glsl"

in vec2 corner;
in vec4 bounds;  // x and z of two opposite corners

out vec2 v_uv;
out vec4 v_on_shadow_map;

void main() {
    vec2 spot = mix(bounds.xy, bounds.zw, corner);
    v_uv = (spot - shadow_area.xy) / shadow_area.z * 0.5 + 0.5;
    v_on_shadow_map = on_shadow_map(vec3(spot.x, 0.0, spot.y), vec3(0.0, 1.0, 0.0));
    gl_Position = view_projection * vec4(spot.x, -0.002 * shadow_area.z, spot.y, 1.0);
}
