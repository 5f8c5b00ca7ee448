"""A key cap names the shortcut of the system that it is shown on."""

from tasksorter.diagnostics.tour.my_list import stops
from tasksorter.engine.input.bindings import Bindings
from tasksorter.engine.input.events import Device
from tasksorter.engine.input.key_square import KeySquare


def texts(node):
    yield getattr(node, "text", None)
    for child in node.children:
        yield from texts(child)


def test_undo_says_cmd_on_a_mac(driver):
    driver.loop.input.bindings = Bindings(KeySquare("darwin"))
    next(stop for stop in stops() if stop.name == "list-sort").reach(driver)
    driver.loop.input.device = Device.KEYBOARD
    driver.frame()
    assert "Cmd Z" in texts(driver.widget("undo"))
