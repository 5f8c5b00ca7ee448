#version 330 core
// Fire, ice, foil and creases on a Paper. Each is drawn in flat bands with an ink line, as the
// sprites are. Lengths are in the sheet's units, and colours are premultiplied.

uniform sampler2D sprite_texture;
uniform vec2 half_size;  // of the sheet
uniform float crumple;
uniform float now;
uniform vec2 fire;     // how far the spark has crossed the top edge, and how much is ash
uniform vec4 spared;   // left, top, right and bottom of what the spark may not burn
uniform vec3 cracks[2];  // the x and y of a tap, and how far its cracks have run
uniform float thaw;
uniform vec2 foil;     // 1 on a gold card, and where the lamp's reflection lies

in vec2 uv;
in vec2 on_sheet;
in float along;
in float facing;
flat in vec4 colour;
flat in float effect;
flat in int part;

out vec4 pixel;

const int SHADOW = 0, SHEET = 1, ICE = 2;  // values of `part`; later ones are words and the like
const float FLAT = 1.0, WIPE = 3.0;  // of engine.pictures.Effect
const float TAU = 6.28318;
const float SPOKES = 9.0;
const vec3 INK = vec3(0.17, 0.11, 0.09);
const vec3 CRACK = vec3(0.12, 0.29, 0.54);

float pixel_width;

// 1 where the depth is positive, with a smooth edge one pixel wide.
float inside(float depth) {
    return clamp(depth / pixel_width + 0.5, 0.0, 1.0);
}

vec2 random2(vec2 seed) {
    vec3 p = fract(seed.xyx * vec3(0.1031, 0.1030, 0.0973) + 0.37);
    p += dot(p, p.yzx + 33.33);
    return fract((p.xx + p.yz) * p.zy);
}

float smooth_noise(vec2 point) {
    vec2 cell = floor(point), share = smoothstep(0.0, 1.0, fract(point)), next = vec2(1.0, 0.0);
    return mix(mix(random2(cell).x, random2(cell + next).x, share.x),
               mix(random2(cell + next.yx).x, random2(cell + next.xx).x, share.x), share.y);
}

float from_edge(vec2 point) {
    vec2 room = half_size - abs(point);
    return min(room.x, room.y);
}

// Tints what is there, and keeps its alpha.
vec4 paint(vec4 under, vec3 ink, float amount) {
    return vec4(mix(under.rgb, ink * under.a, amount), under.a);
}

// How long ago the fire got here. It follows the spark along the top, and creeps down from there.
float alight(vec2 point) {
    vec2 way = (point / half_size * vec2(-1.0, 1.0) + 1.0) * 0.5;
    return fire.x * 0.92 + 0.05 - way.x - 0.3 * way.y;
}

// The distance to the burning edge, which is negative where the paper has gone.
float unburnt(vec2 point) {
    float rough = 0.65 * smooth_noise(point / 52.0) + 0.35 * smooth_noise(point / 17.0);
    float age = alight(point);
    float bite = age < 0.0 ? 700.0 * age : (16.0 + 84.0 * rough) * sqrt(age);
    vec2 outside = max(max(spared.xy - point, point - spared.zw), 0.0);
    float left = max(from_edge(point) - bite, 23.0 + 9.0 * rough - length(outside));
    left = min(left, from_edge(point) - min(bite, 0.0) + 4.0);
    return left - fire.y * (190.0 + 260.0 * smooth_noise(point / 110.0 + 5.0));
}

// Bands from toast to flame, by the distance `left` to the burning edge.
vec4 charred(vec4 paper, float left) {
    float wavering = smooth_noise(on_sheet / 13.0 + now * vec2(0.7, 2.4));
    float toast = 0.5 * inside(40.0 + 120.0 * fire.y - left) + 0.5 * inside(26.0 + 60.0 * fire.y - left);
    paper.rgb *= mix(vec3(1.0), vec3(0.87, 0.68, 0.44), toast);
    paper = paint(paper, vec3(0.47, 0.25, 0.12), inside(16.0 + 40.0 * fire.y - left));
    paper = paint(paper, INK, inside(11.0 + 26.0 * fire.y - left));
    paper = paint(paper, vec3(0.94, 0.33, 0.14), inside(1.5 + 6.0 * wavering - left));
    paper = paint(paper, vec3(1.0, 0.85, 0.24), inside(-1.5 + 6.0 * wavering - left));
    return paper * inside(left);
}

// Heat rolls a corner back over the sheet, and shows its browned underside.
vec4 curled(vec4 paper, vec2 corner, float left) {
    vec2 out_way = corner * 0.7071;
    vec2 words = vec2(spared.z, corner.y < 0.0 ? spared.y : spared.w);
    float room = min(92.0, 0.7 * (dot(corner * half_size - words, out_way) - 12.0));
    float size = room * sqrt(clamp(1.6 * alight(corner * half_size), 0.0, 1.0));
    float back = dot(corner * half_size - on_sheet, out_way) - size;  // inwards from the fold
    if (size < 1.0 || back > size) return paper;
    paper *= inside(back + 2.0);
    if (part == SHADOW) return paper;
    float aside = dot(corner * half_size - on_sheet, out_way.yx * vec2(1.0, -1.0)) / size;
    float lip = size * 0.42 * (1.0 - 1.5 * aside * aside) + 8.0 * smooth_noise(on_sheet / 14.0) - back;
    float flap = min(min(lip, back + 4.0), left + 14.0);
    paper.rgb *= 1.0 - 0.3 * inside(lip + 8.0);
    vec3 tone = mix(vec3(0.99, 0.9, 0.7), vec3(0.8, 0.55, 0.28), inside(0.16 * size - back));
    tone = mix(tone, vec3(0.47, 0.25, 0.12), inside(9.0 - lip));
    tone = mix(tone, INK, inside(4.0 - flap));
    return mix(paper, vec4(tone, 1.0), inside(flap));
}

// The cracks round a tap: the distance to the nearest, and two random numbers for the shard here.
vec3 crack_web(vec3 tap) {
    vec2 ray = on_sheet - tap.xy;
    float radius = length(ray) + 1e-3;
    float turns = atan(ray.y, ray.x + 1e-4) / TAU * SPOKES;
    float kink = abs(fract(radius / 95.0 + 0.3 * sin(turns * TAU / SPOKES * 3.0)) - 0.5);
    turns += 0.3 * sin(turns * TAU / SPOKES * 2.0 + tap.x) + kink * 34.0 / (radius + 40.0);
    float sector = mod(floor(turns), SPOKES), across = fract(turns) - 0.5;
    vec2 chance = random2(vec2(sector * 7.0, tap.x));
    float ring = log2(radius * cos(across * TAU / SPOKES) / 30.0) * 0.9 + chance.x;
    float to_spoke = (0.5 - abs(across)) * radius * TAU / SPOKES;
    float to_ring = (0.5 - abs(fract(ring) - 0.5)) * radius * 0.77;
    float rings = floor(log2(tap.z * (0.3 + 0.3 * chance.y) / 30.0) * 0.9 + chance.x);
    bool ringed = ring > 0.5 && ring < rings + 0.5;
    float taper = 2.4 * radius / max(tap.z, 1.0);
    float gap = min(to_spoke, ringed ? to_ring : 1e3) + taper * taper * 0.7;
    return vec3(gap, ring < rings ? random2(vec2(sector * 7.0, floor(ring) * 13.0)) : vec2(0.5));
}

vec4 cracked(vec4 ice) {
    for (int n = 0; n < 2; n++) {
        if (cracks[n].z <= 0.0) continue;
        vec3 shard = crack_web(cracks[n]);
        float radius = distance(on_sheet, cracks[n].xy);
        if (n == 1 && thaw > 0.0) {
            shard.x -= 150.0 * max(0.0, thaw * 1.7 - radius / 900.0 - 0.25 * shard.z);
            ice *= inside(shard.x) * min(1.0, 5.0 * (1.0 - thaw));
        }
        ice = paint(ice, shard.y > 0.5 ? vec3(1.0) : vec3(0.36, 0.66, 0.89), abs(shard.y - 0.5));
        ice = paint(ice, vec3(1.0), max(inside(6.0 - shard.x), inside(20.0 - radius - shard.x)));
        ice = paint(ice, CRACK, inside(2.8 - shard.x) * (thaw > 0.0 ? 0.4 : 1.0));
    }
    return ice;
}

// Pressed diamonds, which flash one after another as the reflection crosses them.
vec4 gilded(vec4 paper) {
    float off = on_sheet.x + 0.6 * on_sheet.y - foil.y;
    vec2 lattice = vec2(on_sheet.x + 1.5 * on_sheet.y, on_sheet.x - 1.5 * on_sheet.y) / 54.0;
    vec2 middle = floor(lattice) + 0.5;
    float tilt = dot(middle, vec2(37.8, 16.2)) - foil.y + (random2(middle * 9.0).x - 0.5) * 260.0;
    float gold = smoothstep(0.55, 0.75, paper.r);  // and not ink
    float gleam = max(inside(46.0 - abs(off)), inside(10.0 - abs(off - 78.0)));
    paper.rgb *= mix(vec3(1.0), vec3(1.0, 0.9, 0.62), gold * smoothstep(170.0, 300.0, abs(tilt)) * 0.7);
    paper = paint(paper, vec3(1.0, 0.98, 0.84), gold * 0.3 * (1.0 - smoothstep(90.0, 150.0, abs(tilt))));
    return paint(paper, vec3(1.0, 1.0, 0.96), gold * 0.6 * gleam);
}

// Flat facets in three tones, with a crease between each two.
vec4 creased(vec4 paper) {
    vec2 point = on_sheet / vec2(150.0, 100.0), nearest = vec2(9.0), owner = vec2(0.0);
    for (int n = 0; n < 9; n++) {
        vec2 cell = floor(point) + vec2(n % 3, n / 3) - 1.0;
        float apart = distance(point, cell + random2(cell * 11.0));
        if (apart < nearest.x) owner = cell;
        nearest = vec2(min(apart, nearest.x), clamp(apart, nearest.x, nearest.y));
    }
    vec2 chance = random2(owner * 5.0 + 3.0);
    float depth = min(1.0, crumple * 2.5);
    paper.rgb *= mix(vec3(1.0), vec3(0.83, 0.78, 0.7), floor(chance.x * chance.x * 3.0) * 0.5 * depth);
    paper = paint(paper, INK, 0.7 * depth * inside(9.0 * crumple * chance.y - 90.0 * (nearest.y - nearest.x)));
    return paint(paper, INK, inside(22.0 * crumple - from_edge(on_sheet)) * depth);
}

void main() {
    pixel_width = max(0.7 * length(fwidth(on_sheet)), 1e-3);
    vec4 texel = texture(sprite_texture, uv);
    float kind = floor(effect), amount = min(fract(effect) * 1.002, 1.0);
    texel.rgb = kind == FLAT ? mix(texel.rgb, colour.rgb * texel.a, amount) : texel.rgb * colour.rgb;
    if (kind == WIPE) texel *= step(along, amount);
    if (texel.a == 0.0) discard;

    if (part == SHEET && foil.x > 0.0) texel = gilded(texel);
    if (part == ICE) texel = cracked(texel);
    if (fire.x > 0.0 && (part <= SHEET || fire.y > 0.0)) {
        float left = unburnt(on_sheet);
        texel = part == SHADOW ? texel * inside(left) : charred(texel, left);
        if (part <= SHEET) texel = curled(curled(texel, vec2(1.0, -1.0), left), vec2(1.0), left);
    }
    if (part != SHADOW) {
        if (part > SHEET) texel *= 1.0 - 0.75 * crumple * crumple;
        if (crumple > 0.0) texel = creased(texel);
        float shade = 0.5 * inside((-facing - 0.16) * 400.0) + 0.5 * inside((-facing - 0.36) * 400.0);
        texel.rgb *= mix(vec3(1.0), vec3(0.84, 0.78, 0.72), shade);
    }
    pixel = texel * colour.a;
}
