"""Which building a job raises, and which layer each step puts up."""

import pytest

from tasksorter.audio.cues import EFFECTS
from tasksorter.content.buildings import buildings, kind_of, mishap_of
from tasksorter.content.catalogue import every_catalogue, load_catalogue
from tasksorter.content.relay import trade_names
from tasksorter.engine import art
from tasksorter.rules.relay.jobs import Job, Step
from tasksorter.ui.bursts import ON_SITE
from tasksorter.ui.props.building_plan import BuildingPlan, sprite

DATA = buildings()
JOBS = [job for one in every_catalogue() for pool in one.relay_jobs.values() for job in pool]


def imported(title, *steps, picture=Job.picture):
    return Job("imported", title, tuple(Step(step, step) for step in steps), picture=picture)


def plan_of(job_id):
    job = next(job for job in JOBS if job.id == job_id)
    return BuildingPlan(kind_of(job), job.steps), job


def test_every_job_of_every_version_is_listed_under_one_kind():
    listed = [job for kind in DATA.kinds.values() for job in kind.jobs.split()]
    assert sorted(listed) == sorted({job.id for job in JOBS})


def test_every_site_names_a_kind():
    assert {site.building for site in load_catalogue().sites.values()} <= set(DATA.kinds)


def test_the_data_and_the_drawings_agree():
    layers = {name for kind in DATA.kinds.values() for name in kind.layers.split()}
    assert layers == set(DATA.layers)
    assert {name for layer in DATA.layers.values() for name in layer.on.split()} <= layers
    backdrops = {kind.backdrop for kind in DATA.kinds.values()}
    mishaps = {f"mishap-{name}" for name in DATA.mishaps}
    drawn = layers | backdrops | mishaps | {"duck", "duck-glad"}
    assert set(map(sprite, drawn)) == set(art.names_in("buildings"))
    assert mishaps <= set(EFFECTS)
    assert set(DATA.mishaps) <= set(ON_SITE)


def test_every_trade_has_one_mishap():
    trades = [trade for mishap in DATA.mishaps.values() for trade in mishap.trades.split()]
    assert sorted(trades) == sorted(trade_names())
    assert {t for layer in DATA.layers.values() for t in layer.trades.split()} <= set(trades)


def test_all_but_two_steps_of_any_job_have_a_layer():
    for job in JOBS:
        plan = BuildingPlan(kind_of(job), job.steps)
        idle = {*job.step_ids} - {*plan.raises, *plan.removes}
        assert len(idle) <= 2, (job.id, idle)


def test_no_layer_stands_before_its_step_and_the_finish_leaves_nothing_temporary():
    for job in JOBS:
        plan = BuildingPlan(kind_of(job), job.steps)
        assert plan.standing(()).isdisjoint(plan.raises.values()), job.id
        finished = plan.standing(job.step_ids, finished=True)
        assert finished - plan.standing(()), job.id
        assert all(DATA.layers[name].stays for name in finished), job.id


@pytest.mark.parametrize(
    ("job_id", "title", "layer"),
    [
        ("plot-to-keys", "Lay the drains", "house-drain"),
        ("plot-to-keys", "Cover the roof", "house-roof"),
        ("bedroom-wall", "Wiring inspection", "passed"),
        ("block-garage", "Set the door beam", "garage-beam"),
        ("new-bath", "Tile the floor", "floor-tiles"),
    ],
)
def test_a_step_puts_up_its_own_layer(job_id, title, layer):
    plan, job = plan_of(job_id)
    assert [plan.raises[step.id] for step in job.steps if step.title == title] == [layer]


@pytest.mark.parametrize(
    ("number", "title", "layer"),
    [
        (3, "Build the bookcases", "bookcase"),
        (7, "Refinish the table", "paint-yellow"),
        (8, "Erect the steel", "shop-steel"),
        (11, "Build the counter", "counter"),
        (12, "Build the shelves", "books"),
        (19, "Make up the ducts", "ducts"),
        (23, "Lift out the old boiler", "boiler"),
    ],
)
def test_a_step_that_only_prepares_does_not_put_up_the_later_work(number, title, layer):
    site = load_catalogue().sites[number]
    [step] = (step.id for step in site.steps if step.title == title)
    assert layer not in BuildingPlan(site.building, site.steps).standing([step])


def test_a_scaffold_goes_up_and_comes_down():
    plan = BuildingPlan("house", imported("", "Erect scaffold", "Strike scaffold").steps)
    stages = [], ["Erect scaffold"], ["Erect scaffold", "Strike scaffold"]
    assert ["house-scaffold" in plan.standing(done) for done in stages] == [False, True, False]


def test_what_no_step_builds_stands_from_the_start_unless_it_would_hide_the_work():
    assert "roof-tiles" in plan_of("solar-panels")[0].standing(())
    plan, job = plan_of("bedroom-wall")
    assert "sofa" in plan.standing((), finished=True) - plan.standing(job.step_ids)


def test_a_layer_waits_for_the_one_that_it_is_on():
    plan = BuildingPlan("garden", imported("", "Stain", "Pickets").steps)
    assert "fence-paint" in plan.standing(["Stain", "Pickets"]) - plan.standing(["Stain"])


@pytest.mark.parametrize(
    ("job", "kind"),
    [
        (imported("Kitchen at No. 4", "Strip out"), "kitchen"),
        (imported("The ROAD, phase 2"), "road"),
        (imported("Smith", "Dig the pool", "Tile the pool", "Fence"), "pool"),
        (imported("Smith", "Dig the pool", "Invoice"), "block"),
        (imported("Smith", picture="cafe"), "cafe"),
        (imported("Ремонт", "Монтаж"), "block"),
    ],
)
def test_an_imported_job_gets_a_kind_from_its_words_or_the_general_one(job, kind):
    assert kind_of(job) == kind


def test_steps_with_no_known_words_or_trade_still_build_from_the_ground_up():
    plan = BuildingPlan("no such kind", imported("", "Раз", "Два", "Три").steps)
    assert list(plan.raises.values()) == ["block-piles", "block-base", "block-frame"]


@pytest.mark.parametrize(
    ("title", "trade", "mishap"),
    [("Set the tub", "plumbing", "leak"), ("Rewire", "", "sparks"), ("Раз", "", "collapse")],
)
def test_a_mishap_fits_the_step(title, trade, mishap):
    assert mishap_of(title, trade) == mishap
