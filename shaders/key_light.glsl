// How much of the key light reaches a place, by the shadow map. With no map, all of it does.
#ifdef SHADOW_MAP
uniform sampler2DShadow depths;

float key_light_at(vec3 place, vec3 normal) {
    const int TAPS = 12;
    const float GOLDEN_ANGLE = 2.3999632;
    float blur = max(0.09, shadow_area.z / 400.0);  // in units
    // Lifted off the surface by as much as it is blurred, nothing shades itself.
    vec3 spot = (key_light_view * vec4(place + normal * blur, 1.0)).xyz * 0.5 + 0.5;
    float sum = 0.0;
    for (int i = 0; i < TAPS; i++) {
        vec2 aside = vec2(cos(i * GOLDEN_ANGLE), sin(i * GOLDEN_ANGLE)) * sqrt((i + 0.5) / TAPS);
        sum += texture(depths, spot + vec3(aside * blur * 0.5 / shadow_area.z, 0.0));
    }
    return sum / TAPS;
}
#else
float key_light_at(vec3 place, vec3 normal) {
    return 1.0;
}
#endif
