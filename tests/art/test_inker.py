import io
import math

import numpy as np
import pytest
from PIL import Image

from inker.geometry import WOBBLE, Contour, bounds, flatten, wobble
from inker.raster import encode
from inker.ribbon import ribbon
from inker.sprites import make_sprites
from inker.style import INK, PIXELS_PER_UNIT
from inker.svg import ArtError, element

RED, BLUE, PAPER_RGBA = (255, 0, 0, 255), (0, 0, 255, 255), (255, 248, 230, 255)
PLAIN_SQUARE = '<rect x="-20" y="-20" width="40" height="40" fill="#f00"/>'


def inked_square(extra=""):
    return f'<rect x="-40" y="-40" width="80" height="80" fill="#f00" stroke="{INK}" {extra}/>'


def sprites_of(body, root="", view_box="-80 -80 160 160"):
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view_box}" {root}>{body}</svg>'
    return make_sprites("thing", svg)


def picture_of(body, root=""):
    return sprites_of(body, root)["thing"].picture


def colour_at(picture, x, y):
    box = picture.box
    return picture.image.getpixel(((x - box.left) * 2, (y - box.top) * 2))


def test_a_wobble_is_visible_but_small():
    (straight,) = flatten(element("rect", width=200, height=100))
    pairs = zip(straight.points, wobble(straight).points, strict=True)
    furthest = max(math.dist(before, after) for before, after in pairs)
    assert 1 < furthest <= WOBBLE * math.sqrt(2)


@pytest.mark.parametrize(
    "shape",
    [
        element("rect", width=40, height=20, rx=5),
        element("ellipse", cx=20, cy=10, rx=20, ry=10),
        element("polygon", points="0,0 40,0 40,20"),
        element("line", x1=0, y1=0, x2=40, y2=20, transform="rotate(30)"),
        element("path", d="M0,0Q20,40 40,0"),
    ],
)
def test_every_kind_of_shape_is_traced_in_its_own_coordinates(shape):
    assert bounds(flatten(shape)) == pytest.approx((0, 0, 40, 20), abs=0.1)


def test_an_open_line_tapers_at_both_ends():
    points = [(x, 0) for x in range(0, 201, 5)]
    tapered = ribbon(Contour(points), 10).points
    untapered = ribbon(Contour(points, closed=True), 10).points
    start, middle, end = (tapered[i][1] / untapered[i][1] for i in (0, 20, 40))
    assert max(start, end) < 0.7 < 1 < middle


def test_colour_slips_off_the_line_and_shows_paper_at_the_upper_left():
    picture = picture_of(inked_square())
    row = [colour_at(picture, x, 0) for x in range(-40, 1)]
    assert PAPER_RGBA in row
    assert row[-1] == RED
    assert PAPER_RGBA not in [colour_at(picture, x, 0) for x in range(41)]


def test_shade_darkens_only_the_lower_right():
    picture = picture_of(inked_square('data-shade="6.5"'))
    assert colour_at(picture, -28, -28) == RED
    assert colour_at(picture, 36, 36)[0] < 240


def test_details_stay_inside_their_shape():
    flood = '<g class="in"><rect x="-80" y="-80" width="160" height="160" fill="#00f"/></g>'
    picture = picture_of(inked_square() + flood)
    assert colour_at(picture, 0, 0) == BLUE
    assert picture.box == picture_of(inked_square()).box


def test_inkscape_styles_are_read_like_attributes():
    styled = f'<rect x="-40" y="-40" width="80" height="80" style="fill:#f00; stroke:{INK}"/>'
    assert picture_of(styled) == picture_of(inked_square())


@pytest.mark.parametrize("transform", ["", "rotate(90)", "scale(-1,1)", "matrix(0 -1 1 0 0 0)"])
def test_a_shadow_falls_down_and_right_however_its_group_is_turned(transform):
    picture = picture_of(f'<g data-cast="1" transform="{transform}">{PLAIN_SQUARE}</g>')
    assert picture.box == (-22, -22, 44 + 9, 44 + 11)
    assert colour_at(picture, 25, 25)[3] == pytest.approx(0.45 * 255, abs=1)


def test_a_cut_group_gets_a_cream_border():
    picture = picture_of(f'<g data-cut="8">{PLAIN_SQUARE}</g>')
    assert picture.box == (-30, -30, 60, 60)
    assert colour_at(picture, -25, 0) == PAPER_RGBA


def test_a_sprite_is_trimmed_to_two_clear_units_around_its_paint():
    picture = picture_of('<rect x="-80" y="10" width="30" height="20"/>')
    assert picture.box == (-82, 8, 34, 24)
    assert picture.image.size == (34 * PIXELS_PER_UNIT, 24 * PIXELS_PER_UNIT)
    assert picture.image.getchannel("A").getbbox() == (4, 4, 64, 44)


@pytest.mark.parametrize("root", ['data-tile="1"', 'data-slice="9 9 9 9"'])
def test_tiles_and_slices_keep_their_view_box(root):
    assert picture_of(PLAIN_SQUARE, root).box == (-80, -80, 160, 160)


def test_a_halo_is_the_white_silhouette_grown_with_round_corners():
    halo = sprites_of(PLAIN_SQUARE, 'data-halo="7"')["thing.halo"].picture
    assert halo.box == (-29, -29, 58, 58)
    assert halo.image.getchannel("A").getbbox() == (4, 4, 112, 112)
    assert colour_at(halo, 24, 24) == (255, 255, 255, 255)
    assert colour_at(halo, 26, 26)[3] == 0


def test_a_sliced_halo_has_wider_margins():
    sprites = sprites_of(PLAIN_SQUARE, 'data-halo="7" data-slice="1 2 3 4"')
    assert sprites["thing"].margins == [1, 2, 3, 4]
    assert sprites["thing.halo"].margins == [8, 9, 10, 11]


def test_an_anchor_is_recorded_and_not_drawn():
    anchor = '<circle data-anchor="weapon" cx="60" cy="-50.5" r="4" data-angle="17"/>'
    sprite = sprites_of(PLAIN_SQUARE + anchor)["thing"]
    assert sprite.anchors == {"weapon": [60, -50.5, 17]}
    assert sprite.picture == picture_of(PLAIN_SQUARE)


@pytest.mark.parametrize("family", ["Bungee", "Kalam", "'IBM Plex Mono'"])
def test_bundled_fonts_draw(family):
    picture = picture_of(f'<g font-family="{family}"><text font-size="40">Hi</text></g>')
    assert picture.box.height > 25


@pytest.mark.parametrize(
    ("body", "root", "view_box", "complaint"),
    [
        ('<text font-family="Arial">Hi</text>', "", "0 0 9 9", '"Arial" is not bundled'),
        ("<text>Hi</text>", "", "0 0 9 9", "no font-family"),
        ("<g>", "", "0 0 9 9", "malformed"),
        ("", "", "0 0 9 9", "Nothing is drawn"),
        (PLAIN_SQUARE, "", "0 0 9", "viewBox of <svg> must be 4 numbers"),
        (PLAIN_SQUARE, "", "0 0 9 0", "viewBox is empty"),
        (PLAIN_SQUARE, 'data-tile="1"', "0 0 9.5 9", "whole numbers"),
        (PLAIN_SQUARE, 'data-slice="5 1 5 1"', "0 0 9 9", "no middle"),
        (PLAIN_SQUARE, 'data-halo="wide"', "0 0 9 9", "must be a number"),
        (f'{PLAIN_SQUARE}<g><circle data-anchor="a"/></g>', "", "0 0 9 9", "under the root"),
        (f'<path d="M0,0L5" stroke="{INK}"/>', "", "0 0 9 9", "unreadable geometry"),
    ],
)
def test_a_bad_drawing_is_refused_with_the_reason(body, root, view_box, complaint):
    with pytest.raises(ArtError, match=complaint):
        sprites_of(body, root, view_box)


def test_encoding_keeps_alpha_exact_and_leaves_no_dark_fringe():
    image = picture_of('<circle r="30" fill="#fff" opacity="0.6"/>').image
    decoded = Image.open(io.BytesIO(encode(image)))
    assert decoded.getchannel("A").tobytes() == image.getchannel("A").tobytes()
    just_outside = np.asarray(decoded)[image.height // 2, 3]
    assert just_outside[3] == 0
    assert just_outside[:3].min() > 230
