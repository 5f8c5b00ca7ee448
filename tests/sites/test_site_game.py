import pytest

from support.sites import link, mishap, plan, planned, played, site, step
from tasksorter.rules.sites.chart import Wait, chart_of
from tasksorter.rules.sites.events import Answered, DayWorked, HandedOver, Refusal, Refused
from tasksorter.rules.sites.game import Phase, SiteGame
from tasksorter.rules.sites.moves import Answer, Assign, Clear, Mark, Shorten, Start, Unassign
from tasksorter.rules.sites.site import Crew, Kit, Shortcut

ABC = site(step("a", 2), step("b", 3), step("c", 1), links=[link("ab"), link("bc", lag=2)])
OUTDOORS = site(
    step("a", 3, outdoors=True),
    step("b", 3),
    step("c", 2, outdoors=True, shortcut=Shortcut(1, 5, "Pay.")),
    step("d", 2),
    budget=5,
    mishap=mishap("rain", 2, day=2),
)


def spans(chart):
    return {name: (bar.start, bar.end) for name, bar in chart.bars.items()}


def test_the_chain_follows_links_crews_and_kit():
    lifts = site(
        step("a", 2, uses_kit=True),
        step("b", 2, uses_kit=True),
        step("c", 1),
        step("d", 1),
        step("e", 1),
        links=[link("cd", lag=1)],
        kit=Kit("Crane"),
    )
    chart = chart_of(lifts, plan("aed", "bc"))
    assert (chart.days, chart.chain) == (7, tuple("abcd"))
    waits = [chart.bars[name].wait for name in chart.chain]
    assert waits == [Wait.NOTHING, Wait.KIT, Wait.CREW, Wait.LINK]
    assert {name: bar.slack for name, bar in chart.bars.items() if bar.slack} == {"e": 3}


def test_a_step_on_no_lane_still_holds_up_its_followers():
    chart = chart_of(ABC, plan("a", "c"))
    assert (spans(chart), chart.chain) == ({"a": (0, 2), "c": (7, 8)}, ("a", "c"))
    assert chart_of(ABC, plan("ca", "")).broken


@pytest.mark.parametrize(
    ("lanes", "broken"), [(("ba", "c"), "ab"), (("cb", "a"), "bc"), (("ca", "b"), "bc")]
)
def test_an_impossible_plan_names_its_link_and_does_not_start(lanes, broken):
    game = planned(ABC, plan(*lanes))
    assert game.apply(Start()) == [
        Refused(Refusal.IMPOSSIBLE, broken[1], link(broken, 2 * (broken == "bc")))
    ]
    assert (game.phase, len(game.chart.bars)) == (Phase.PLANNING, 3)


def test_a_step_goes_where_it_is_put_and_a_preview_changes_nothing():
    game = planned(ABC, plan("ac", ""))
    assert game.apply(Start()) == [Refused(Refusal.UNPLACED, "b")]
    preview = game.preview(Assign("b", 0, 1))
    assert game.unplaced == ("b",)
    game.apply(Assign("b", 0, 1))
    assert (game.plan, game.chart) == (plan("abc", ""), preview)
    game.apply(Assign("a", 0, 1))
    game.apply(Unassign("c"))
    assert game.plan == plan("ba", "")


@pytest.mark.parametrize(
    "move", [Assign("z", 0), Assign("a", 2), Assign("a", -1), Shorten("a"), Mark("a"), Answer()]
)
def test_a_move_that_names_nothing_real_is_refused(move):
    game = SiteGame(ABC)
    [refused] = game.apply(move)
    assert (refused.why, game.plan) == (Refusal.NOT_NOW, plan("", ""))


def test_only_a_specialist_does_its_steps_and_it_can_do_any_other():
    wiring = step("a", 1, trade="electrical", specialist=True)
    game = SiteGame(site(wiring, step("b", 1), crews=(Crew("One"), Crew("Two", "electrical"))))
    assert game.apply(Assign("a", 0)) == [Refused(Refusal.SPECIALIST, "a")]
    game.apply(Assign("a", 1))
    game.apply(Assign("b", 1))
    assert game.plan == plan("", "ab")


def test_shortcuts_keep_to_the_budget_and_can_be_taken_back():
    offers = [step(name, 4, shortcut=Shortcut(2, 3, "Pay.")) for name in "ab"]
    game = planned(site(*offers, budget=5), plan("a", "b", shortened="a"))
    assert game.apply(Shorten("b")) == [Refused(Refusal.BUDGET, "b")]
    game.apply(Shorten("a"))
    game.apply(Shorten("b"))
    assert (spans(game.chart), game.money_left) == ({"a": (0, 4), "b": (0, 2)}, 2)


def test_it_runs_day_by_day_to_the_handover():
    game = planned(ABC, plan("ab", "c"))
    *days, end = game.apply(Start())
    assert ["".join(day.working) for day in days] == ["a", "a", "b", "b", "b", "", "", "c"]
    assert (days[2], end) == (DayWorked(2, ("b",), ()), HandedOver(8, 1))
    assert game.apply(Clear()) == [Refused(Refusal.NOT_NOW)]


def test_stars_are_for_the_promise_halfway_and_the_best():
    assert [ABC.stars_for(days) for days in range(5, 11)] == [3, 2, 2, 1, 1, 0]


def test_rain_stops_the_run_and_only_the_rest_can_be_planned_again():
    game = planned(OUTDOORS, plan("ad", "bc", shortened="c"))
    *days, struck = game.apply(Start())
    assert (len(days), struck.day, struck.before.days, struck.after.days) == (2, 2, 5, 7)
    for move in (Unassign("a"), Assign("a", 1), Assign("d", 1, 0)):
        assert game.apply(move) == [Refused(Refusal.STARTED, move.step)]
    game.apply(Clear())
    assert (game.plan, game.money_left) == (plan("a", "b"), 5)
    for move in (Assign("d", 1), Assign("c", 0), Shorten("c")):
        game.apply(move)
    *days, end = game.apply(Start())
    worked = [(day.raining, "".join(day.working)) for day in days]
    assert worked == [(True, "b"), (True, "d"), (False, "ad"), (False, "c")]
    assert (end, game.outcome().spent) == (HandedOver(6, 2), 5)


def test_a_new_plan_cannot_use_the_days_that_have_gone():
    late = site(
        step("a", 1, not_before=3),
        step("b", 2),
        mishap=mishap("delivery", 4, step="a"),
    )
    game = planned(late, plan("ab", ""))
    assert game.apply(Start())[-1].day == 3
    game.apply(Assign("b", 1))
    assert spans(game.chart) == {"b": (3, 5), "a": (7, 8)}
    assert game.chart.bars["a"].wait is Wait.DELIVERY


def test_an_inspection_fails_as_it_ends_even_if_it_is_last():
    game = planned(site(step("a", 2), mishap=mishap("inspection", 3, step="a")), plan("a", ""))
    *days, struck = game.apply(Start())
    assert (struck.day, [day.finished for day in days]) == (2, [(), ()])
    assert game.apply(Start())[-2:] == [DayWorked(4, ("a",), ("a",)), HandedOver(5, 3)]


def test_a_site_that_is_finished_before_the_rain_never_meets_it():
    dry = site(step("a", 2, outdoors=True), mishap=mishap("rain", 3, day=2))
    game = played(dry, plan("a", ""))
    assert (game.outcome().days, game.mishap_day) == (2, None)


def test_the_question_comes_before_planning():
    game = SiteGame(site(*ABC.steps, critical=("a", "b")))
    assert game.apply(Assign("a", 0)) == [Refused(Refusal.NOT_NOW)]
    for name in "abcb":
        game.apply(Mark(name))
    assert game.apply(Answer()) == [Answered(missed=("b",), extra=("c",))]
    assert (game.phase, game.answered.right) == (Phase.PLANNING, False)
