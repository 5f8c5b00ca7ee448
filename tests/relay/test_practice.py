"""The built-in jobs keep to building practice. A step's picture says what kind of work it is."""

from functools import cache
from itertools import combinations

import numpy as np
import pytest
from PIL import Image

from tasksorter.content.relay import all_pools
from tasksorter.paths import SPRITES
from tasksorter.rules.relay.schedule import schedule

JOBS = {job.id: job for pool in all_pools().values() for job in pool}

WIRING = {"wires", "cable-reel", "conduit"}
ROUGH_IN = WIRING | {"pipes", "pipe-run", "floor-pipes", "drain", "ducts", "heat-loops", "rebar"}
COVERS = {"drywall", "plaster", "concrete", "slab", "leveler", "backfill", "spray"}
ROOFS = {"roof", "slates", "metal-roof"}
WINDOWS = {"window", "patio-door"}
SLAB_CUTTING = {"saw", "jackhammer", "floor-pipes"}
FINISHES = {"flooring", "vinyl", "floor-coat", "stain", "stair-runner"}
HANDOVERS = {"keys", "ribbon", "tooth"}

# Two pictures are alike if their thumbnails differ by less than this, out of 255, on average.
LEAST_DIFFERENCE = 22


def waits_for(links, step):
    """Every step that must come before this one, however indirectly."""
    direct = {link.before for link in links if link.after == step}
    return direct.union(*(waits_for(links, each) for each in direct))


def showing(job, pictures):
    return [step for step in job.steps if step.picture in pictures]


def unordered(earlier, later):
    """The steps showing `later` that a judged order may put ahead of one showing `earlier`."""
    return {
        (job.id, step.id)
        for job in JOBS.values()
        for step in showing(job, later)
        if not {each.id for each in showing(job, earlier)} <= waits_for(job.final_links, step.id)
    }


@cache
def thumbnail(picture):
    with Image.open(SPRITES / "steps" / f"{picture}.webp") as image:
        return np.asarray(image.convert("RGB").resize((12, 10), Image.Resampling.BOX), float)


def test_no_two_tiles_of_a_job_look_alike():
    alike = [
        (job.id, one.picture, other.picture)
        for job in JOBS.values()
        for one, other in combinations(job.steps, 2)
        if abs(thumbnail(one.picture) - thumbnail(other.picture)).mean() < LEAST_DIFFERENCE
    ]
    assert alike == []


def test_no_work_is_covered_up_uninspected():
    def uninspected(job, links, cover):
        earlier = waits_for(links, cover.id)
        checks = [
            step for step in job.steps if "inspect" in step.description and step.id in earlier
        ]
        seen = set().union(*({check.id} | waits_for(links, check.id) for check in checks))
        return {step.id for step in showing(job, ROUGH_IN)} & earlier - seen

    hidden = [
        (job.id, step)
        for job in JOBS.values()
        for links in (job.links, job.final_links)
        for cover in showing(job, COVERS)
        for step in uninspected(job, links, cover)
    ]
    assert hidden == []


def test_a_house_is_dried_in_before_its_wiring_and_ducts():
    sheeted_over = {("lakeside-villa", "wires")}  # its change order keeps the rain out another way
    assert unordered(ROOFS, WIRING | {"ducts"}) == set()
    assert unordered(WINDOWS, WIRING | {"ducts", "pipe-run"}) == sheeted_over


def test_finished_floors_follow_the_messy_work():
    assert unordered(SLAB_CUTTING | {"drywall", "plaster", "paint"}, FINISHES) == set()


def test_a_handover_follows_every_other_step():
    for job in JOBS.values():
        finals = [step for step in job.steps if step.title == "Final inspection"]
        for step in showing(job, HANDOVERS) + finals:
            assert waits_for(job.final_links, step.id) == set(job.step_ids) - {step.id}, job.id


@pytest.mark.parametrize(
    ("job", "before", "after"),
    [
        ("flooded-basement", "photos", "strip"),
        ("chimney-and-roof", "tiles", "lead"),
        ("dental-clinic", "trench", "xray"),
        ("kitchen-extension", "base", "strip"),
        ("heat-pump", "test", "vacuum"),
        ("heat-pump", "vacuum", "start"),
        ("fire-alarm-upgrade", "approve", "old"),
    ],
)
def test_orders_that_a_site_manager_would_insist_on(job, before, after):
    assert before in waits_for(JOBS[job].final_links, after)


def test_a_flood_is_stripped_out_without_waiting_for_a_visit():
    assert waits_for(JOBS["flooded-basement"].final_links, "strip") == {"isolate", "pump", "photos"}


@pytest.mark.parametrize(
    ("job", "most_days"), [("toilet-swap", 1), ("sprinkler-move", 1), ("office-carpet", 3)]
)
def test_a_short_job_charts_short(job, most_days):
    assert schedule(JOBS[job].steps, JOBS[job].final_links).days <= most_days


def test_no_inspection_takes_a_whole_day():
    assert all(step.days < 1 for job in JOBS.values() for step in showing(job, {"inspect"}))
