// What every 3D shader knows about the frame. Filled by game/render/opengl/uniforms.py, in this order.
// A software renderer reads these slowly, so most fragment shaders get what they need as flat inputs.
const int LIGHTS = 4;
const int CLEARINGS = 2;

layout(std140) uniform Frame {
    mat4 view_projection;
    mat4 key_light_view;
    vec4 eye;               // w: seconds
    vec4 viewport;          // the scene's width and height in pixels, then the overlay's
    vec4 background;        // as displayed, not linear
    vec4 fog;               // z: where it starts; w: where it is complete
    vec4 focus;             // the fog's centre
    vec4 key_direction;     // toward the light
    vec4 key_colour;
    vec4 sky_colour;
    vec4 shadow_area;       // centre x and z, half the side
    vec4 light_place[LIGHTS];   // w: 1 / range squared
    vec4 light_colour[LIGHTS];
    vec4 clearing[CLEARINGS];   // w: radius
};

float fog_at(vec3 place) {
    return smoothstep(fog.z, fog.w, distance(place, focus.xyz));
}

// How far a step from a vertex moves on the screen, in pixels for each unit.
vec2 on_screen(vec4 clip, vec3 way) {
    vec4 moved = view_projection * vec4(way, 0.0);
    float depth = max(clip.w, 1.0);
    return (moved.xy - clip.xy / depth * moved.w) / depth * viewport.xy * 0.5;
}

// Where a place is on the shadow map, and in w how far round it to read. See key_light.glsl.
vec4 on_shadow_map(vec3 place, vec3 normal) {
    float blur = max(0.09, shadow_area.z / 400.0);  // in units
    // Lifted off the surface by as much as it is blurred, nothing shades itself.
    vec3 spot = (key_light_view * vec4(place + normal * blur, 1.0)).xyz * 0.5 + 0.5;
    return vec4(spot, blur * 0.5 / shadow_area.z);
}

// 1 in the open, and near 0 between the eye and a clearing, or right before the eye.
float clearance(vec3 place) {
    float shown = smoothstep(4.5, 7.5, distance(place, eye.xyz));
    for (int i = 0; i < CLEARINGS; i++) {
        vec3 to_eye = normalize(eye.xyz - clearing[i].xyz);
        vec3 offset = place - clearing[i].xyz;
        float nearer = dot(offset, to_eye);
        float aside = length(offset - to_eye * nearer) / max(clearing[i].w, 1e-4);
        shown *= 1.0 - smoothstep(0.0, 0.6, nearer) * (1.0 - smoothstep(0.7, 1.5, aside));
    }
    return shown;
}
