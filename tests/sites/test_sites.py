"""The built-in sites: their check, their replays, and what they pay."""

import json
from dataclasses import replace
from datetime import date

import pytest

from support.clocks import FakeTime
from support.commands import run
from support.sites import link, mishap, plan, site, step
from tasksorter.app.core import Core
from tasksorter.app.site_run import WatchedSite
from tasksorter.cli import replay as replay_command
from tasksorter.content.catalogue import load_catalogue
from tasksorter.content.examples import EXAMPLE_SCHEDULE
from tasksorter.content.site_check import check_site, check_sites
from tasksorter.errors import GameError
from tasksorter.protocol.site_replay import site_from_json, site_to_json
from tasksorter.rules.facts import SiteFinished
from tasksorter.rules.profile import Profile
from tasksorter.rules.settle import settle
from tasksorter.rules.sites.game import SiteOutcome
from tasksorter.rules.sites.moves import Answer, Assign, Clear, Mark, Shorten, Start, Unassign
from tasksorter.rules.sites.progress import SiteRecord
from tasksorter.rules.sites.recording import SiteRecording, moves_for
from tasksorter.rules.sites.search import best_finish
from tasksorter.rules.sites.site import Shortcut
from tasksorter.storage.folder import DataFolder

CATALOGUE = load_catalogue()
SITES = CATALOGUE.sites
SHED = SITES[1]
IN_7 = plan(["pad", "floor", "walls", "roof"], ["panels", "door"])
IN_8 = plan(["pad", "floor", "walls", "roof", "door"], ["panels"])
IN_11 = plan(["pad", "panels", "floor", "walls", "roof", "door"], [])


@pytest.fixture
def core(home):
    time = FakeTime()
    core = Core(DataFolder(home), time.seconds, time.wall)
    yield core
    core.close()


@pytest.fixture
def judge(tmp_path):
    def judge(fields, *flags):
        file = tmp_path / "replay.json"
        file.write_text(json.dumps({"format": 1, "mode": "site", "site": SHED.id, **fields}))
        return run("replay", file, *flags)

    return judge


def play(core, site, plan, first=()):
    playing = core.start_site(site)
    for move in (*first, *moves_for(plan), Start()):
        playing.move(move)
    return core.finish_site(playing)


@pytest.mark.parametrize("number", SITES)
def test_a_replay_reaches_each_sites_proved_best(number, judge):
    site, best = SITES[number], best_finish(SITES[number])
    moves = [*moves_for(best.plan), Start(), Start()]
    fields = site_to_json(SiteRecording(site, tuple(enumerate(moves))))
    report = judge({"site": site.id, "moves": fields["moves"]}, "--json").json
    assert (best.proved, best.days) == (True, site.best_days)
    assert (report["passed"], report["days"], report["stars"]) == (True, site.best_days, 3)
    assert (report["mishap_day"] is None) == (site.mishap is None)


def test_show_lists_the_sites_in_the_promised_shape():
    sites = run("relay", "show", "--json").json["sites"]
    assert (len(sites), sum(site["plain"] for site in sites)) == (24, 10)
    for each in sites:
        assert set(each) == {"id", "title", "crews", "best_days", "steps", "links", "plain"}
        assert {tuple(step) for step in each["steps"]} == {("id", "title", "days")}
        assert {tuple(link) for link in each["links"]} == {("before", "after", "lag")}
    assert (sites[0]["crews"], sites[0]["best_days"]) == (2, 7)


@pytest.mark.parametrize(
    ("fields", "finding"),
    [
        ({"best_days": 6}, "its best finish is 7"),
        ({"promised_days": 8}, "one, two and three stars"),
        ({"number": 7}, "of 300 random orders, over 10%"),
        ({"building": "castle"}, "unknown building"),
        ({"mishap": mishap("inspection", 1, step="door")}, "a plan can ignore"),
        ({"lesson": ""}, "has no lesson"),
        ({"links": (*SHED.links, link(["roof", "pad"]))}, "has a loop"),
        ({"links": (replace(SHED.links[0], why=""),)}, "has no why"),
        ({"crews": SHED.crews[:1]}, "under 6 steps or 2 crews"),
        ({"mishap": mishap("inspection", 2, step="walls")}, "no slack saves a day"),
        ({"mishap": mishap("delivery", 2, step="moat")}, "an unknown step"),
        ({"steps": (*SHED.steps, step("x", 1, picture="moat"))}, "no sprite steps/moat"),
        ({"steps": (*SHED.steps, step("x", 1, trade="fire", specialist=True))}, "a specialist"),
        ({"steps": (*SHED.steps, step("x", 1, uses_kit=True))}, "kit that the site lacks"),
        ({"steps": (*SHED.steps, step("x", 1, shortcut=Shortcut(1, 1, "Pay.")))}, "every day"),
    ],
)
def test_the_check_finds_a_fault_in_a_site(fields, finding):
    assert finding in "\n".join(check_site(replace(SHED, **fields)))


def test_the_check_finds_a_set_that_is_too_easy():
    findings = check_sites([replace(SHED, number=number) for number in range(1, 8)])
    assert "7 sites are plain, under 8" in findings
    assert "longest step first solves 1 of 1 later sites, over half" in findings


def test_watching_opens_the_window_on_the_recording(judge, monkeypatch):
    opened = []
    monkeypatch.setattr(replay_command, "open_window", lambda _, route: opened.append(route(None)))
    assert judge({"moves": [[0, "start"]]}, "--watch").status == 0
    assert [(route.recording.site, route.recording.moves) for route in opened] == [
        (SHED, ((0, Start()),))
    ]


def test_a_written_replay_counts_crews_and_places_from_1(judge):
    names = ["pad", "floor", "walls", "roof"]
    moves = [[0, "assign", name, 1] for name in names]
    moves += [[5, "assign", "door", 2], [6, "assign", "panels", 2, 1], [9, "start"]]
    report = judge({"moves": moves}, "--json").json
    assert (report["days"], report["coins"]) == (7, 42)
    assert report["chain"] == names
    assert report["steps"][-1] == {"id": "door", "crew": 2, "start": 5, "end": 6, "float": 1}
    assert "Finished in 7 days: promised 10, best 7, 3 stars" in judge({"moves": moves}).out


def test_an_impossible_replay_is_unfinished_and_says_why(judge):
    moves = [[0, "assign", "roof", 1], [0, "assign", "walls", 1], [0, "start"]]
    report = judge({"moves": moves}, "--json").json
    assert (report["finished"], report["stars"], report["broken"]["after"]) == (False, 0, "roof")
    assert "A roof without walls is a lid." in judge({"moves": moves}).out


def test_every_move_and_the_site_itself_survive_the_file():
    moves = (Assign("a", 0), Assign("a", 1, 0), Unassign("a"), Shorten("a"), Mark("a"))
    moves += (Answer(), Clear(), Start())
    recording = SiteRecording(replace(SITES[24], id="edited"), tuple(enumerate(moves)))
    assert site_from_json(json.loads(json.dumps(site_to_json(recording)))) == recording


def defined(site):
    return {"definition": site_to_json(SiteRecording(site, ()))["definition"]}


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"site": "moat"}, "there is none called 'moat'"),
        ({"rules": 1}, "rules"),
        ({"rules": 99}, "newer version"),
        ({"moves": [[0, "dance"]]}, "moves #1 is not a site's move"),
        ({"moves": [["start"]]}, "does not start with a time"),
        ({"moves": [[5, "clear"], [4, "clear"]]}, "goes back in time"),
        ({"moves": [[0, "clear"]] * 10_001}, "limit of 10,000 moves"),
        (defined(site(step("a", 10**9))), "over 10,000 days"),
        (defined(site(step("a", 1), links=[link("ab")])), "unknown step"),
        (defined(site(step("a", 1), crews=())), "has 0 crews"),
    ],
)
def test_a_bad_replay_is_refused_in_a_line(fields, words, judge):
    assert words in judge({"moves": [], **fields}).refusal()


def test_each_star_pays_once_and_the_best_is_saved(core, home):
    paid = [play(core, SHED, each) for each in (IN_11, IN_8, IN_8, IN_7, IN_7, IN_8)]
    assert [each.coins for each in paid] == [0, 28, 0, 14, 0, 0]
    assert [each.new_best for each in paid] == [False, False, False, True, False, False]
    assert core.profile.sites.records == {1: SiteRecord(7, 3)}
    core.worker.wait()
    assert run("status", "--json").json["sites"]["records"] == [{"site": 1, "days": 7, "stars": 3}]
    newest = max((home / "replays").iterdir())
    assert run("replay", newest, "--json").json["days"] == 8


def test_a_pass_opens_the_next_two_sites_and_a_closed_one_earns_nothing(core):
    assert play(core, SITES[2], best_finish(SITES[2]).plan) is None
    play(core, SHED, IN_8)
    assert [number for number in SITES if core.profile.sites.is_open(number)] == [1, 2, 3]


def test_the_badge_is_for_twelve_best_finishes():
    profile, won = Profile(), []
    for number in range(1, 14):
        fact = SiteFinished(number, SiteOutcome(True, 9, 2 if number == 5 else 3), date(2027, 3, 1))
        profile = settle(profile, fact, CATALOGUE).profile
        won.append("sites-best" in profile.badges)
    assert won.index(True) == 12


def test_a_watched_site_plays_only_its_recording(core):
    recording = SiteRecording(SHED, tuple(enumerate([*moves_for(IN_7), Start()])))
    watched = WatchedSite(recording, core.clock())
    while not watched.exhausted:
        watched.next_move()
        watched.move(Clear())
    assert watched.outcome().days == 7


def test_an_imported_job_asks_its_question_and_pays_nothing(core, home):
    job = run("relay", "import", EXAMPLE_SCHEDULE, "--json").json
    own = core.own_site(job["id"])
    critical = {each["id"] for each in job["steps"] if each["float"] == 0}
    assert set(own.critical) & {each["id"] for each in job["steps"]} == critical & set(own.step_ids)
    assert play(core, own, best_finish(own).plan, [*map(Mark, own.critical), Answer()]) is None
    with pytest.raises(GameError, match="no part 9"):
        core.own_site(job["id"], 9)
    core.worker.wait()
    report = run("replay", max((home / "replays").iterdir()), "--json").json
    assert (report["stars"], report["coins"]) == (3, 0)
    assert report["answer"] == {"missed": [], "extra": []}
