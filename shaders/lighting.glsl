vec3 point_lights(vec3 place, vec3 normal) {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < LIGHTS; i++) {
        vec3 to_light = light_place[i].xyz - place;
        float squared = dot(to_light, to_light) + 1e-3;
        float falloff = max(1.0 - squared * light_place[i].w, 0.0);
        float facing = max(dot(normal, to_light), 0.0);  // times the distance
        sum += light_colour[i].rgb * (falloff * falloff * facing / (sqrt(squared) * (0.6 + squared)));
    }
    return sum;
}

// A cold key light with its highlight, a soft fill from the sky, and a share of the point lights.
vec3 shade(vec3 place, vec3 normal, vec3 to_eye, vec3 colour, float metal, float lit, float nearby) {
    float key = max(dot(normal, key_direction.xyz), 0.0) * lit;
    vec3 fill = sky_colour.rgb * (0.56 + 0.44 * normal.y) * (0.3 + 0.7 * lit);
    vec3 halfway = to_eye + key_direction.xyz;
    float highlight = max(dot(normal, halfway), 0.0);
    highlight *= highlight / (dot(halfway, halfway) + 1e-6);
    highlight *= highlight;
    highlight *= highlight;
    vec3 sheen = (colour + 0.12) * key_colour.rgb * (highlight * highlight * metal * key);
    return colour * (key_colour.rgb * key + fill) + (colour + 0.03) * point_lights(place, normal) * nearby + sheen;
}

// A body: shaded, with a light along its rim and a light of its own.
vec3 shade_solid(vec3 place, vec3 normal, vec4 surface, vec3 glow, vec3 rim, float lit) {
    const float NEARBY = 0.22;  // bodies stand right beside their lights, and at full strength would wash out
    vec3 to_eye = normalize(eye.xyz - place);
    float grazing = 1.0 - clamp(dot(normal, to_eye), 0.0, 1.0);
    rim *= grazing * grazing * grazing * (0.65 + 0.35 * normal.y);
    return shade(place, normal, to_eye, surface.rgb, surface.a, lit, NEARBY) + rim + glow;
}
