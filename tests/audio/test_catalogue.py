import shutil
import tomllib

import pytest

from tasksorter.audio.catalogue import SOUND, load_catalogue
from tasksorter.audio.cues import EFFECTS
from tasksorter.audio.score import Note, read_line
from tasksorter.errors import GameError

CHORDS = [(48, 52), (55, 59), (57, 60), (53, 57)]


def test_each_effect_has_exactly_one_recipe():
    files = (SOUND / "effects").glob("*.toml")
    written = [name for path in files for name in tomllib.loads(path.read_text("utf-8"))]
    assert sorted(written) == sorted(EFFECTS)


def test_notation_holds_rests_and_repeats():
    phrase = read_line("E5 - . G5 | -", CHORDS, octave=-1)
    first, tied = [Note(64, 8, 1)], [Note(67, 20, 1)]
    assert phrase == {0: first, 12: tied, 32: first, 44: tied}


def test_digits_follow_each_bars_chord():
    phrase = read_line("12", CHORDS)
    assert [tuple(note.pitch for note in notes) for notes in phrase.values()] == CHORDS


@pytest.mark.parametrize("line", ["C4 D4 E4", "C4 | C4 | C4", "H4", "3", "", "C4 |"])
def test_bad_notation_is_refused(line):
    with pytest.raises(ValueError, match=r"needs|not a note"):
        read_line(line, CHORDS)


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("effects/round.toml", "[miss]", "[mist]", "do not define 'miss'"),
        ("effects/round.toml", '"reed"', '"oboe"', "do not define 'oboe'"),
        ("effects/round.toml", "decay = 1.0", "decay = -1", "damaged"),
        ("effects/round.toml", 'notes = "C4", ', "", "damaged"),
        ("music.toml", '"kalimba"', '"banjo"', "do not define 'banjo'"),
        ("music.toml", '["theme"', '["thyme"', "do not define 'thyme'"),
        ("instruments.toml", "[timbres]", "[timbres", "damaged"),
    ],
)
def test_a_mistake_in_the_data_is_refused(tmp_path, file, old, new, message):
    folder = shutil.copytree(SOUND, tmp_path / "sound")
    (folder / file).write_text((SOUND / file).read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(GameError, match=message):
        load_catalogue(folder)
