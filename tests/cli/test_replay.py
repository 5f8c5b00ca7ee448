import json

import pytest

from support.commands import run
from support.samples import FORMAT_1, sample

NO_MOVES = {"format": 1, "mode": "level", "level": 2, "seed": 7, "moves": []}


def test_json_is_the_report_and_judging_earns_nothing(home):
    result = run("replay", FORMAT_1 / "replay-level.json", "--json")
    assert result.json == sample("replay-level.report.json")
    assert (result.err, list(home.iterdir())) == ("", [])


@pytest.mark.parametrize(
    ("name", "ending"), [("level", "Passed with grade B: 9,649 points, 1 star,"), ("boss", "Won: ")]
)
def test_text_has_a_line_a_card_and_then_the_result(name, ending):
    *cards, last = run("replay", FORMAT_1 / f"replay-{name}.json").out.splitlines()
    expected = sample(f"replay-{name}.report.json")
    for line, card in zip(cards, expected["cards"], strict=True):
        assert line.endswith(card["text"])
        assert card["verdict"] in line
    assert last.startswith(ending)
    assert last.endswith(f"{expected['coins']} coins")


@pytest.mark.parametrize(
    ("changes", "ending"),
    [
        ({}, "Not passed: 0 points"),
        ({"level": 1}, "Unfinished: "),
        ({"mode": "boss", "boss": 4}, "Lost: "),
    ],
)
def test_a_poor_result_is_not_an_error(tmp_path, changes, ending):
    (tmp_path / "r.json").write_text(json.dumps(NO_MOVES | changes), "utf-16")
    result = run("replay", tmp_path / "r.json")
    assert (result.status, result.out.splitlines()[-1][: len(ending)]) == (0, ending)


@pytest.mark.parametrize(
    ("data", "problem"),
    [
        (None, "cannot be read"),
        (b"", "is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "is not a text file"),
        (b'{"format": 1,', "is not valid JSON"),
        (b"[1]", "is not a JSON object"),
        (b'{"format": 7}', "is from a newer version"),
        (b'{"format": 1, "mode": "level"}', "moves is missing"),
        (b'{"format": 1, "mode": [], "moves": []}', "mode: "),
    ],
)
def test_a_bad_file_is_one_line_that_names_it(tmp_path, data, problem):
    path = tmp_path / "r.json"
    if data is not None:
        path.write_bytes(data)
    assert f"{path}: {problem}" in run("replay", path, "--json").refusal()
