#version 330 core
// A solid a few pixels long, as one quad that faces the eye. It is as long and as wide as the solid looks.
#include "frame.glsl"
#include "display.glsl"
#include "lighting.glsl"

in vec2 corner;
in vec4 row_x, row_y, row_z;
in vec4 surface, glow, detail, cut;

out vec4 v_colour;

// How far three axes reach together along a direction. Less than their sum, since the quad has corners.
float extent(mat3 axes, vec3 way) {
    vec3 each = abs(way * axes);
    return mix(length(each), each.x + each.y + each.z, 0.42);
}

void main() {
    vec3 centre = vec3(row_x.w, row_y.w, row_z.w), to_eye = normalize(eye.xyz - centre);
    mat3 axes = transpose(mat3(row_x.xyz, row_y.xyz, row_z.xyz));
    float girth = mix(0.94, 0.5 * (cut.x + cut.y), 0.8);
    axes[0] *= girth;
    axes[2] *= girth;

    vec3 a = cross(axes[0], to_eye), b = cross(axes[1], to_eye), c = cross(axes[2], to_eye);
    vec3 longer = dot(a, a) > dot(c, c) ? a : c;
    vec3 across = normalize((dot(b, b) > dot(longer, longer) ? b : longer) + 1e-6), along = cross(to_eye, across);
    vec2 outward = corner - 0.5;
    vec3 place = centre + across * (outward.x * extent(axes, across)) + along * (outward.y * extent(axes, along));
    place += to_eye * 0.3 * extent(axes, to_eye);

    vec3 facing = normalize(to_eye + 1.4 * (across * outward.x + along * outward.y));
    vec3 light = shade_solid(place, facing, surface, glow.rgb, detail.rgb, 1.0);
    v_colour = vec4(mix(tone_map(light), background.rgb, fog_at(place)), 1.0);
    gl_Position = view_projection * vec4(place, 1.0);
}
