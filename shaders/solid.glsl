// One instance of a mesh, and what its fragments need. Shared by its faces and its edges.
in vec3 position;
in vec3 normal;
in vec4 row_x, row_y, row_z;  // the model matrix
in vec4 surface, glow, detail;
in vec4 cut;  // the widths of its lower and upper ends, and its bevel, as shares of the mesh's

#ifdef LIGHT_PER_PIXEL
out vec3 v_place;
out vec3 v_normal;
out vec2 v_opacity_fog;
flat out vec4 v_surface, v_glow, v_detail;
out vec4 v_on_shadow_map;
#include "relay_out.glsl"
#else
#include "display.glsl"
#include "lighting.glsl"
out vec4 v_colour;
#endif

vec3 to_world(vec3 local) {
    local = sign(local) * (0.5 - (0.5 - abs(local)) * cut.z);
    local.xz *= mix(cut.x, cut.y, local.y + 0.5);
    vec4 point = vec4(local, 1.0);
    return vec3(dot(row_x, point), dot(row_y, point), dot(row_z, point));
}

vec4 place_vertex(float opacity) {
    vec3 squared_scale = row_x.xyz * row_x.xyz + row_y.xyz * row_y.xyz + row_z.xyz * row_z.xyz;
    vec3 turned = (normal + vec3(0.0, normal.y == 0.0 ? (cut.x - cut.y) * 0.5 : 0.0, 0.0)) / squared_scale;
    vec3 facing = normalize(vec3(dot(row_x.xyz, turned), dot(row_y.xyz, turned), dot(row_z.xyz, turned)));
    vec3 place = to_world(position);
#ifdef SEE_THROUGH
    opacity *= mix(1.0, clearance(vec3(row_x.w, row_y.w, row_z.w)), glow.w);
#endif
#ifdef LIGHT_PER_PIXEL
    v_place = place;
    v_normal = facing;
    v_opacity_fog = vec2(opacity, fog_at(place));
    v_surface = surface;
    v_glow = glow;
    v_detail = detail;
    v_on_shadow_map = on_shadow_map(place, facing);
    relay();
#else
    vec3 light = shade_solid(place, facing, surface, glow.rgb, detail.rgb, 1.0);
    v_colour = vec4(mix(tone_map(light), background.rgb, fog_at(place)), opacity);
#endif
    return view_projection * vec4(place, 1.0);
}
