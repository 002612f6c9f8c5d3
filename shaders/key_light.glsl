// How much of the key light reaches this pixel, by the shadow map. With no map, all of it does.
#ifdef SHADOW_MAP
uniform sampler2DShadow depths;
in vec4 v_on_shadow_map;

float key_light() {
    const int TAPS = 12;
    const float GOLDEN_ANGLE = 2.3999632;
    float sum = 0.0;
    for (int i = 0; i < TAPS; i++) {
        vec2 aside = vec2(cos(i * GOLDEN_ANGLE), sin(i * GOLDEN_ANGLE)) * sqrt((i + 0.5) / TAPS);
        sum += texture(depths, v_on_shadow_map.xyz + vec3(aside * v_on_shadow_map.w, 0.0));
    }
    return sum / TAPS;
}
#else
float key_light() {
    return 1.0;
}
#endif
