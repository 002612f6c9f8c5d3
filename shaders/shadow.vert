#version 330 core
// Draws each solid's shadow, as a soft capsule, into a map of the floor seen from above, or else ON_THE_FLOOR.
#include "frame.glsl"

in vec2 corner;
in vec4 row_x, row_y, row_z;

out vec2 v_spot;
flat out vec4 v_ends;
flat out vec4 v_shape;  // radius, then the height of each end

vec2 on_floor(vec3 place) {
    return place.xz - key_direction.xz / key_direction.y * max(place.y, 0.0);
}

void main() {
    mat3 axes = transpose(mat3(row_x.xyz, row_y.xyz, row_z.xyz));
    vec3 size = vec3(length(axes[0]), length(axes[1]), length(axes[2]));
    float longest = max(size.x, max(size.y, size.z));
    float radius = (size.x + size.y + size.z - longest) * 0.25;
    vec3 axis = size.x == longest ? axes[0] : size.y == longest ? axes[1] : axes[2];
    vec3 reach = axis / longest * max(longest * 0.5 - radius * 0.7, 0.0);
    vec3 centre = vec3(row_x.w, row_y.w, row_z.w);

    vec2 a = on_floor(centre - reach), b = on_floor(centre + reach);
    v_ends = vec4(a, b);
    radius += 0.05 + 0.09 * max(1.0 - centre.y * 2.0, 0.0);  // wider at the feet, where they block the sky too
    v_shape = vec4(radius, max(centre.y - reach.y, 0.0), max(centre.y + reach.y, 0.0), 0.0);
    float margin = radius + 0.14 + 0.06 * max(v_shape.y, v_shape.z);
    v_spot = mix(min(a, b) - margin, max(a, b) + margin, corner);
#ifdef ON_THE_FLOOR
    gl_Position = view_projection * vec4(v_spot.x, 0.05, v_spot.y, 1.0);
#else
    gl_Position = vec4((v_spot - shadow_area.xy) / shadow_area.z, 0.0, 1.0);
#endif
}
