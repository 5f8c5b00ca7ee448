"""The wipes between views."""

from PIL import ImageChops

from tasksorter.engine.input.events import Action
from tasksorter.engine.wipes import Passage, Wipe
from tasksorter.ui import routes


def test_a_door_opens_into_its_place_and_is_returned_to(driver):
    canvas, door = driver.loop.display.canvas, driver.widget("list").bounds
    driver.click("list", 0)
    assert (canvas.passage.wipe, canvas.passage.spot.centre) == (Wipe.FOLDER_OPENS, door.centre)
    driver.wait(0.8)
    driver.act(Action.BACK)
    driver.wait_for(lambda: not driver.nav.leaving, "home")
    assert (canvas.passage.wipe, canvas.passage.spot.centre) == (Wipe.FOLDER_SHUTS, door.centre)
    assert driver.nav.view.focus.current.key == "list"


def test_a_calm_screen_only_fades(driver):
    driver.configure(calm=True)
    driver.show(routes.Home(), 0)
    driver.click("list", 0)
    assert driver.loop.display.canvas.passage.wipe is Wipe.FADE


def test_every_wipe_hides_the_change_of_view_and_then_leaves_nothing(driver):
    canvas, spot = driver.loop.display.canvas, driver.widget("list").bounds

    def frame(wipe, progress, *, showing=True):
        canvas.passage, canvas.wipe = Passage(wipe, spot), progress
        canvas.scene.root.visible = showing
        return canvas.screenshot()

    bare = frame(Wipe.PAGE, 0)
    for wipe in Wipe:
        assert not ImageChops.difference(frame(wipe, 1), frame(wipe, 1, showing=False)).getbbox()
        assert not ImageChops.difference(frame(wipe, 2), bare).getbbox(), wipe
