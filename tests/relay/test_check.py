from dataclasses import replace

import pytest

from support.commands import python, run
from support.relay import CHANGED, PLAIN, links
from tasksorter.content import relay as content
from tasksorter.content.relay_check import check_job, check_relay
from tasksorter.errors import GameError


def with_step(**fields):
    return replace(PLAIN, steps=(replace(PLAIN.steps[0], **fields), *PLAIN.steps[1:]))


def with_why(why):
    return replace(PLAIN, links=(replace(PLAIN.links[0], why=why), *PLAIN.links[1:]))


def with_links(pairs):
    return replace(PLAIN, links=links(pairs))


def with_change(**fields):
    return replace(CHANGED, change_order=replace(CHANGED.change_order, **fields))


def with_first_level(edit_pool=tuple, **fields):
    (level, pool), *rest = content.all_pools().items()
    return {replace(level, **fields): edit_pool(pool), **dict(rest)}


def test_the_built_in_jobs_pass():
    result = run("relay", "check")
    assert (result.status, result.err) == (0, "")
    assert result.out.splitlines() == [
        "relay: ok, 78 jobs in 12 levels",
        "sites: ok, 24 with their best finishes proved",
    ]


def test_the_levels_have_their_pools_steps_and_pars():
    levels = content.relay_levels()
    assert [level.pool_size for level in levels] == [8, 6, 6] * 3 + [6] * 3
    tiers = [(5, 90), (7, 150), (9, 240), (11, 360)]
    assert [(level.steps, level.par_seconds) for level in levels] == sorted(tiers * 3)
    with pytest.raises(GameError, match="levels 1 to 12, and no level 0"):
        content.find_relay_level(0)


def test_jobs_on_the_limits_pass():
    six_of_120 = with_links("ab bc bd be")
    halved = with_change(links=links("ab bc cd de"))
    for job in (PLAIN, CHANGED, six_of_120, halved, with_step(title="x" * 24)):
        assert check_job(job, 5) == []


@pytest.mark.parametrize(
    ("job", "finding"),
    [
        (replace(PLAIN, title=" "), "has no title"),
        (replace(PLAIN, brief="x" * 81), "has a brief of 81 characters, over 80"),
        (replace(PLAIN, picture="moon"), "has no sprite jobs/moon"),
        (replace(PLAIN, steps=()), "has no steps"),
        (replace(PLAIN, steps=PLAIN.steps[:4]), "has 4 steps, not 5"),
        (with_step(title="x" * 25), "step 'a' has a title of 25 characters, over 24"),
        (with_step(description=""), "step 'a' has no description"),
        (with_step(picture="moon"), "step 'a' has no sprite steps/moon"),
        (with_step(trade="magic"), "step 'a' has an unknown trade, 'magic'"),
        (with_step(days=0), "step 'a' takes 0 days, which is no time"),
        (with_step(id="b"), "has 2 steps with the id 'b'"),
        (with_step(title="Plain  B"), "2 steps share the title 'plain b'"),
        (with_step(description="Wait until dry."), "step 'a' states a link, with 'until'"),
        (with_step(title="First drawn tall"), "step 'a' announces a change, with 'first drawn'"),
        (with_step(title="Fit the sink"), "has the British 'fit'"),
        (with_why("The Lorry is late."), "has the British 'lorry'"),
        (with_change(description="A new colour."), "has the British 'colour'"),
        (with_why(""), "link 'a before b' has no why"),
        (with_why("x" * 101), "link 'a before b' has a why of 101 characters, over 100"),
        (with_links("ab ab bc cd de"), "2 links share the steps 'a before b'"),
        (with_links("ab bz"), "links an unknown step, 'z'"),
        (with_links("ab bc ca"), "has a loop: a before b before c before a"),
        (with_links("aa"), "has a loop: a before a"),
        (with_links("ab bc de"), "has 10 right orders of 120, over 5%"),
        (with_change(description=""), "change order has no description"),
        (with_change(affected=()), "change order affects no step"),
        (with_change(affected=("z",)), "change order affects an unknown step, 'z'"),
        (with_change(links=links("ab ba")), "change order has a loop: a before b before a"),
        (with_change(links=with_why("").links), "change order link 'a before b' has no why"),
        (with_change(links=links("ba")), "change order has 60 right orders of 120, over 5%"),
        (
            with_change(links=PLAIN.links),
            "change order makes 0 of 2 right orders wrong, under half",
        ),
    ],
)
def test_findings_about_a_job(job, finding):
    assert finding in check_job(job, 5)


def test_a_trade_needs_its_icon(monkeypatch):
    monkeypatch.setitem(content.trade_names(), "magic", "Magic")
    assert check_job(with_step(trade="magic"), 5) == ["step 'a' has no sprite trades/magic"]


@pytest.mark.parametrize(
    ("edit_pool", "fields", "finding"),
    [
        (tuple, {"number": 5}, "the levels are not numbered in order from 1"),
        (tuple, {"sector": "renovation"}, "needs one level of each sector"),
        (tuple, {"title": ""}, "level 1 has no title"),
        (tuple, {"steps": 12}, "level 1 has 12 steps a job, and the board holds 11"),
        (lambda pool: pool[1:], {}, "level 1 has 7 jobs, not 8"),
        (lambda _: (CHANGED, PLAIN), {}, "has change orders on 1 of 2 jobs, outside 60% to 70%"),
        (lambda _: (CHANGED,), {}, "has change orders on 1 of 1 jobs, outside 60% to 70%"),
        (lambda _: (with_why(""),), {}, "level 1, job 'plain': link 'a before b' has no why"),
        (lambda _: (PLAIN, PLAIN), {}, "2 jobs share the id 'plain'"),
        (lambda _: (PLAIN, replace(CHANGED, title="PLAIN")), {}, "2 jobs share the title 'plain'"),
        (lambda _: (PLAIN, replace(CHANGED, steps=PLAIN.steps)), {}, "2 jobs share the steps"),
    ],
)
def test_findings_about_the_levels(edit_pool, fields, finding):
    assert finding in "\n".join(check_relay(with_first_level(edit_pool, **fields)))


def test_a_finding_fails_the_command(monkeypatch):
    pools = with_first_level(title="")
    monkeypatch.setattr("tasksorter.cli.relay.all_pools", lambda: pools)
    assert run("relay", "check").refusal() == "task-sorter: relay: level 1 has no title"


def test_show_prints_every_job_in_the_promised_shape():
    levels = run("relay", "show", "--json").json["levels"]
    jobs = [job for level in levels for job in level["jobs"]]
    assert ([level["level"] for level in levels], len(jobs)) == (list(range(1, 13)), 78)
    changes = [job["change_order"] for job in jobs if job["change_order"] is not None]
    assert all(set(change) == {"description", "affected", "links"} for change in changes)
    assert all(set(job) >= {"id", "title", "steps", "links", "change_order"} for job in jobs)
    assert all(set(step) >= {"id", "title"} for job in jobs for step in job["steps"])
    for linked in jobs + changes:
        assert all(set(link) == {"before", "after", "why"} for link in linked["links"])
    assert len(run("relay", "show").out.splitlines()) == 12 + 78 + 1 + 24


def test_starting_up_reads_no_jobs():
    script = """
from tasksorter.app.core import Core, DataFolder
from tasksorter.content.catalogue import read_jobs
core = Core(DataFolder.locate())
print(read_jobs.cache_info().misses)
core.relay_spec(2), core.relay_spec(2)
print(read_jobs.cache_info().misses)
"""
    assert python("-c", script).out.split() == ["0", "1"]
