"""What every sheet shares: stacking, and the on-screen keyboard."""

import string

import pytest

from tasksorter.engine.input.events import Edit
from tasksorter.ui.dialog import Dialog
from tasksorter.ui.text_entry import TextEntry


def ask(driver, seconds=0.5):
    driver.nav.open(sheet := Dialog(driver.context, "Title", "Sure?", "Yes", lambda: None))
    driver.wait(seconds)
    return sheet


def seen(*sheets):
    return [sheet.root.layer is not None and sheet.root.pose.alpha for sheet in sheets]


def test_only_the_top_sheet_is_seen_however_the_others_are_built_again(driver):
    first, second, third = ask(driver), ask(driver), ask(driver)
    assert seen(first, second, third) == [0, 0, 1]
    second.refresh()
    assert seen(first, second, third) == [0, 0, 1]
    driver.nav.rebuild()
    assert seen(first, second, third) == [0, 0, 1]
    third.close()
    second.close()
    driver.wait(0.1)
    assert seen(second) == [0]
    driver.wait(0.2)
    assert seen(first, second, third) == [1, False, False]


@pytest.mark.parametrize("seconds", [0, 0.1])
@pytest.mark.parametrize("rebuilt", ["never", "while opening", "while closing"])
def test_a_sheet_comes_back_after_another_is_opened_and_shut_at_once(driver, seconds, rebuilt):
    first, second = ask(driver), ask(driver, seconds)
    if rebuilt == "while opening":
        driver.nav.rebuild()
    second.close()
    driver.wait(seconds)
    if rebuilt == "while closing":
        driver.nav.rebuild()
    driver.wait(0.4)
    assert seen(first, second) == [1, False]


def test_a_shake_and_a_flash_end_although_the_view_is_refreshed(driver):
    view = driver.nav.view
    view.jolts.shake()
    view.jolts.flash()
    view.refresh()
    driver.wait(0.5)
    assert not driver.loop.display.canvas.grading.active


@pytest.fixture
def entry(driver):
    driver.nav.open(sheet := TextEntry(driver.context, "Task", "qué?", 20, lambda _: None))
    driver.wait(0.5)
    return sheet


def test_the_keys_can_write_spanish_and_any_ascii_password(driver, entry):
    offered = []
    for _ in range(4):
        offered += [w.name for w in entry.focus.widgets if w.key.startswith("key/")]
        driver.click("keyboard", 0)
    assert len(offered) == len(set(offered)) == 4 * 40
    assert set(offered) >= {
        *string.ascii_lowercase,
        *string.digits,
        *string.punctuation,
        *"¿¡ñáéíóúü«»",
    }


def test_the_caret_keeps_its_place_when_the_keys_change(driver, entry):
    entry.edit(Edit.START)
    driver.click("keyboard", 0)
    driver.click("¿", 0)
    assert entry.field.text == "¿qué?"


def test_keys_with_only_an_icon_keep_it_in_a_narrow_window(driver):
    driver.resize(360, 600)
    driver.nav.open(TextEntry(driver.context, "Task", "", 20, lambda _: None))
    driver.wait(0.6)
    for name in ("shift", "keyboard", "backspace", "paste"):
        _paper, icon = driver.widget(name).face.children
        assert icon.name == f"icons/{name}"
