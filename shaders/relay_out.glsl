// A software renderer reads uniforms slowly, and flat inputs at no cost. So with RELAY, the vertex shader
// hands the frame's light on to relay_in.glsl. A GPU reads it from the frame, and may lack room for so many.
#ifdef RELAY
flat out vec4 v_light_place[LIGHTS];
flat out vec3 v_light_colour[LIGHTS], v_eye, v_background, v_key_direction, v_key_colour, v_sky_colour;
#endif

void relay() {
#ifdef RELAY
    for (int i = 0; i < LIGHTS; i++) {
        v_light_place[i] = light_place[i];
        v_light_colour[i] = light_colour[i].rgb;
    }
    v_eye = eye.xyz;
    v_background = background.rgb;
    v_key_direction = key_direction.xyz;
    v_key_colour = key_colour.rgb;
    v_sky_colour = sky_colour.rgb;
#endif
}
