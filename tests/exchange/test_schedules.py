import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.clocks import FakeTime
from support.commands import run
from support.cores import opened
from support.project_xml import project, task
from tasksorter.content.examples import EXAMPLE_SCHEDULE
from tasksorter.diagnostics.relay_bot import RelayBot
from tasksorter.errors import GameError
from tasksorter.exchange.intake import read_file
from tasksorter.exchange.schedules.durations import days_in
from tasksorter.exchange.schedules.looks import looks
from tasksorter.paths import SPRITES
from tasksorter.rules.relay.jobs import Job, Link, Step
from tasksorter.rules.relay.orders import broken_links
from tasksorter.rules.relay.parts import job_part, part_count

HEAD = "ID,Name,Predecessors\n"
LEVELS = "ID,Name,Outline Level,Predecessors\n"


# Each gives the steps, then the links: "ab" is a before b.
READINGS = {
    "points": (HEAD + "10.0,a,\n30,b,10\n40,c,30.0\n", "abc ab bc"),
    "a decimal comma in a lag": ("ID;Name;Predecessors\n1;a;\n5;b;\n6;c;1FS+1,5 days\n", "abc ac"),
    "a list after a lag": (HEAD + '1,a,\n2,b,\n3,c,"1FS+1,2SS"\n', "abc ac bc"),
    "odd lags": (HEAD + '1,a,\n2,b,1FS+50%\n3,c,"1 + 2 edays?; 2ss-1 wk"\n', "abc ab ac bc"),
    "German": ("Nr.;Vorgangsname;Vorgänger\n1;a;\n2;b;1EA+2 Tage\n", "ab ab"),
    "Primavera": ("Activity ID,Activity Name,Predecessors\nA10,a,\nA20,b,A10: FS 2\n", "ab ab"),
    "a textbook": (
        "Activity,Description,Immediate predecessors\nX,a,-\nY,b,none\nZ,c,X and Y\n",
        "abc ac bc",
    ),
    "GanttProject": (HEAD + "0,a,\n1,b,0-SS\n2,c,1-FS=P2D;0\n", "abc ab ac bc"),
    "dressed levels": ("Name,Outline Level,Predecessors\nS,1.00E+00,\na,2.0,\nb,1,1\n", "ab ab"),
    "a blank top level": ("Name,Outline Level,Predecessors\nS,,\na,1,\nT,,1\nb,1,\n", "ab ab"),
    "a blank last level": ("Name,Outline Level,Predecessors\nS,1,\na,2,\nb,,1\n", "ab ab"),
    "a title with no level": (LEVELS + "1,a,1,\n,Phase two,,\n2,b,1,1\n3,c,1,2\n", "abc ab bc"),
    "a step with no level": (LEVELS + "1,a,1,\n2,b,,1\n3,c,1,2\n", "abc ab bc"),
    "a step with no level, in a summary": (
        LEVELS + "0,P,0,\n1,S,1,\n2,a,,\n3,b,2,2\n4,c,1,1\n",
        "abc ab ac bc",
    ),
    "blank top levels, sorted": (
        LEVELS + "2,a,1,\n3,b,1,2\n1,S,,\n5,c,1,\n4,T,,1\n",
        "abc ab ac bc",
    ),
    "storeys": ("Name,Level,Predecessors\na,Ground,\nb,1,1\n", "ab ab"),
    "names": ("Task,Depends on\na,\nb,a\n", "ab ab"),
    "successors": ("ID,Name,Successors\n1,a,2\n2,b,\n", "ab ab"),
    "unique ids": ("ID,Unique ID,Name,Unique ID Predecessors\n1,2,a,\n2,1,b,2\n", "ab ab"),
    "WBS over row numbers": (
        "WBS,Name,Predecessors\n1,S,\n1.1,a,\n1.2,b,2\n2,c,1\n",
        "abc ab ac bc",
    ),
    "links by WBS": (
        "WBS,Name,Predecessors\n1.0,S,\n1.1,a,\n1.10,b,1.1\n2.0,c,1.10\n",
        "abc ab bc",
    ),
    "nested summaries": (HEAD + "1,S,\n2,  T,\n3,    a,\n4,  b,\n5,c,1\n", "abc ac bc"),
    "a stray space": (HEAD + "1,a,\n2, b,1\n", "ab ab"),
    "an empty line": ("Name,Predecessors\na,\n\nb,1\nc,2\n", "abc ab bc"),
    "start to finish": (HEAD + "1,a,\n2,b,1SF\n", "ab"),
    "an inactive step": ("ID,Name,Predecessors,Active\n1,a,,Yes\n2,x,1,No\n3,b,2,Yes\n", "ab ab"),
    "bare XML": (project(task(7, "a"), task(3, "b", 7), task(4, "c", 3, kind=2)), "abc ab"),
    "outline numbers": (
        project(task(1, "S"), task(2, "a", more="<WBS>1.1</WBS>"), task(3, "b", 1)),
        "ab ab",
    ),
    "XML in UTF-16": (
        ('<?xml version="1.0" encoding="UTF-16"?>' + project(task(1, "a"))).encode("utf-16"),
        "a",
    ),
}

REFUSED = {
    HEAD + "1,a,1\n": "loop: 'a' (row 2)",
    HEAD + "1,a,\n1,b,\n": "rows 2 and 3 have the same ID",
    HEAD + '1,a,\n2,b,"1,..."\n': "row 3 ('b') is linked to '...'",
    "Name,Outline Level,Predecessors\nS,#REF!,\na,2,\nb,2,\n": "row 2 has the outline level",
    HEAD: "has no steps",
    "ID,Name\n1,a\n": "no column named Predecessors",
    HEAD + "".join(f"{n},a,\n" for n in range(2001)): "limit of 2,000 steps",
    "Name,Predecessors\nS,\n" + "  a,\n" * 200 + "T,1\n" + "  b,\n" * 200: "limit of 20,000 links",
    project(task(1, "a", 9)): "UID '9'",
    project(task(1, "a"))[:-5]: "not valid XML",
    '<!DOCTYPE p [<!ENTITY a "b">]>' + project(task(1, "&a;")): "entities",
    '<?xml version="1.0"?><rss/>': "not a Microsoft Project schedule",
    'steps = [{ id = "a", title = "A" }]\nlinks = [{ before = "a", after = "z" }]': "unknown step",
}


@pytest.mark.parametrize("name", READINGS)
def test_a_schedule_reads_rightly(name, saved):
    content, expected = READINGS[name]
    job = read_file(saved(content)).job
    links = sorted(link.before + link.after for link in job.links if link.sets_order)
    assert " ".join(["".join(job.step_ids), *links]) == expected


def test_a_bad_outline_level_is_the_only_fault_named(saved):
    with pytest.raises(GameError, match="row 3 has the outline level 'n/a'") as refusal:
        read_file(saved(LEVELS + "1,a,1,\n2,b,n/a,1\n3,c,1,2\n"))
    assert "loop" not in str(refusal.value)


@pytest.mark.parametrize("content", REFUSED, ids=REFUSED.values())
def test_a_refusal_names_its_cause_and_changes_nothing(content, saved, home):
    assert REFUSED[content] in run("relay", "import", saved(content)).refusal()
    assert not list(home.iterdir())


def test_durations_become_working_days():
    written = {
        "2 days?": 2, "1,5 Tage": 1.5, "2w": 10, "12 hrs": 1.5, "3 edays": 3, "1 mon": 20,
        "90 mins": 0.1875, "": None, "TBD": None, "0 days": 0, "1w 2d 4h": 7.5, "e2w": 14,
        "6 ehrs": 0.25, ".5d": 0.5, "1½ days": 1.5, "1/2 day": 0.5, "2-3 days": 3,
        "1,200 hrs": 150, "3 days (24 hrs)": 3, "PT4H0M0S": 0.5, "1 year": 260,
        "5 working days": 5, "5 workdays": 5, "5 wd": 5, "5 weekdays": 5, "2 work weeks": 10,
        "4 man-hours": 0.5, "3 man days": 3, "8 business hours": 1, "48 elapsed hours": 2,
        "2 calendar weeks": 14, "2 mths": 40, "4:30": 0.5625, "3 est. days": 3, "1 semaine": 5,
    }  # fmt: skip
    assert {text: days_in(text) for text in written} == written
    assert (days_in("4", "weeks)"), days_in("4d", "weeks)")) == (20, 4)
    assert {days_in("4", unit) for unit in ("Working days)", "est.)", "estimated days)")} == {4}


def test_every_look_is_drawn():
    for _, (trade, picture) in looks("titles") + looks("trades"):
        assert (SPRITES / "trades" / f"{trade}.webp").is_file()
        assert (SPRITES / "steps" / f"{picture}.webp").is_file()


def test_a_long_job_plays_in_parts_for_no_coins(saved):
    rows = "".join(f"{n},Step {n},{n - 1 or ''}\n" for n in range(1, 24))
    assert "3 parts" in run("relay", "import", saved(HEAD + rows, "long.csv")).err
    with opened(FakeTime()) as core:
        before = core.profile
        for part, steps in enumerate((7, 8, 8), 1):
            relay = core.start_relay(core.own_job_spec("long", part))
            relay.moves += RelayBot(mean_ms=900, spread_ms=0, slip_percent=0).play(relay.game)
            assert relay.game.spec.par_seconds == 10 * steps
            assert (relay.outcome().stars, relay.outcome().coins) == (3, 0)
            assert core.finish_relay(relay) is None
        assert core.profile == before
        with pytest.raises(GameError, match="parts 1 to 3"):
            core.own_job_spec("long", 4)


@given(st.permutations(range(30)), st.sets(st.tuples(st.integers(0, 29), st.integers(0, 29))))
def test_parts_played_in_turn_keep_every_link(listed, pairs):
    links = tuple(Link(str(a), str(b)) for a, b in sorted(pairs) if a < b)
    job = Job("j", "J", tuple(Step(str(n), str(n)) for n in listed), links)
    parts = [job_part(job, number + 1) for number in range(part_count(job))]
    order = [step for part in parts for step in part.step_ids]
    assert sorted(order) == sorted(job.step_ids)
    assert not broken_links(order, links)
    for part in parts:
        assert set(part.links) == {k for k in links if {k.before, k.after} <= set(part.step_ids)}


def test_a_trainers_edits_are_played_and_never_lost(home):
    assert run("relay", "import", EXAMPLE_SCHEDULE).err.count("warning") == 1
    path = home / "jobs" / "garden-studio.toml"
    edited = path.read_text("utf-8").replace("Get the permit", "Ask first").replace('"dig"', '"?"')
    path.write_text(edited, "utf-8")
    [job] = run("relay", "show", "--json").json["imported"]
    assert (job["steps"][0]["title"], job["steps"][1]["picture"]) == ("Ask first", "wrench")
    assert "edits to it are kept" in run("relay", "import", EXAMPLE_SCHEDULE).err
    assert path.read_text("utf-8") == edited
    assert run("relay", "remove", "garden-studio").status == 0
    assert [kept.read_text("utf-8") for kept in (home / "jobs" / "earlier").iterdir()] == [edited]
    assert run("relay", "show", "--json").json["imported"] == []


def test_a_summary_with_no_name_does_not_make_the_step_above_it_a_summary(saved):
    top, under = (f"<OutlineLevel>{level}</OutlineLevel>" for level in (1, 2))
    rows = (
        task(1, "a", more=top),
        task(2, "", 1, more=f"{top}<Summary>1</Summary>"),
        task(3, "b", more=under),
    )
    assert [link.pair for link in read_file(saved(project(*rows))).job.links] == [("a", "b")]
