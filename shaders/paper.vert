#version 330 core
// Each instance is one quad of a Paper, as sprites.vert would get it, cut into a fine grid.
// Every quad is moved by the same function of its place on the sheet, so words bend with paper.

uniform vec4 stage;  // left, top, width, height
uniform vec3 pose;   // the sheet's x, y and angle
uniform vec2 scale;
uniform vec2 half_size;  // of the sheet
uniform vec2 shadow_offset;
uniform vec2 bend;   // the way it curves, up to 1 long
uniform float crumple;

in vec2 in_grid;  // from -1 to 1
in vec4 in_pos;   // x, y, effect, angle
in vec2 in_size;
in vec4 in_uv;    // left, top, right, bottom
in vec4 in_color;

out vec2 uv;
out vec2 on_sheet;  // on the flat sheet, from its centre
out float along;  // 0 to 1, from the left of this quad
out float facing;  // towards the lamp, or away from it if negative
flat out vec4 colour;
flat out float effect;
flat out int part;  // which quad: 0 is the shadow

const float TIGHTEST_CURVE = 0.0042;
const float BALL_RADIUS = 150.0;
const vec2 TO_LAMP = vec2(-0.63, -0.77);

mat2 turn(float angle) {
    float a = radians(angle);
    return mat2(cos(a), sin(a), -sin(a), cos(a));
}

vec2 zigzag(vec2 x) {
    return abs(fract(x) * 4.0 - 2.0) - 1.0;
}

vec2 crumpled(vec2 point) {
    vec2 q = clamp(point / half_size, -1.0, 1.0);
    vec2 disc = q * max(abs(q.x), abs(q.y)) / max(length(q), 1e-4);
    vec2 kinks = zigzag(q.yx * 0.9 + q * 0.4 + vec2(0.2, 0.6)) + 0.6 * zigzag(q.yx * 1.9 - q * 1.3);
    float squeeze = crumple * (1.0 - crumple);
    return mix(point, disc * BALL_RADIUS, crumple) + kinks * (13.0 * crumple + 60.0 * squeeze);
}

void main() {
    part = gl_InstanceID;
    vec2 fall = part == 0 ? shadow_offset : vec2(0.0);
    vec2 point = in_pos.xy - fall + turn(in_pos.w) * (in_grid * in_size * 0.5);
    on_sheet = turn(-pose.z) * (point - pose.xy) / scale;

    vec2 moved = crumpled(on_sheet);
    float height = 0.0;
    facing = 0.0;
    if (length(bend) > 0.001) {
        vec2 way = normalize(bend);
        float curve = length(bend) * TIGHTEST_CURVE;
        float run = dot(moved, way);
        height = (1.0 - cos(run * curve)) / curve;
        moved += way * (sin(run * curve) / curve - run);
        facing = -sin(run * curve) * dot(turn(pose.z) * way, TO_LAMP);
    }
    // What curls up comes nearer the eye, and leaves its shadow behind.
    vec2 lift = part == 0 ? -TO_LAMP * 0.2 : vec2(0.0, -0.45);
    moved *= part == 0 ? 1.0 : 1.0 + height / 1100.0;
    point = pose.xy + turn(pose.z) * (moved * scale) + fall + lift * height * abs(scale.y);

    gl_Position = vec4(((point - stage.xy) / stage.zw * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
    uv = mix(in_uv.xy, in_uv.zw, in_grid * 0.5 + 0.5);
    along = in_grid.x * 0.5 + 0.5;
    colour = min(in_color / 255.0, 1.0);
    effect = in_pos.z;
}
