"""The atlas keeps to its size on the biggest screens, and grows gently if it must."""

from PIL import Image, ImageChops

from tasksorter.diagnostics.tour.runner import all_stops, visit
from tasksorter.engine.art import Bitmap
from tasksorter.engine.geometry import Rect
from tasksorter.ui.routes import Home


def test_the_fullest_screen_at_5k_and_the_biggest_text_stays_near_the_4k_atlas(driver, monkeypatch):
    driver.configure(text_size=150)
    visit(driver, next(stop for stop in all_stops() if stop.name == "relay-pause"))
    monkeypatch.setattr(driver.loop.display.window, "get_framebuffer_size", lambda: (5120, 2880))
    driver.loop.display.canvas.resize()
    driver.nav.rebuild()
    driver.loop.display.canvas.settle()
    atlas = driver.loop.display.canvas.atlas
    assert atlas.text_density == 2
    assert 4 * atlas.texture.width * atlas.texture.height < 350_000_000


def add_red(atlas):
    image = Image.new("RGBA", (atlas.texture.width // 3 - 4, 200), "red")
    atlas.shared(key := object(), lambda: Bitmap(image, Rect(0, 0, 1, 1)))
    atlas.upload()
    return key


def test_a_full_atlas_drops_other_views_images_and_then_grows_and_the_picture_stays(driver):
    canvas = driver.loop.display.canvas
    atlas = canvas.atlas
    earlier = [add_red(atlas) for _ in range(12)]
    driver.show(Home(), 1)
    before, repacks, (width, height) = canvas.screenshot(), atlas.repacks, atlas.texture.size
    while any(key in atlas.regions for key in earlier):
        add_red(atlas)
    assert atlas.repacks > repacks
    assert atlas.texture.size == (width, height)
    while atlas.texture.height == height:
        add_red(atlas)
    assert atlas.texture.size == (width, height + width // 8)
    change = ImageChops.difference(before, canvas.screenshot())
    assert max(most for _, most in change.getextrema()) <= 4
