#version 330 core
// Each instance is one puff of up to 32 particles, six vertices apiece. A particle's whole life
// is a function of the time, so nothing is stored or stepped, and holding `now` freezes it.

uniform vec4 stage;  // left, top, width, height
uniform float now;
uniform float cells;

in vec4 in_area;    // centre x and y, half width and height
in vec4 in_time;    // birth, life, whether it loops, seed
in vec4 in_throw;   // speed, direction, arc, gravity
in vec4 in_look;    // size, cell, count, spin
in vec4 in_colour;

out vec2 uv;
flat out vec4 colour;

const vec2 CORNERS[6] = vec2[6](
    vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0),
    vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)
);
const float DRAG = 3.0;

vec4 random4(float seed) {
    vec4 p = fract(seed * vec4(0.1031, 0.1030, 0.0973, 0.1099));
    p += dot(p, p.wzxy + 33.33);
    return fract((p.xxyz + p.yzzw) * p.zywx);
}

void main() {
    float index = float(gl_VertexID / 6);
    vec2 corner = CORNERS[gl_VertexID % 6];
    float seed = in_time.w + float(gl_InstanceID);
    vec4 a = random4(seed * 37.0 + index + 1.0);
    vec4 b = random4(seed * 53.0 + index + 911.0);

    float life = in_time.y * mix(0.6, 1.0, a.x);
    float age = now - in_time.x;
    bool loops = in_time.z > 0.5;
    if (loops) age = mod(age + life * b.w, life);
    float spent = age / life;

    float heading = radians(in_throw.y + (a.y - 0.5) * in_throw.z);
    float travel = loops ? age : (1.0 - exp(-DRAG * age)) / DRAG;
    vec2 centre = in_area.xy + (b.xy * 2.0 - 1.0) * in_area.zw
        + vec2(cos(heading), sin(heading)) * in_throw.x * mix(0.35, 1.0, a.z) * travel
        + vec2(0.0, 0.5 * in_throw.w * age * age);

    float swell = loops ? sin(spent * 3.1416) : min(spent * 12.0 + 0.4, min(1.0, 3.0 - 3.0 * spent));
    float alive = step(index + 0.5, in_look.z) * step(0.0, spent) * step(spent, 1.0);
    float size = in_look.x * mix(0.6, 1.0, a.w) * swell * alive;
    float angle = (b.z - 0.5) * in_look.w * (age + 0.6);
    vec2 point = centre + mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * corner * size * 0.5;

    gl_Position = vec4(((point - stage.xy) / stage.zw * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
    uv = vec2((in_look.y + corner.x * 0.5 + 0.5) / cells, corner.y * 0.5 + 0.5);
    colour = in_colour;
}
