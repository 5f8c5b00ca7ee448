import pytest
from hypothesis import given
from hypothesis import strategies as st

from tasksorter.engine.motion import Motion, linear
from tasksorter.engine.nodes import Node
from tasksorter.engine.stage import Stage
from tasksorter.ui import palette

SIDES = st.integers(1, 8192)


@given(SIDES, SIDES)
def test_the_whole_design_is_on_show_in_any_window(width, height):
    stage = Stage.fitted(width, height)
    assert stage.visible.width >= stage.design.width - 1e-6
    assert stage.visible.height >= stage.design.height - 1e-6
    assert stage.from_window(*stage.to_window(300, 200)) == pytest.approx((300, 200))


def test_a_node_is_placed_by_its_ancestors_and_found_again():
    child = Node(100, 50, angle=90, size=2).add(Node(10, 0))
    assert child.pose[:3] == pytest.approx((100, 70, 90))
    assert child.pose.local(*child.pose.point(3, 4)) == pytest.approx((3, 4))


def test_a_later_tween_takes_over_from_where_the_first_got_to():
    motion, node, ended = Motion(), Node(), []
    motion.to(node, 1, ease=linear, x=100, then=lambda: ended.append("first"))
    motion.update(0.5)
    motion.to(node, 1, ease=linear, x=0, then=lambda: ended.append("second"))
    motion.update(0.5)
    assert node.x == 25
    motion.update(9)
    assert (node.x, ended) == (0, ["second"])


def luminance(colour):
    shares = [c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour]
    return 0.2126 * shares[0] + 0.7152 * shares[1] + 0.0722 * shares[2]


@pytest.mark.parametrize(
    "ink", ["INK", "SOFT_INK", "DARK_RED", "DARK_BLUE", "DARK_GREEN", "DARK_BROWN"]
)
def test_every_ink_can_be_read_on_every_paper(ink):
    for paper in (palette.PAPER, palette.YELLOW, palette.MANILA, *palette.NOTE_COLOURS):
        assert (luminance(paper) + 0.05) / (luminance(getattr(palette, ink)) + 0.05) >= 4.5
