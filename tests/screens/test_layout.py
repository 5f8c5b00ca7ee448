import pytest

from tasksorter.engine.geometry import Rect
from tasksorter.engine.nodes import Node
from tasksorter.ui.layout import cell, column, grid, padded, row, steady, text
from tasksorter.ui.look import Look


@pytest.fixture
def areas():
    return []


@pytest.fixture
def box(areas):
    return lambda height, width=None: cell(areas.append, height, width)


def draw(part, width, height=None):
    parent = Node()
    part.draw(Rect(0, 0, width, height or part.height_at(width)), parent)
    return parent


def test_a_column_stacks_its_parts_skips_absent_ones_and_centres_a_narrow_one(box, areas):
    draw(column(box(30), None, False, box(50, 40), gap=10), 100)
    assert areas == [(0, 0, 100, 30), (30, 40, 40, 50)]


@pytest.mark.parametrize(
    ("grows", "height", "expected"),
    [
        (False, 110, [(10, 20), (40, 60)]),
        (True, 110, [(0, 40), (50, 60)]),
        (True, 50, [(0, 10), (20, 30)]),
    ],
)
def test_a_column_shares_out_spare_and_missing_height(box, areas, grows, height, expected):
    draw(column(box(20).growing() if grows else box(20), box(60), gap=10), 100, height)
    assert [(area.top, area.height) for area in areas] == expected


def test_a_row_shares_what_fixed_widths_leave_and_folds_when_narrow(box, areas):
    parts = row(box(10, 30), box(40), box(20).weighted(2), gap=10, fold_below=150)
    draw(parts, 200)
    draw(parts, 100)
    assert areas[:3] == [(0, 0, 30, 40), (40, 0, 50, 40), (100, 0, 100, 40)]
    assert areas[3:] == [(0, 0, 100, 10), (0, 20, 100, 40), (0, 70, 100, 20)]


def test_a_grid_has_as_many_columns_as_fit(box, areas):
    parts = grid([box(10), box(30), box(10)], narrowest=40, gap=10)
    assert [parts.height_at(width) for width in (140, 139, 20)] == [30, 70, 110]
    draw(parts, 110)
    assert areas == [(0, 0, 50, 30), (60, 0, 50, 30), (0, 40, 50, 30)]


def test_padding_and_the_pages_not_on_show_count_towards_the_height(box, areas):
    draw(steady(padded(box(10), 5, 7), [box(50)]), 100)
    assert areas == [(5, 7, 90, 36)]


def test_longer_text_takes_more_lines_and_does_not_shrink():
    style = Look().hand(40)
    short, long = (draw(text("one two " * n, style), 400).children[0].block for n in (1, 12))
    assert (len(short.lines), short.size, long.size) == (1, 40, 40)
    assert len(long.lines) > 3
    assert not long.clipped
