#version 330 core
#include "dither.glsl"

in vec3 v_colour;
out vec4 colour;

void main() {
    colour = vec4(v_colour + dither(), 1.0);
}
