from itertools import combinations, permutations

from hypothesis import given
from hypothesis import strategies as st

from support.relay import CHANGED, do, lay, links, playing
from tasksorter.rules.relay.jobs import Step
from tasksorter.rules.relay.moves import Activate
from tasksorter.rules.relay.orders import a_right_order, broken_links, count_right_orders
from tasksorter.rules.relay.schedule import schedule

PAIRS = ["".join(pair) for pair in combinations("caebd", 2)]
some_links = st.lists(st.sampled_from(PAIRS)).map(lambda pairs: links(" ".join(pairs)))


def steps(days):
    return [Step(name, name, days=length) for name, length in zip("abcde", days, strict=True)]


@given(some_links)
def test_counting_right_orders_agrees_with_trying_them_all(some):
    right = [order for order in permutations("abcde") if not broken_links(order, some)]
    assert count_right_orders("abcde", some) == len(right)
    assert a_right_order("abcde", some) in right


def test_parallel_steps_run_side_by_side_and_only_the_longest_way_is_critical():
    chart = schedule(steps([2, 1, 4, 1, 3]), links("ab ac bd cd"))
    assert chart.days == 7
    assert [(bar.step.id, bar.start, bar.end, bar.slack) for bar in chart.bars] == [
        ("a", 0, 2, 0),
        ("e", 0, 3, 4),
        ("b", 2, 3, 3),
        ("c", 2, 6, 0),
        ("d", 6, 7, 0),
    ]


@given(some_links, st.lists(st.integers(1, 4), min_size=5, max_size=5))
def test_a_step_is_critical_exactly_when_a_day_more_delays_the_job(some, days):
    chart = schedule(steps(days), some)
    for bar in chart.bars:
        longer = [step.days + (step == bar.step) for step in steps(days)]
        assert bar.critical == (schedule(steps(longer), some).days > chart.days)


def test_a_finished_job_is_charted_by_its_change_order():
    relay = playing(CHANGED)
    lay(relay, "abecd")
    [done] = do(relay, Activate())
    assert [(bar.step.id, bar.start) for bar in done.schedule.bars] == list(
        zip("abecd", range(5), strict=True)
    )
