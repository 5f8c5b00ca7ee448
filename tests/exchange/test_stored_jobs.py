"""Jobs in the data folder: their change orders, their edits, and those that 0.1.0 stored."""

import json
import shutil
import tomllib
from pathlib import Path

import pytest

from support.clocks import FakeTime
from support.commands import run
from support.cores import opened
from tasksorter.content.own_jobs import job_from_toml
from tasksorter.diagnostics.relay_bot import RelayBot
from tasksorter.protocol.relay_replay import relay_from_json
from tasksorter.rules.facts import ProgressReset
from tasksorter.rules.relay.parts import job_part

SAMPLES = Path(__file__).parents[1] / "samples"
HOUSE = SAMPLES / "schedules/house-with-reasons.csv"
SHED = "ID,Name,Duration,Predecessors\n1,a,1d,\n2,b,2d,1\n3,c,1d,2\n4,d,1d,3\n"
TWO_STEPS = 'steps = [{ id = "a", title = "A" }, { id = "b", title = "B", days = 1 }]\n'


def edit(path, changes, more=""):
    text = path.read_text("utf-8")
    for old, new in changes.items():
        assert old in text
        text = text.replace(old, new, 1)
    path.write_text(text + more, "utf-8")


def pairs(linked):
    return " ".join(sorted(link["before"] + link["after"] for link in linked["links"]))


def imported(path):
    return run("relay", "import", path, "--json").json


def test_a_long_jobs_change_order_is_stored_as_what_it_adds_and_removes(home):
    job = imported(HOUSE)
    stored = tomllib.loads((home / "jobs/house-with-reasons.toml").read_text("utf-8"))
    change = stored["change_order"]
    assert "links" not in change
    assert change["remove"] == [
        {"before": "windows-and-external-doors", "after": "stud-partitions"}
    ]
    assert len(job["change_order"]["links"]) == len(job["links"]) - 1 + len(change["add"])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (TWO_STEPS.replace("days = 1", "days = nan"), "no number of days"),
        (TWO_STEPS.replace("days = 1", 'days = "some"'), "steps #2 days: should be a number"),
        (TWO_STEPS + 'links = [{ before = "a", after = "b", lag = inf }]', "no number of days"),
        (TWO_STEPS + 'links = [{ before = "a", after = "b", kind = "XS" }]', "links #1 kind"),
        (
            TWO_STEPS
            + '[change_order]\ndescription = ""\nremove = [{ before = "a", after = "b" }]',
            "removes 'a' before 'b', which is no link",
        ),
    ],
)
def test_a_bad_job_is_refused_with_its_cause(content, cause, saved):
    assert cause in run("relay", "import", saved(content, "job.toml")).refusal()


def test_importing_again_takes_the_schedules_changes_and_keeps_the_trainers(home, saved):
    imported(saved(SHED, "shed.csv"))
    edit(
        home / "jobs/shed.toml",
        {
            'title = "a"': 'title = "Ask first"',
            "The schedule puts 'a' before 'b'.": "Mine.",
            'before = "c", after = "d"': 'before = "a", after = "d"',
        },
        '[change_order]\ndescription = "D next."\nadd = [{ before = "d", after = "b" }]\n',
    )
    later = SHED.replace("a,1d", "a,3d").replace("2d,1\n", "2d,1SS+1d\n") + "5,e,1d,4\n"
    for _ in range(2):
        job = imported(saved(later, "shed.csv"))
        assert (job["steps"][0]["title"], job["steps"][0]["days"]) == ("Ask first", 3)
        assert job["links"][0] == {
            "before": "a",
            "after": "b",
            "why": "Mine.",
            "kind": "SS",
            "lag": 1,
        }
        assert (pairs(job), pairs(job["change_order"])) == ("ab ad bc de", "ab ad bc db de")
    job = imported(saved(SHED.replace("4,d,1d,3\n", ""), "shed.csv"))
    assert (pairs(job), pairs(job["change_order"])) == ("ab bc", "ab bc")
    run("relay", "remove", "shed")
    assert imported(saved(SHED, "shed.csv"))["steps"][0]["title"] == "a"


def test_a_link_that_both_sides_added_has_the_schedules_lag_and_the_trainers_reason(home, saved):
    imported(saved(SHED, "shed.csv"))
    mine = 'links = [{ before = "a", after = "d", why = "Mine." },'
    edit(home / "jobs/shed.toml", {"links = [": mine})
    job = imported(saved(SHED.replace("1d,3\n", '1d,"3,1FS+9d"\n'), "shed.csv"))
    assert {"before": "a", "after": "d", "why": "Mine.", "kind": "FS", "lag": 9} in job["links"]


def test_edits_outlast_an_import_of_the_stored_file_itself(home, saved):
    imported(saved(SHED, "shed.csv"))
    edit(home / "jobs/shed.toml", {'title = "a"': 'title = "Ask first"'})
    imported(home / "jobs/shed.toml")
    assert imported(saved(SHED, "shed.csv"))["steps"][0]["title"] == "Ask first"


def test_edited_links_that_would_make_a_loop_give_way_with_a_word(home, saved):
    imported(saved(SHED, "shed.csv"))
    moved = {'before = "c", after = "d"': 'before = "d", after = "b"', 'title = "a"': 'title = "A"'}
    edit(home / "jobs/shed.toml", moved)
    result = run("relay", "import", saved(SHED.replace("1d,3\n", '1d,"2,3"\n'), "shed.csv"))
    assert "your links no longer fit" in result.err
    [job] = run("relay", "show", "--json").json["imported"]
    assert (job["steps"][0]["title"], pairs(job)) == ("A", "ab bc bd cd")


@pytest.mark.parametrize(("name", "part"), [("house", 2), ("wall", 1)])
def test_a_job_that_0_1_0_stored_opens_and_its_replay_gives_the_same_result(name, part):
    folder = SAMPLES / "format-1"
    job = job_from_toml((folder / f"job-{name}.toml").read_text("utf-8"), name)
    replay = folder / f"own-{name}.json"
    assert relay_from_json(json.loads(replay.read_bytes())).spec.jobs == (job_part(job, part),)
    report = json.loads((folder / f"own-{name}.report.json").read_bytes())
    assert run("replay", replay, "--json").json.items() >= report.items()


def test_importing_over_a_job_that_0_1_0_stored_adds_its_lags_and_keeps_its_edits(home):
    (home / "jobs").mkdir()
    path = Path(shutil.copy(SAMPLES / "format-1/job-house.toml", home / f"jobs/{HOUSE.stem}.toml"))
    why = "The schedule puts 'Set out the building' before 'Excavate foundations'."
    edit(path, {why: "Mine.", '"Handover"': '"Keys"', 'picture = "wrench"': 'picture = "skip"'})
    job = imported(HOUSE)
    assert job["total_days"] == 59
    assert (job["steps"][0]["picture"], job["steps"][-1]["title"]) == ("skip", "Keys")
    assert [link["why"] for link in job["links"][1:3]] == [
        "Mine.",
        "The inspector must see the open trench.",
    ]


def test_removing_a_job_forgets_its_bests_and_no_others(saved):
    for name in ("shed", "hut"):
        imported(saved(SHED, f"{name}.csv"))
    with opened(FakeTime()) as core:
        for name in ("shed", "hut"):
            relay = core.start_relay(core.own_job_spec(name, 1))
            relay.moves += RelayBot(900, spread_ms=0, slip_percent=0).play(relay.game)
            core.player.job_bests.enter(name, 1, relay, core.today())
    run("relay", "remove", "shed")
    with opened(FakeTime()) as core:
        assert core.player.job_bests.of("shed", 1) is None
        assert core.player.job_bests.of("hut", 1)


def test_each_part_keeps_its_best_through_a_restart_and_a_new_import():
    imported(HOUSE)
    with opened(FakeTime()) as core:
        beaten = []
        for mean_ms in (3000, 900, 5000):
            relay = core.start_relay(core.own_job_spec(HOUSE.stem, 3))
            relay.moves += RelayBot(mean_ms, spread_ms=0, slip_percent=0).play(relay.game)
            is_best = core.player.job_bests.enter(HOUSE.stem, 3, relay, core.today())
            beaten.append((relay.outcome().score, is_best))
    assert [is_best for _, is_best in beaten] == [False, True, False]
    imported(HOUSE)
    with opened(FakeTime()) as core:
        assert core.player.job_bests.of(HOUSE.stem, 3).score == beaten[1][0]
        assert core.player.job_bests.of(HOUSE.stem, 1) is None
        core.commit(ProgressReset())
        assert core.player.job_bests.of(HOUSE.stem, 3) is None
