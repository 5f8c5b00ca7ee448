"""Starts and floats of imported schedules, and what else their columns say."""

import random
from fractions import Fraction
from pathlib import Path

import pytest

from support.commands import run
from tasksorter.exchange.intake import read_file
from tasksorter.exchange.schedules.looks import look_for
from tasksorter.rules.relay.orders import a_right_order, broken_links, defects
from tasksorter.rules.relay.parts import job_part, part_count
from tasksorter.rules.relay.schedule import schedule

HOUSE = Path(__file__).parents[1] / "samples/schedules/house-with-reasons.csv"
HEAD = "ID,Name,Duration,Predecessors\n"
XML_KINDS = {"FF": 0, "FS": 1, "SF": 2, "SS": 3}


def random_schedule(seed):
    """Lengths and lags are in hours. The rows are in no working order."""
    chance = random.Random(seed)
    order = chance.sample(range(1, 11), chance.randint(2, 10))
    hours = {row: chance.choice((0, 1, 3, 6, 8, 16, 20, 40)) for row in sorted(order)}
    pairs = (sorted(chance.sample(range(len(order)), 2)) for _ in range(chance.randint(1, 16)))
    links = [
        (order[a], order[b], chance.choice(list(XML_KINDS)), chance.choice((0, 0, -16, -3, 5, 24)))
        for a, b in pairs
    ]
    return hours, links


def pushed(hours, links, start):
    """Moves steps later, an hour at a time, until no link is broken."""

    def end(row, which):
        return start[row] + hours[row] * (which == "F")

    while early := [b for a, b, kind, lag in links if end(b, kind[1]) < end(a, kind[0]) + lag]:
        start = start | {row: start[row] + 1 for row in early}
    return start, max(end(row, "F") for row in hours)


def by_brute_force(hours, links):
    """A step's float is found by delaying it until the job ends later."""
    start, total = pushed(hours, links, dict.fromkeys(hours, 0))
    times = {}
    for row in hours:
        late, end = start, total
        while end == total:
            late, end = pushed(hours, links, late | {row: late[row] + 1})
        times[f"s{row}"] = start[row], late[row] - 1 - start[row]
    return total, times


def as_csv(hours, links):
    def cell(row):
        return ",".join(f"{a}{kind}{lag:+} hrs" for a, b, kind, lag in links if b == row)

    return HEAD + "".join(f'{row},s{row},{n / 8} days,"{cell(row)}"\n' for row, n in hours.items())


def xml_link(uid, kind, lag, form=7):
    fields = f"<Type>{XML_KINDS[kind]}</Type><LinkLag>{lag}</LinkLag><LagFormat>{form}</LagFormat>"
    return f"<PredecessorLink><PredecessorUID>{uid}</PredecessorUID>{fields}</PredecessorLink>"


def xml_task(uid, hours, more=""):
    length = f"<Duration>PT{hours}H0M0S</Duration>"
    return f"<Task><UID>{uid}</UID><Name>s{uid}</Name>{length}{more}</Task>"


def xml_project(*tasks, more=""):
    """With a day of seven and a half hours."""
    day = "<MinutesPerDay>450</MinutesPerDay>"
    return f"<Project>{day}<Tasks>{''.join(tasks)}</Tasks>{more}</Project>"


def as_xml(hours, links):
    def needs(row):
        return "".join(xml_link(a, kind, lag * 600) for a, b, kind, lag in links if b == row)

    return xml_project(*(xml_task(row, n, needs(row)) for row, n in hours.items()))


def times(path):
    job = run("relay", "import", path, "--json").json
    del job["reading"]
    assert run("relay", "show", "--json").json["imported"] == [job]
    return job["total_days"], {step["id"]: (step["start"], step["float"]) for step in job["steps"]}


@pytest.mark.parametrize(("written", "day"), [(as_csv, 8), (as_xml, Fraction(15, 2))])
def test_starts_and_floats_equal_a_brute_force_calculation(written, day, saved):
    for seed in range(150):
        hours, links = random_schedule(seed)
        total, expected = by_brute_force(hours, links)
        job = read_file(saved(written(hours, links))).job
        chart = schedule(job.steps, job.links)
        assert chart.days == pytest.approx(total / day, abs=1e-6), seed
        for bar in chart.bars:
            start, spare = expected[bar.step.id]
            assert (bar.start, bar.slack) == pytest.approx((start / day, spare / day), abs=1e-6)
            assert bar.critical == (spare == 0), seed


def test_the_house_is_charted_truly():
    total, found = times(HOUSE)
    assert total == 59
    assert found["erect-scaffold"] == (19, 5)
    assert found["second-fix-electrics"] == (52, 0)
    assert found["second-fix-joinery"] == (47, 3)
    assert found["strike-scaffold"] == (33, 20)
    assert found["handover"] == (59, 0)


OUTLINE = "1,S,,\n2,  a,4d,\n3,  b,2d,2\n"
STARTS = {
    "a percentage": (HEAD + "1,a,4d,\n2,z,1d,1SS+25%\n", 1),
    "a lead with no kind": (HEAD + "1,a,4d,\n2,z,1d,1-1d\n", 3),
    "a lead before day 0": (HEAD + "1,a,1d,\n2,z,1d,1FS-5 days\n", 0),
    "a week": (HEAD + "1,a,1w,\n2,z,1d,1FS+1 wk\n", 10),
    "working days": (HEAD + "1,a,2 working days,\n2,z,1d,1FS+3 working days\n", 5),
    "weeks and days": (HEAD + "1,a,1d,\n2,z,1d,1FS+1w 2d\n", 8),
    "elapsed hours": (HEAD + "1,a,36 ehrs,\n2,z,1d,1FS+12 ehrs\n", 2),
    "German": ("Nr.;Name;Dauer;Vorgänger\n1;a;4 Tage;\n2;z;1 Tag;1EE+1,5 Tage\n", 4.5),
    "Primavera": (HEAD + "A1,a,4,\nA2,z,1,A1: SS 2\n", 2),
    "GanttProject": (HEAD + "0,a,4,\n1,z,1,0-FS=P-1D\n", 3),
    "successors": ("ID,Name,Duration,Successors\n1,a,4d,2SF+3d\n2,z,1d,\n", 2),
    "a summary's start": (HEAD + OUTLINE + "4,z,1d,1SS+1d\n", 1),
    "a summary's length": (HEAD + OUTLINE + "4,z,1d,1SS+50%\n", 3),
    "a summary's finish": (HEAD + OUTLINE + "4,z,1d,1FF\n", 5),
    "an inactive step": (HEAD[:-1] + ",Active\n1,a,4d,,\n2,x,9d,1SS+1d,No\n3,z,1d,2+1d,\n", 2),
    "a milestone column": (HEAD[:-1] + ",Milestone\n1,a,,,Yes\n2,z,1d,1,No\n", 0),
    "elapsed XML": (
        xml_project(
            xml_task(1, 72, "<DurationFormat>8</DurationFormat>"),
            xml_task(2, 1, xml_link(1, "FS", 28_800, form=8)),
        ),
        5,
    ),
    "a percentage in XML": (
        xml_project(xml_task(1, 30), xml_task(2, 1, xml_link(1, "FS", -25, form=19))),
        3,
    ),
}


@pytest.mark.parametrize("name", STARTS)
def test_the_last_step_starts_when_its_link_says(name, saved):
    content, start = STARTS[name]
    assert list(times(saved(content))[1].values())[-1][0] == start


def test_a_start_to_finish_link_that_loops_is_left_out_with_a_word(saved):
    found = read_file(saved(HEAD + "1,a,1d,2SF\n2,b,1d,1\n3,c,1d,2SF+5d\n"))
    assert [link.pair for link in found.job.links] == [("a", "b"), ("b", "c")]
    assert "1 start-to-finish link, as it makes a loop" in found.notes[0]


def test_the_houses_reasons_trades_and_change_order_are_played():
    job = read_file(HOUSE).job
    whys = {link.after: link.why for link in job.links}
    assert whys["second-fix-electrics"] == "Plaster must dry."
    walls = job.step("external-walls-to-plate")
    assert (walls.trade, walls.picture) == ("masonry", "bricks")
    assert all(step.trade and step.picture != "wrench" for step in job.steps)
    order = a_right_order(job.step_ids, job.final_links)
    moved = [order.index(s) for s in ("plaster-skim", "windows-and-external-doors", "decorate")]
    assert moved == sorted(moved)
    parts = [job_part(job, n + 1) for n in range(part_count(job))]
    assert [bool(part.change_order) for part in parts] == [False, False, True]
    assert not broken_links([step for part in parts for step in part.step_ids], job.final_links)


def implied(links):
    pairs = {link.pair for link in links}
    while more := {(a, d) for a, b in pairs for c, d in pairs if b == c} - pairs:
        pairs |= more
    return pairs


def test_a_change_order_cell_moves_one_step_and_keeps_every_other_order(saved):
    for seed in range(80):
        chance, (hours, links) = random.Random(seed), random_schedule(seed)
        (step, other), side = chance.sample(list(hours), 2), chance.choice(("after", "before"))
        lines = as_csv(hours, links).splitlines()
        lines[0] += ",Change order"
        lines[1 + list(hours).index(step)] += f",Now {side} {other}"
        job = read_file(saved("\n".join(lines))).job
        asked = (f"s{other}", f"s{step}")[:: 1 if side == "after" else -1]
        assert not list(defects(job))
        assert asked in implied(job.final_links)
        assert all(f"s{step}" in lost for lost in implied(job.links) - implied(job.final_links))


def changed(saved, cell):
    rows = f'1,Slab,1d,,N/A\n2,Doors,1d,1FS+7d,"{cell}"\n3,Walls,1d,1,None\n'
    return read_file(saved(f"{HEAD[:-1]},Change order\n{rows}"))


@pytest.mark.parametrize(
    ("cell", "side"),
    [
        ("Do not fit before walls", "after"),
        ("They can't go in after the walls", "before"),
        ("They have not come, so fit after walls", "after"),
        ("Not delivered: fit before walls", "before"),
        ("Cannot be hung until after the walls", "after"),
    ],
)
def test_a_change_order_that_says_not_means_the_other_side(cell, side, saved):
    assert changed(saved, cell).notes == (f"The change order moves 'Doors' {side} 'Walls'.",)


def test_a_change_order_keeps_the_wait_on_a_link_that_it_repeats(saved):
    job = changed(saved, "Hang after the slab").job
    assert schedule(job.steps, job.final_links).days == 9


@pytest.mark.parametrize(
    ("column", "cell", "note"),
    [
        ("Change order", "The client wants oak", "change order in row 2 ('a') is not used"),
        ("Change order", "after the fixing", "change order in row 2 ('a') is not used"),
        ("Reason", "It is first.", "that of row 2 ('a'), which has none, is unused"),
        ("Weather risk", "High", "no use for these columns: 'Weather risk'"),
        ("Notes", "", "1 step has no duration, and is charted as one day: row 4"),
    ],
)
def test_what_is_not_used_is_named(column, cell, note, saved):
    rows = f"{HEAD[:-1]},{column}\n1,a,1d,,{cell}\n2,First fix,1d,1,\n3,Second fix,TBD,2,\n"
    assert note in run("relay", "import", saved(rows)).err


@pytest.mark.parametrize(
    ("title", "picture"),
    [
        ("Empty the room", "move-out"),
        ("Install dental chair", "dental-chair"),
        ("Mount the X-ray unit", "x-ray"),
        ("Remove old toilet", "old-toilet"),
        ("Pour strip footings", "footing"),
        ("Install the shutter", "shutter"),
        ("Set the patio doors", "patio-door"),
        ("Client sign-off", "inspect"),
        ("Run lighting cables", "wires"),
        ("Install roof sprinklers", "sprinkler"),
        ("Place the steel mesh", "rebar"),
        ("Digital studio", "wrench"),
    ],
)
def test_a_word_with_two_meanings_gets_the_right_picture(title, picture):
    assert look_for(title, "").picture == picture


def test_a_picture_comes_from_the_words_and_else_from_the_trade(saved):
    assert look_for("Strip the topsoil", "") == ("groundwork", "clear")
    assert look_for("Second fix electrics", "Sam") == ("electrical", "socket")
    assert look_for("Plot 4, phase 2", "Roofers") == ("roofing", "roof")
    assert look_for("Fit the gutters", "Plumber") == ("plumbing", "gutter")
    assert look_for("Plot 4", "Sam") == ("", "wrench")
    crew = (
        "<Resources><Resource><UID>5</UID><Name>Roofer</Name></Resource></Resources><Assignments>"
        "<Assignment><TaskUID>1</TaskUID><ResourceUID>5</ResourceUID></Assignment></Assignments>"
    )
    assert read_file(saved(xml_project(xml_task(1, 8), more=crew))).job.steps[0].picture == "roof"
