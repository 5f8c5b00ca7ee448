import json
from pathlib import Path

import pytest

from support.commands import run
from tasksorter.exchange.intake import read_file
from tasksorter.exchange.lists.reading import FoundList
from tasksorter.exchange.schedules.plan import FoundJob

SAMPLES = Path(__file__).parents[1] / "samples"


def cases(folder, key):
    expected = json.loads((SAMPLES / folder / "expected.json").read_bytes())
    return [
        pytest.param(SAMPLES / folder / name, case, id=name)
        for name, case in expected.items()
        if key in case
    ]


@pytest.mark.parametrize(("path", "case"), cases("lists", "tasks"))
def test_a_sample_list_reads_as_expected_and_adds_nothing_twice(path, case):
    for _ in range(2):
        assert run("list", "import", path).status == 0
        tasks = run("list", "show", "--json").json["tasks"]
        released = [{name: task[name] for name in ("text", "due", "done", "box")} for task in tasks]
    assert released == [task | {"box": None} for task in case["tasks"]]
    assert isinstance(read_file(path), FoundList)


@pytest.mark.parametrize(("path", "case"), cases("packs", "cards"))
def test_a_sample_pack_reads_as_expected(path, case):
    cards = read_file(path).pack.cards
    assert [{"text": c.text, "box": c.box, "why": c.why} for c in cards] == case["cards"]


@pytest.mark.parametrize(("path", "case"), cases("schedules", "steps"))
def test_a_sample_schedule_reads_as_expected(path, case):
    job = run("relay", "import", path, "--json").json
    titles = {step["id"]: step["title"] for step in job["steps"]}
    assert list(titles.values()) == case["steps"]
    links = [[titles[link["before"]], titles[link["after"]]] for link in job["links"]]
    assert sorted(links) == sorted(case["before"])
    assert job.pop("reading").keys() >= {"encoding", "sheet", "columns"}
    assert run("relay", "show", "--json").json["imported"] == [job]
    assert isinstance(read_file(path), FoundJob)


@pytest.mark.parametrize(("path", "case"), cases("lists", "error") + cases("schedules", "error"))
def test_a_bad_sample_is_refused_by_its_cause_and_changes_nothing(path, case, home):
    command = "list" if path.parent.name == "lists" else "relay"
    assert case["error"] in run(command, "import", path).refusal().partition(path.name)[2]
    assert not list(home.iterdir())
