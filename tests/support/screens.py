"""What the screen on top says."""

from tasksorter.diagnostics.tour.audit import layout_faults
from tasksorter.engine.labels import Label


def shown(driver):
    """It also checks the layout, since most of these states are not stops of the tour."""
    top = driver.nav.top
    assert layout_faults(top) == []
    labels = [node for node in top.root.walk(visible_only=True) if isinstance(node, Label)]
    assert [label.text for label in labels if label.block.clipped] == []
    return [label.text for label in labels]


def says(driver, words):
    return any(words in text for text in shown(driver))
