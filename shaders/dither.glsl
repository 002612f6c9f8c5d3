// Up to half a step of eight bits either way, which hides banding in dark slopes.
float dither() {
    return (fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0;
}

// The same from a value that the shader has already, and which changes across the surface. It is cheaper.
float grain(float value) {
    return fract(value * 1913.7) * (1.0 / 255.0) - 0.5 / 255.0;
}
