import shutil

import pytest

from support.commands import python
from support.samples import FORMAT_1
from tasksorter.content.files import UnreadableError, decode, read_bytes
from tasksorter.content.syntax import parse_json
from tasksorter.errors import GameError


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_text_reads_the_same_however_it_was_saved(encoding, newline):
    lines = ["Meet at the café – bring €5", "Return Zoë’s crème brûlée dish"]
    assert decode(newline.join(lines).encode(encoding)) == "\n".join(lines)


@pytest.mark.parametrize(
    ("data", "encoding"), [(bytes(range(32)), None), (b"\xff\xfeabc", None), (b"caf\xe9", "utf-8")]
)
def test_what_is_not_text_is_refused(data, encoding):
    with pytest.raises(GameError, match=r"is not (a )?text"):
        decode(data, encoding)


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (" \n", "is empty"),
        ('{\n"a": }', "line 2"),
        ("[" * 100_000, "nested too deeply"),
        ("9" * 5000, "too long a number"),
    ],
    ids=["empty", "broken", "deep", "long"],
)
def test_bad_json_is_refused_with_its_cause(text, problem):
    with pytest.raises(GameError, match=problem):
        parse_json(text)


def test_a_file_may_be_as_large_as_the_limit_and_no_larger(tmp_path):
    path = tmp_path / "big"
    path.write_bytes(bytes(2**20))
    assert len(read_bytes(path, limit_mb=1)) == 2**20
    path.write_bytes(bytes(2**20 + 1))
    with pytest.raises(GameError, match="limit of 1 MB"):
        read_bytes(path, limit_mb=1)


@pytest.mark.parametrize("name", ["absent", "."])
def test_a_missing_file_or_a_folder_is_unreadable(tmp_path, name):
    with pytest.raises(UnreadableError, match="cannot be read"):
        read_bytes(tmp_path / name)


@pytest.mark.parametrize(
    "form", ["{}", "Caf{}", '<meta charset="gbk"> {}', "a" * 300_000 + "{}"], ids=len
)
@pytest.mark.parametrize("sign", "é£ñł’中😀")
def test_utf_8_is_never_taken_for_a_code_page(form, sign):
    assert decode(form.format(sign).encode()) == form.format(sign)


def test_starting_the_game_on_stored_files_needs_no_detector(home):
    shutil.copytree(FORMAT_1.parent / "released-folder" / "data", home, dirs_exist_ok=True)
    script = (
        "import sys; from tasksorter.app.core import Core, DataFolder;"
        "core = Core(DataFolder.locate()); own = core.library.packs and core.library.jobs;"
        "print(bool(own and core.profile.coins), 'chardet' in sys.modules)"
    )
    assert python("-c", script).out.split() == ["True", "False"]
