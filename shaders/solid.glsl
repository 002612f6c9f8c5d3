// One instance of a mesh, and what its fragments need. Shared by its faces and its edges.
in vec3 position;
in vec3 normal;
in vec4 row_x, row_y, row_z;  // the model matrix
in vec4 surface, glow, detail;

out vec3 v_place;
out vec3 v_normal;
out vec2 v_opacity_fog;
flat out vec4 v_surface, v_glow, v_detail;

vec3 to_world(vec3 local) {
    vec4 point = vec4(local, 1.0);
    return vec3(dot(row_x, point), dot(row_y, point), dot(row_z, point));
}

vec4 place_vertex() {
    vec3 squared_scale = row_x.xyz * row_x.xyz + row_y.xyz * row_y.xyz + row_z.xyz * row_z.xyz;
    vec3 turned = normal / squared_scale;
    v_normal = normalize(vec3(dot(row_x.xyz, turned), dot(row_y.xyz, turned), dot(row_z.xyz, turned)));
    v_place = to_world(position);
    float opacity = mix(1.0, clearance(to_world(vec3(0.0))), glow.w);
    v_opacity_fog = vec2(opacity, fog_at(v_place));
    v_surface = surface;
    v_glow = glow;
    v_detail = detail;
    return view_projection * vec4(v_place, 1.0);
}
