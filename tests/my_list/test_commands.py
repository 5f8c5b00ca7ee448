import pytest

from support.commands import python, run


def tasks():
    return run("list", "show", "--json").json["tasks"]


def test_tasks_are_added_and_shown():
    assert run("list", "show").out == "My List is empty.\n"
    run("list", "add", "Café 日本", "--due", "2027-03-15")
    run("list", "add", "two", "words")
    untimed = {"time": None, "repeat": None}
    assert tasks() == [
        {"text": "Café 日本", "due": "2027-03-15", "done": False, "box": None} | untimed,
        {"text": "two words", "due": None, "done": False, "box": None} | untimed,
    ]
    assert "[ ] Café 日本 (due 2027-03-15)" in run("list", "show").out
    assert "needs some text" in run("list", "add", " ").refusal()
    assert "not a date" in run("list", "add", "a", "--due", "soon").refusal(2)


def test_words_stay_as_typed_unless_dates_are_asked_for():
    typed = "gym 5 January 2027 5pm every Tuesday"
    run("list", "add", typed)
    assert "(due 2027-01-05 17:00" in run("list", "add", typed, "--read-dates").out
    assert [(t["text"], t["due"], t["time"], t["repeat"]) for t in tasks()] == [
        (typed, None, None, None),
        ("gym", "2027-01-05", "17:00", "FREQ=WEEKLY;BYDAY=TU"),
    ]


@pytest.mark.parametrize(("flag", "due"), [("--day-first", "04-03"), ("--month-first", "03-04")])
def test_a_flag_answers_the_question_of_order(flag, due, tmp_path):
    (tmp_path / "a.csv").write_text("Task,Due\na,03/04/2027\n")
    assert flag in run("list", "import", tmp_path / "a.csv").refusal()
    run("list", "import", tmp_path / "a.csv", flag)
    assert tasks()[0]["due"] == f"2027-{due}"


def test_an_export_needs_a_known_extension_and_spares_the_games_files(tmp_path, home):
    run("list", "add", "a")
    assert run("list", "export", tmp_path / "plan.MD").status == 0
    assert "- [ ] a" in (tmp_path / "plan.MD").read_text("utf-8")
    assert ".md, .csv, .json, .ics" in run("list", "export", tmp_path / "plan.pdf").refusal()
    (account := home / "online" / "1a").mkdir(parents=True)
    (account / "save.json").touch()
    for path in (home / "save.json", home / "job-bests.json", account / "save.json"):
        assert "game's own files" in run("list", "export", path).refusal()


def test_starting_the_game_imports_none_of_this():
    script = (
        "import sys; from tasksorter.app.core import Core, DataFolder; import tasksorter.cli;"
        "Core(DataFolder.locate()).catalogue.main_pack; print(*sys.modules)"
    )
    loaded = python("-c", script).out.split()
    assert "tasksorter.app.core" in loaded
    assert not [m for m in loaded if any(w in m for w in ("exchange", "my_list", "shelves"))]
