import sys
from contextlib import nullcontext
from pathlib import Path
from types import SimpleNamespace

import pytest

from tasksorter.storage.atomic import write_atomically, write_privately
from tasksorter.systems import file_replace


@pytest.fixture
def save(tmp_path):
    (tmp_path / "save").write_bytes(b"old")
    return tmp_path / "save"


def held_for(monkeypatch, tries):
    replace, refusals = Path.replace, [PermissionError(13, "Access is denied")] * tries

    def replace_when_free(new, old):
        if refusals:
            raise refusals.pop()
        return replace(new, old)

    monkeypatch.setattr(Path, "replace", replace_when_free)
    monkeypatch.setattr(file_replace, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(file_replace, "time", SimpleNamespace(sleep=lambda _: None))


def test_only_windows_still_needs_it(save):
    save.with_name("new").write_bytes(b"new")
    refusal = pytest.raises(PermissionError) if sys.platform == "win32" else nullcontext()
    with save.open("rb"), refusal:
        save.with_name("new").replace(save)
    assert save.read_bytes() == (b"old" if sys.platform == "win32" else b"new")


def test_a_reader_that_lets_go_does_not_fail_a_save(save, monkeypatch):
    with save.open("rb") as reader:
        monkeypatch.setattr(file_replace, "time", SimpleNamespace(sleep=lambda _: reader.close()))
        write_atomically(save, b"new")
    assert save.read_bytes() == b"new"


@pytest.mark.parametrize("write", [write_atomically, write_privately])
def test_every_writer_tries_again(save, monkeypatch, write):
    held_for(monkeypatch, 3)
    write(save, b"new")
    assert save.read_bytes() == b"new"


def test_a_file_that_stays_held_is_an_error_and_is_left_whole(save, monkeypatch):
    held_for(monkeypatch, 100)
    with pytest.raises(PermissionError):
        write_atomically(save, b"new")
    assert [path.read_bytes() for path in save.parent.iterdir()] == [b"old"]
