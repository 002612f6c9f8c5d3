#version 330 core
// A model's vertex, lit here at every level of quality: its faces are flat, and its shadows are baked.
#include "frame.glsl"
#include "display.glsl"
#include "lighting.glsl"

uniform mat4 placement;
uniform vec3 added_light;

in vec3 position, normal;
in vec4 paint;   // colour, opacity
in vec4 light;   // its own and the lamps'; w: how much of the key light reaches it
in vec2 motion;  // how far it sways, and how far it ripples

out vec4 v_colour;

void main() {
    vec3 place = (placement * vec4(position, 1.0)).xyz;
    vec3 facing = normalize(mat3(placement) * normal);
    vec2 wave = sin(eye.w * vec2(1.3, 0.9) + place.x * vec2(0.7, -0.45) + place.z * vec2(0.35, 1.1));
    place += vec3(motion.x * wave.x, motion.y * (wave.x + wave.y), motion.x * wave.y * 0.6);

    vec3 key = key_colour.rgb * max(dot(facing, key_direction.xyz), 0.0) * light.w;
    vec3 fill = sky_colour.rgb * (0.62 + 0.38 * facing.y) * (0.75 + 0.25 * light.w);
    vec3 lit = key + fill + light.rgb + added_light + point_lights(place, facing);
    lit *= 1.0 + 3.0 * motion.y * wave.x * wave.y;
    v_colour = vec4(mix(tone_map(paint.rgb * lit), background.rgb, fog_at(place)), paint.a);
    gl_Position = view_projection * vec4(place, 1.0);
}
