#version 330 core
// Finishes a frame: punch-zoom and shake, the freeze-frame and the miss flash.

uniform sampler2D scene;
uniform vec2 stage_size;
uniform vec2 shake;
uniform vec2 focus;  // the centre of the zoom, in uv
uniform float zoom;
uniform float freeze;
uniform float flash;

in vec2 uv;

out vec4 pixel;

const vec3 PAPER = vec3(1.0, 0.973, 0.902);
const vec3 RED = vec3(0.886, 0.239, 0.180);

float zigzag(float x) {
    return abs(fract(x) * 2.0 - 1.0);
}

// A held comic panel: harder contrast, and speed lines that point at the action.
vec3 frozen(vec3 colour) {
    vec2 away = (uv - focus) * stage_size;
    float bearing = away.x / (abs(away.x) + abs(away.y) + 1.0) + 3.0 * step(0.0, away.y);
    float start = 520.0 + 420.0 * fract(floor(bearing * 17.0) * 0.618);
    float line = step(zigzag(bearing * 17.0), (length(away) - start) / 2600.0);
    return mix(colour, mix((colour - 0.5) * 1.14 + 0.53, PAPER, 0.8 * line), freeze);
}

vec3 flashed(vec3 colour, vec2 point) {
    vec2 inset = min(point, stage_size - point);
    float band = 70.0 + 16.0 * zigzag((point.x + point.y) / 46.0);
    return mix(colour, RED, 0.85 * flash * clamp(band - min(inset.x, inset.y), 0.0, 1.0));
}

void main() {
    vec3 colour = texture(scene, focus + (uv - focus) / zoom + shake / stage_size).rgb;
    vec2 point = vec2(uv.x, 1.0 - uv.y) * stage_size;
    if (freeze > 0.0) colour = frozen(colour);
    if (flash > 0.0) colour = flashed(colour, point);
    pixel = vec4(colour, 1.0);
}
