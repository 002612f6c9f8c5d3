// The frame, for a fragment shader. See relay_out.glsl.
#include "frame.glsl"
#ifdef RELAY
flat in vec4 v_light_place[LIGHTS];
flat in vec3 v_light_colour[LIGHTS], v_eye, v_background, v_key_direction, v_key_colour, v_sky_colour;
#define light_place v_light_place
#define light_colour v_light_colour
#define eye v_eye
#define background v_background
#define key_direction v_key_direction
#define key_colour v_key_colour
#define sky_colour v_sky_colour
#endif
