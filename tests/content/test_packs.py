import pytest

from support.packs import SMALL_PACK
from tasksorter.content.packs import read_pack
from tasksorter.errors import GameError
from tasksorter.rules.cards import Card


def read(folder, text, encoding="utf-8"):
    (folder / "chores.toml").write_text(text, encoding)
    return read_pack(folder / "chores.toml")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_pack_in_one_file(tmp_path, encoding):
    pack = read(tmp_path, SMALL_PACK, encoding)
    assert (pack.id, pack.title, pack.levels[0].terms.cards) == ("chores", "Chores", 4)
    pan = Card("pan", "Your crêpe pan is smoking", "now", "It could catch fire.", "easy", "home")
    assert pack.cards[0] == pan


def test_a_pack_in_a_folder_and_what_its_level_draws_on(tmp_path):
    (tmp_path / "pack.toml").write_text(SMALL_PACK, "utf-8")
    (tmp_path / "more.toml").write_text(
        'place = "home"\ncards = [{ id = "in", text = "a", box = "now" },'
        ' { id = "no-tray", text = "b", box = "give" },'
        ' { id = "away", text = "c", box = "now", place = "shed" }]'
    )
    pack = read_pack(tmp_path)
    assert pack == read_pack(tmp_path / "pack.toml")
    assert len(pack.cards) == 5
    assert [card.id for card in pack.pool(pack.levels[0])] == ["pan", "peas", "in"]


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ('box = "drop"', 'box = "bin"', "cards #2 box: .*'drop'.*found 'bin'"),
        ('box = "drop"', "", "cards #2 box is missing"),
        ('why = "It', 'wyh = "It', "cards #1 wyh is not a known field"),
        ('id = "chores"', 'id = "../chores"', "id: "),
        ('title = "Chores"', "title = Chores", "not valid TOML.*line 2"),
        ("cards = 4,", "", "either seconds or cards"),
        ("cards = 4", "cards = 4, seconds = 60", "either seconds or cards"),
        ("cards = 4", "seconds = 0", "seconds must be from 5 to 3600, not 0"),
        ("cards = 4", "cards = 4, pass_percent = 101", "pass_percent must be from 0 to 100"),
        ("cards = 4", "cards = 4, golden = 6000, frozen = 6000", "frozen must be from 0 to 4000"),
        ("cards = 4", "cards = 4, swap_seconds = 10", "swap_seconds needs a round with seconds"),
        ('["now", "drop"]', '["now"]', "at least two trays"),
        ('["now", "drop"]', '["now", "now"]', "each once"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_place(tmp_path, old, new, problem):
    with pytest.raises(GameError, match=f"chores.toml: .*{problem}"):
        read(tmp_path, SMALL_PACK.replace(old, new))
