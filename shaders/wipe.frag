#version 330 core
// What covers the screen between places. It is premultiplied, and blended over the frame.

// Replaced by one of engine.wipes.Wipe as it is compiled.
#define STYLE 0

uniform vec2 stage_size;
uniform float wipe;  // 0 to 1 covers the screen, and 1 to 2 uncovers it
uniform vec2 spot;  // where it starts or ends
uniform vec2 spot_half_size;  // of the control there

in vec2 uv;

out vec4 pixel;

const vec4 CLEAR = vec4(0.0);
const vec3 INK = vec3(0.169, 0.106, 0.090);
const vec3 PAPER = vec3(1.0, 0.973, 0.902);
const vec3 RED = vec3(0.886, 0.239, 0.180);
const vec3 BLUE = vec3(0.173, 0.455, 0.769);
const vec3 ORANGE = vec3(1.0, 0.671, 0.180);
const vec3 GREEN = vec3(0.247, 0.620, 0.400);
const vec3 MANILA = vec3(0.965, 0.843, 0.573);
const vec3 CORK = vec3(0.753, 0.541, 0.322);
const vec3 RULE = vec3(0.663, 0.796, 0.902);

float zigzag(float x) {
    return abs(fract(x) * 2.0 - 1.0);
}

// Lays down a shape with an ink line and a shadow. `inside` is the distance in from its edge.
vec4 laid(vec4 under, vec3 fill, float inside) {
    under = mix(under, vec4(0.0, 0.0, 0.0, 1.0), 0.4 * step(-26.0, inside));
    under = mix(under, vec4(INK, 1.0), clamp(inside + 6.0, 0.0, 1.0));
    return mix(under, vec4(fill, 1.0), clamp(inside, 0.0, 1.0));
}

float inside_box(vec2 point, vec2 half_size) {
    vec2 inset = half_size - abs(point);
    return min(inset.x, inset.y);
}

vec4 page(vec2 point) {
    float run = stage_size.x + 0.12 * stage_size.y + 120.0;
    float x = point.x + 0.12 * point.y + 50.0;
    float torn = x + 9.0 * zigzag(point.y / 37.0) + 14.0 * zigzag(point.y / 131.0);
    float inside = min(torn - (1.0 - wipe) * run, (2.0 - wipe) * run - torn);
    float on_paper = x - (1.0 - wipe) * run;
    vec3 paper = mix(PAPER, RULE, step(fract((point.y - 0.03 * on_paper) / 68.0), 0.04));
    paper = mix(paper, RED, 0.6 * step(abs(on_paper - 190.0), 2.0));
    return laid(CLEAR, paper, inside);
}

// A folder's cover, with two creases and a ruled label. `on` runs from -1 to 1 over it.
vec3 cover(vec2 on) {
    float crease = step(abs(abs(on.y - 0.8) - 0.03), 0.004) * step(abs(on.x), 0.9);
    vec2 from = (on + vec2(0.0, 0.08)) * 0.5 * stage_size;
    float label = inside_box(from, vec2(390.0, 160.0));
    float ruled = step(abs(abs(from.y - 60.0) - 36.0), 2.5) * step(30.0, label);
    vec3 fill = mix(mix(PAPER, RULE, ruled), RED, step(from.y, -84.0));
    vec3 colour = mix(mix(MANILA, CORK, crease), INK, clamp(label + 7.0, 0.0, 1.0));
    return mix(colour, fill, clamp(label, 0.0, 1.0));
}

// From 0 to 1 it grows from the spot to fill the stage. From 1 to 2 its cover falls towards us.
vec4 folder(vec2 point, float t) {
    vec2 whole = 0.5 * stage_size + 8.0;
    if (t > 1.0) {
        float fallen = (t - 1.0) * (t - 1.0);
        float height = 2.0 * whole.y * (1.0 - fallen) + 0.01;
        float up = (stage_size.y + 8.0 + 24.0 * fallen - point.y) / height;
        float near = 1.0 + 0.9 * (t - 1.0) * min(up, 1.0);
        vec2 on = vec2((point.x - 0.5 * stage_size.x) / (whole.x * near), 1.0 - 2.0 * up);
        return laid(CLEAR, cover(on) * (1.2 - 0.2 * t), (1.0 - up) * height);
    }
    vec2 half_size = mix(spot_half_size * vec2(1.0, 0.7), whole, t);
    vec2 from = point - mix(spot, 0.5 * stage_size, t);
    vec2 behind = from + vec2(0.0, 0.1 * half_size.y);
    float tab = inside_box(from + half_size * vec2(0.62, 1.1), half_size * vec2(0.35, 0.3));
    vec4 drawn = laid(CLEAR, MANILA * 0.88, max(tab, inside_box(behind, half_size * vec2(0.97, 1.08))));
    drawn = laid(drawn, PAPER, inside_box(behind, half_size * vec2(0.88, 1.0)));
    drawn = laid(drawn, cover(from / half_size), inside_box(from, half_size));
    return drawn * min(1.0, 14.0 * t);
}

vec4 rings(vec2 point, float shut) {
    float farthest = length(max(spot, stage_size - spot)) + 30.0;
    float inside = distance(point, spot) - mix(farthest, -200.0, shut);
    vec3 fill = inside < 92.0 ? (inside < 46.0 ? RED : BLUE) : (inside < 138.0 ? ORANGE : GREEN);
    float line = step(mod(inside + 3.0, 46.0), 5.0) * step(inside, 192.0);
    return laid(CLEAR, mix(inside < 184.0 ? fill : MANILA, INK, line), inside);
}

// The player's blue and the rival's red, on the sides where their cards will be.
vec4 jaws(vec2 point, float shut) {
    vec2 from = point - 0.5 * stage_size;
    if (stage_size.y > stage_size.x) from = -from.yx;
    float across = from.x + 0.2 * from.y + 130.0 * (zigzag(from.y / 230.0) - 0.5);
    float gap = (1.0 - shut) * (0.5 * max(stage_size.x, stage_size.y) + 240.0);
    return laid(CLEAR, across < 0.0 ? BLUE * 0.7 : RED * 0.7, abs(across) - gap - 4.0);
}

void main() {
    vec2 point = vec2(uv.x, 1.0 - uv.y) * stage_size;
    float shut = 1.0 - abs(1.0 - wipe);
    if (STYLE == 0) pixel = page(point);
    else if (STYLE == 1) pixel = folder(point, wipe);
    else if (STYLE == 2) pixel = folder(point, 2.0 - wipe);
    else if (STYLE == 3) pixel = rings(point, shut);
    else if (STYLE == 4) pixel = jaws(point, shut);
    else pixel = vec4(CORK * 0.85, 1.0) * shut;
}
