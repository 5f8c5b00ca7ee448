from dataclasses import replace
from math import ceil
from random import Random

import pytest

from support.sites import played
from tasksorter.language import tr_content, use_language
from tasksorter.protocol.site_replay import site_from_json, site_to_json
from tasksorter.rules.relay.jobs import Job, Link, LinkKind, Step
from tasksorter.rules.relay.parts import translatable_title
from tasksorter.rules.relay.schedule import schedule
from tasksorter.rules.sites.chart import chart_of
from tasksorter.rules.sites.defects import defects
from tasksorter.rules.sites.imported import MOST_TRIES, job_site, site_count
from tasksorter.rules.sites.plan import Plan
from tasksorter.rules.sites.recording import SiteRecording
from tasksorter.rules.sites.search import best_finish
from tasksorter.rules.sites.site import Crew


def random_job(seed, size):
    chance = Random(seed)
    steps = [
        Step(f"s{n}", f"Step {n}", days=chance.choice((0, 1, 2, 3, 5, 8))) for n in range(size)
    ]
    links = [
        Link(f"s{before}", f"s{n}", "", chance.choice(list(LinkKind)), chance.randint(-1, 4))
        for n in range(1, size)
        for before in chance.sample(range(max(0, n - 6), n), min(n, 2))
    ]
    return Job("job", "Job", tuple(steps), tuple(links))


def with_a_crew_each(site):
    roomy = replace(site, crews=(Crew("Crew"),) * len(site.steps))
    return chart_of(roomy, Plan(tuple((step,) for step in site.step_ids)))


@pytest.mark.parametrize("seed", range(6))
def test_each_part_keeps_the_whole_jobs_starts_and_critical_steps(seed):
    job = random_job(seed, 40)
    whole = {bar.step.id: bar for bar in schedule(job.steps, job.links).bars}
    sites = [job_site(job, part) for part in range(1, site_count(job) + 1)]
    assert {s for site in sites for s in site.step_ids} & set(whole) == {
        step.id for step in job.steps if step.days
    }
    for site in sites:
        assert not any(defects(site))
        bars = with_a_crew_each(site).bars
        own = set(bars) & set(whole)
        assert len({whole[step].start - bars[step].start for step in own}) == 1
        assert own & set(site.critical) == {step for step in own if whole[step].critical}
        if site.critical and site is not sites[-1]:
            assert set(site.critical) == {step for step, bar in bars.items() if bar.critical}


def test_milestones_pass_their_links_on_and_part_days_round_up():
    steps = (Step("a", "A", days=2.5), Step("m", "M", days=0), Step("b", "B", days=0.25))
    links = (Link("a", "m", "It sets.", lag=0.5), Link("m", "b", lag=1))
    site = job_site(Job("job", "Job", steps, links))
    assert [step.days for step in site.steps] == [ceil(2.5), 1]
    assert [(k.before, k.after, k.lag, k.why) for k in site.links] == [("a", "b", 2, "It sets.")]
    assert (site.best_days, site.proved, site.number) == (6, True, None)
    assert site_count(Job("job", "Job", steps[1:2])) == 0


def test_a_part_that_the_search_cannot_finish_has_a_best_that_can_be_reached():
    steps = tuple(Step(f"s{n}", f"Step {n}", days=2 * n + 2) for n in range(14))
    site = job_site(Job("job", "Job", steps))
    game = played(replace(site, critical=()), best_finish(site, MOST_TRIES).plan)
    assert (site.proved, game.outcome().stars) == (False, 3)


@pytest.mark.parametrize("watched", [False, True])
def test_the_words_that_a_part_adds_to_a_job_are_translated(watched):
    site = job_site(random_job(0, 40), crews=4)
    if watched:
        site = site_from_json(site_to_json(SiteRecording(site, (), 2))).site
    texts = [site.steps[-1].title, site.links[-1].why, *(crew.name for crew in site.crews)]
    texts.append(translatable_title(site.id, site.title))
    use_language("es")
    assert [text for text in texts if tr_content(text) == text] == []


def test_a_title_that_only_reads_like_that_of_a_part_is_not_translated():
    use_language("es")
    assert tr_content(translatable_title("essay", "Essay, part 1 of 2")) == "Essay, part 1 of 2"


def test_a_job_of_2000_steps_is_154_sites():
    job = random_job(1, 2000)
    job = replace(job, steps=tuple(replace(step, days=step.days + 1) for step in job.steps))
    assert (site_count(job), len(job_site(job, 77).steps)) == (154, 14)
