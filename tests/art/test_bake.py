import json

import pytest
from PIL import Image

import bake
from inker import folder as folder_module
from inker.folder import Folder, folder_names, source_hash
from inker.style import INK, PIXELS_PER_UNIT
from tasksorter.paths import SPRITES

SHIPPED = folder_names(bake.ART, SPRITES)
REMEDY = "run `python build/dev.py bake`"


def drawing(root="", body=f'<circle r="20" fill="#e23d2e" stroke="{INK}"/>'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-30 -30 60 60" {root}>\n{body}</svg>'


@pytest.fixture
def props(tmp_path):
    """A freshly baked folder of two drawings, one with a halo."""
    folder = Folder(tmp_path / "art" / "props", tmp_path / "sprites" / "props")
    folder.art.mkdir(parents=True)
    (folder.art / "pin.svg").write_text(drawing())
    (folder.art / "hero.svg").write_text(drawing('data-halo="7"'))
    folder.bake()
    return folder


def run(folder, *arguments):
    return bake.main(list(arguments), folder.art.parent, folder.sprites.parent)


def baked_files(folder):
    return {path.name: path.read_bytes() for path in folder.sprites.iterdir()}


@pytest.mark.parametrize("name", SHIPPED)
def test_the_shipped_sprites_match_their_drawings(name):
    folder = Folder(bake.ART / name, SPRITES / name)
    assert folder.stale() == [], REMEDY
    assert folder.orphans() == [], REMEDY
    for sprite, entry in folder.read_index().items():
        with Image.open(folder.image_path(sprite)) as image:
            assert list(image.size) == [side * PIXELS_PER_UNIT for side in entry["box"][2:]], sprite


def test_the_index_is_sorted_with_one_sprite_a_line(props):
    text = drawing('data-slice="5 6 7 8"', '<circle r="9"/><circle data-anchor="tip" cx="3"/>')
    (props.art / "note.svg").write_text(text)
    props.bake()
    lines = (props.sprites / "index.json").read_text().splitlines()[1:-1]
    assert [line.split('"')[1] for line in lines] == ["hero", "hero.halo", "note", "pin"]
    index = json.loads((props.sprites / "index.json").read_text())
    assert list(index["pin"]) == ["box", "source"]
    assert index["note"] == {
        "box": [-30, -30, 60, 60],
        "slice": [5, 6, 7, 8],
        "anchors": {"tip": [3, 0, 0]},
        "source": source_hash(text),
    }


def test_only_a_changed_drawing_is_baked_again(props):
    assert props.bake().baked == []
    (props.art / "pin.svg").write_text(drawing(body='<circle r="9"/>'))
    assert props.bake().baked == ["pin"]
    assert props.read_index()["pin"]["box"] == [-11, -11, 22, 22]


@pytest.mark.parametrize(
    ("lost", "stale"),
    [("pin.webp", ["pin"]), ("hero.halo.webp", ["hero"]), ("index.json", ["hero", "pin"])],
)
def test_a_lost_file_is_noticed_and_comes_back_byte_for_byte(props, lost, stale):
    before = baked_files(props)
    (props.sprites / lost).unlink()
    assert props.stale() == stale
    props.bake()
    assert baked_files(props) == before


def test_an_index_spoilt_by_a_merge_is_rebuilt(props):
    before = baked_files(props)
    (props.sprites / "index.json").write_text("<<<<<<< ours")
    props.bake()
    assert baked_files(props) == before


def test_a_new_ink_version_makes_everything_stale(props, monkeypatch):
    monkeypatch.setattr(folder_module, "INK_VERSION", folder_module.INK_VERSION + 1)
    assert props.stale() == ["hero", "pin"]


def test_line_endings_do_not_change_the_hash():
    assert source_hash("<svg>\r\n</svg>") == source_hash("<svg>\n</svg>")


def test_orphans_are_deleted(props):
    (props.art / "pin.svg").unlink()
    (props.art / "hero.svg").write_text(drawing())
    (props.sprites / "stray.webp").touch()
    assert props.bake().removed == ["hero.halo", "pin", "stray"]
    assert sorted(baked_files(props)) == ["hero.webp", "index.json"]
    assert list(props.read_index()) == ["hero"]


def test_a_deleted_art_folder_takes_its_sprites_with_it(props):
    for path in props.art.iterdir():
        path.unlink()
    props.art.rmdir()
    assert run(props) == 0
    assert not props.sprites.exists()


def test_a_broken_drawing_is_named_keeps_its_sprites_and_stops_no_other(props, capsys):
    (props.art / "hero.svg").write_text("<svg")
    (props.art / "tack.svg").write_text(drawing())
    assert run(props) == 1
    assert "props/hero.svg: The SVG is malformed" in capsys.readouterr().err
    assert props.stale() == ["hero"]
    assert props.image_path("hero.halo").is_file()


def test_an_unknown_folder_is_refused(props, capsys):
    with pytest.raises(SystemExit):
        run(props, "porps")
    assert "no art folder called porps" in capsys.readouterr().err


def test_the_contact_sheet_shows_the_sprites(props, tmp_path):
    assert run(props, "--sheet", str(tmp_path / "sheet.png"), "props") == 0
    with Image.open(tmp_path / "sheet.png") as sheet:
        red_pixels = sum(red > 200 and green < 90 for red, green, _ in sheet.getdata())
    assert red_pixels > 1200  # more than one of the two discs could cover
