#version 330 core
// Smooth outlines without multisampling: each silhouette edge grows a fin, one pixel wide, that fades out.
#include "frame.glsl"
#include "solid.glsl"

in vec3 other_end;
in vec3 left_tip, right_tip;  // the third corners of the two faces that share the edge
in float outer;               // 1 on the fin's faded side

vec2 to_pixels(vec4 clip) {
    return clip.xy / clip.w * viewport.xy * 0.5;
}

vec4 project(vec3 local) {
    return view_projection * vec4(to_world(local), 1.0);
}

void main() {
    vec4 clip = place_vertex(1.0 - outer);
    vec4 other = project(other_end);
    vec2 here = to_pixels(clip);
    vec2 along = to_pixels(other) - here;
    vec2 across = vec2(-along.y, along.x) / max(length(along), 1e-5);
    float left = dot(to_pixels(project(left_tip)) - here, across);
    float right = dot(to_pixels(project(right_tip)) - here, across);

    // On a silhouette both faces lie to one side. Any other fin keeps no width, and is not drawn.
    if (left * right > 0.0 && min(clip.w, other.w) > 0.0) {
        clip.xy -= across * sign(left) * outer * 2.0 / viewport.xy * clip.w;
    }
    gl_Position = clip;
}
