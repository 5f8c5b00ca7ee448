"""The atlas keeps to its size on the biggest screens, and grows gently if it must."""

import pytest
from PIL import Image, ImageChops

from tasksorter.diagnostics.tour.runner import all_stops, visit
from tasksorter.engine.art import Bitmap
from tasksorter.engine.geometry import Rect


def test_the_fullest_screen_at_5k_and_the_biggest_text_stays_near_the_4k_atlas(driver, monkeypatch):
    driver.configure(text_size=150)
    visit(driver, next(stop for stop in all_stops() if stop.name == "relay-pause"))
    monkeypatch.setattr(driver.loop.display.window, "get_framebuffer_size", lambda: (5120, 2880))
    driver.loop.display.canvas.resize()
    driver.nav.rebuild()
    driver.loop.display.canvas.settle()
    atlas = driver.loop.display.canvas.atlas
    assert atlas.text_density == 2
    assert 4 * atlas.gpu.width * atlas.gpu.height < 350_000_000


@pytest.mark.parametrize(
    ("widths", "growth"), [((0.5,), (1, 1.125)), ((0.55, 0.44), (2, 2))], ids=["even", "awkward"]
)
def test_a_full_atlas_grows_by_an_eighth_if_it_can_and_the_picture_stays(driver, widths, growth):
    driver.wait(1)
    canvas = driver.loop.display.canvas
    before, side = canvas.screenshot(), canvas.atlas.gpu.width
    while canvas.atlas.gpu.size == (side, side):
        for number, share in enumerate(widths):
            image = Image.new("RGBA", (int(side * share), 100 - number))
            canvas.atlas.slot(Bitmap(image, Rect(0, 0, 1, 1)))
        canvas.atlas.upload()
    assert canvas.atlas.gpu.size == (side * growth[0], side * growth[1])
    change = ImageChops.difference(before, canvas.screenshot())
    assert max(most for _, most in change.getextrema()) <= 4
