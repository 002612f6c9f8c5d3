// Up to half a step of eight bits either way, which hides banding in dark slopes.
float dither() {
    return (fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0;
}
