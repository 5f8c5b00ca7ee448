"""A short run of `build/monkey.py`."""

import pytest

from monkey import visit_with_monkey
from tasksorter.diagnostics.tour.runner import all_stops


@pytest.mark.parametrize("stop", all_stops()[::12], ids=lambda stop: stop.name)
def test_random_input_breaks_nothing(window, stop):
    size = window.get_size()
    try:
        assert visit_with_monkey(window, stop, seed=1, events=400).total() >= 400
    finally:
        window.set_size(*size)
        window.dispatch_events()
        window.closing = False
