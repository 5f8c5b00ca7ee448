#version 330 core
// Textures are premultiplied, so scaled and turned sprites have no dark fringe.
// The whole part of `effect` picks one of engine.pictures.Effect; the fraction is its amount.

uniform sampler2D sprite_texture;

in vec2 uv;
in vec2 local;
flat in vec4 colour;
flat in float effect;

out vec4 pixel;

const float FLAT = 1.0;
const float PIE = 2.0;
const float WIPE = 3.0;
const float DASHES = 4.0;
const float DASH_COUNT = 22.0;

// Clockwise from twelve o'clock, from 0 to 1. An approximation: atan is slow in software.
float turns(vec2 point) {
    float slope = point.x / (abs(point.x) + abs(point.y) + 1e-6);
    float quarter = slope * (0.68 + abs(slope) * (0.96 - 0.64 * abs(slope)));
    return fract((point.y < 0.0 ? quarter : 2.0 - quarter) * 0.25);
}

void main() {
    vec4 texel = texture(sprite_texture, uv);
    float kind = floor(effect);
    float amount = min(fract(effect) * 1.002, 1.0);

    vec3 paint = texel.rgb * colour.rgb;
    if (kind == FLAT) {
        paint = mix(texel.rgb, colour.rgb * texel.a, amount);
    }
    float cover = colour.a;
    if (kind > FLAT) {
        float around = turns(local);
        float along = kind == PIE ? around : local.x * 0.5 + 0.5;
        cover *= kind == DASHES ? step(fract(around * DASH_COUNT - amount), 0.62)
                                : step(along, amount);
    }
    pixel = vec4(paint, texel.a) * cover;
}
