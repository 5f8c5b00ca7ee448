#version 330 core
// The desk: a repeating surface under one lamp, inside a frame that stretches to any window.

uniform sampler2D surface;
uniform sampler2D frame;
uniform vec2 stage_size;
uniform vec2 surface_size;
uniform vec2 frame_size;
uniform float frame_margin;

in vec2 uv;

out vec4 pixel;

const vec3 DUSK = vec3(0.2, 0.08, 0.04);
const vec2 LAMP = vec2(0.47, 0.42);

void main() {
    vec2 across = vec2(uv.x, 1.0 - uv.y);
    vec2 point = across * stage_size;
    vec3 desk = texture(surface, point / surface_size).rgb;
    desk = mix(desk, DUSK, 0.48 * clamp((distance(across, LAMP) - 0.2) / 0.48, 0.0, 1.0));

    // The margins keep their size, and the middle takes up the rest.
    vec2 middle = clamp(point - frame_margin, vec2(0.0), stage_size - 2.0 * frame_margin);
    vec2 stretch = (frame_size - 2.0 * frame_margin) / (stage_size - 2.0 * frame_margin);
    vec4 edge = texture(frame, (point - middle + middle * stretch) / frame_size);
    pixel = vec4(desk * (1.0 - edge.a) + edge.rgb, 1.0);
}
