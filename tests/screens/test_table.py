"""The sorting table in an area of its own, and the figures that are drawn around it."""

from tasksorter.diagnostics.tour.rounds import enter
from tasksorter.engine import labels
from tasksorter.engine.geometry import Rect
from tasksorter.engine.input.events import Touch
from tasksorter.engine.pictures import Picture
from tasksorter.rules.cards import Corner
from tasksorter.ui.table import table

AREA = Rect(1000, 300, 700, 540)


def test_a_table_in_a_smaller_area_keeps_inside_it_and_sorts_by_a_click(driver, monkeypatch):
    monkeypatch.setattr(table, "usual_area", lambda stage: AREA)
    round_ = enter(driver, driver.core.level_mode(2, seed=7))
    rack = driver.nav.view.table.rack
    pictures = [node for node in rack.walk(visible_only=True) if isinstance(node, Picture)]
    trays = [picture for picture in pictures if picture.name.startswith("trays/")]
    assert len(trays) >= 4
    for picture in trays:
        box = picture.pose.bounds(picture.box)
        assert AREA.contains(box.left, box.top), picture.name
        assert AREA.contains(box.right, box.bottom), picture.name
    for corner in Corner:
        driver.wait_for(lambda: round_.hand, "a card")
        driver.wait(0.5)
        while round_.hand.cracks_left:
            driver.point(Touch.DOWN, *AREA.centre)
            driver.wait(0.5)
        driver.point(Touch.DOWN, *rack.at(corner).pose.point(0, 0))
    assert [record.corner for record in round_.judged] == list(Corner)


def test_a_figure_can_show_a_language_s_own_thousands_separator(driver, monkeypatch):
    monkeypatch.setattr(labels, "number", lambda value: f"{value:,}".replace(",", "\u202f"))
    view = driver.nav.view
    figure = view.add(labels.Figure("12\u202f345", view.look.heading(40)))
    assert sum(glyph.visible for glyph in figure.glyphs) == 6
