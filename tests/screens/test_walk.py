"""Every screen of the tour, at the biggest text: its layout, words, focus and Back."""

from fnmatch import fnmatch

import pytest
from pyglet.window import key

from messages import template
from support.pads import Pad
from tasksorter.diagnostics.tour.audit import layout_faults
from tasksorter.diagnostics.tour.runner import all_stops, visit
from tasksorter.diagnostics.tour.wording_audit import wording_faults
from tasksorter.engine.atlas import Atlas, Region
from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.language import pseudo, tr, use_language
from tasksorter.ui import routes

ARROWS = (key.UP, key.DOWN, key.LEFT, key.RIGHT)
DPAD = ("dpup", "dpdown", "dpleft", "dpright")


# Where Back leads from each stop, by the first pattern that fits its name.
BACK_TARGETS = {
    "title": "TitleView",
    "list-today list-free-day list-tray list-search": "BoardView",
    "home* list-door online-face-off online-fight": "Dialog",
    "first-round round* place-* rush-mode office-* practice training fight-*": "PauseSheet",
    "players-school": "Dialog",
    "players-editing": "PlayersView",
    "players-*": "Home",
    "knockout": "Results",
    "results": "OccasionSheet",
    "occasion-*": "Home",
    "relay-countdown relay-board* relay-insert relay-wrong-order": "RelayPauseSheet",
    "relay-rising relay-activated relay-own-board relay-replay": "RelayPauseSheet",
    "bring-columns bring-column bring-encodings bring-remarks bring-workbook": "closed",
    "list-sort list-sorted bring-*": "MyList",
    "own-packs-empty own-packs": "Map",
    "account-recovery-code": "WrittenDownDialog",
    "boss-* online-boss online-room": "Map",
    "map* gear-* face-off results* online-result": "Home",
    "relay-levels relay-no-jobs relay-own-jobs": "RelayMenu",
    "sites": "RelayMenu",
    "site-first site-money site-results site-replay": "Sites",
    "site-working": "SiteResults",
    "site-carrying site-impossible": "Dialog",
    "site-question": "OwnJobs",
    "relay-menu relay-briefing": "Home",
    "relay-results": "Levels",
    "how-i-sort* list-empty list list-any-script list-understood": "Home",
    "crunch-menu*": "Home",
    "crunch-*-morning crunch-sorting crunch-boss crunch*afternoon crunch-evening": "CrunchPause",
    "crunch-miss crunch-new-week crunch-warning": "CrunchPause",
    "crunch-weekend crunch-won crunch-lost": "CrunchMenu",
    "class-join* class-roll*": "Players",
    "class-page* class-work-results live-ended": "Home",
    "live-waiting live-card live-sorted live-cut-off live-piles live-reason": "Dialog",
    "class-round": "PauseSheet",
    "*": "closed",
}


def back_target(stop):
    return next(
        target
        for patterns, target in BACK_TARGETS.items()
        if any(fnmatch(stop.name, pattern) for pattern in patterns.split())
    )


def out_of_reach(driver, moves):
    """The controls that no run of these moves gets to, from where the focus is now."""
    screen = driver.nav.top
    wanted = {widget.key for widget in screen.focus.widgets}
    if not (screen.shows_focus and wanted):
        return set()
    start = screen.focus.current.key
    reached, waiting = {start}, [start]
    while waiting and wanted - reached:
        name = waiting.pop()
        for move in moves:
            if widget := screen.focus.find(name):
                screen.focus.move_to(widget, quietly=True)
                move()
                if (arrived := screen.focus.current.key) not in reached:
                    reached.add(arrived)
                    waiting.append(arrived)
    screen.focus.move_to(screen.focus.find(start) or screen.focus.current, quietly=True)
    return wanted - reached


def after_back(driver, press_back):
    """The route arrived at, the sheet that opened, or "closed" if only the top sheet went."""
    nav, view, sheets = driver.nav, driver.nav.view, list(driver.nav.sheets)
    press_back()
    driver.wait_for(lambda: not nav.leaving, "Back to arrive", 2)
    assert not driver.loop.display.window.closing
    if nav.view is not view:
        return type(nav.route).__name__
    return "closed" if sheets and nav.sheets == sheets[:-1] else type(nav.top).__name__


@pytest.fixture(autouse=True)
def without_drawings(monkeypatch):
    """Nothing is drawn here, so no drawing is decoded. `selftest` draws every stop."""
    monkeypatch.setattr(Atlas, "drawing", lambda _atlas, _request: Region())


@pytest.fixture(scope="module")
def catalogued():
    ids = [entry.id for entry in template()]
    return {text for one in ids for text in (one if isinstance(one, tuple) else [one])}


@pytest.fixture
def in_pseudo(catalogued, monkeypatch):
    """A text that `tr` is given but the extractor cannot find stays plain, and so fails."""
    for name in ("gettext", "ngettext"):
        real = getattr(pseudo.Pseudo, name)

        def strictly(self, text, *rest, real=real):
            return real(self, text, *rest) if text in catalogued else text

        monkeypatch.setattr(pseudo.Pseudo, name, strictly)
    use_language("pseudo")


def walk(driver, stop, moves, audit):
    visit(driver, stop)
    for shape in ("wide", "tall"):
        if shape == "tall":
            driver.resize(360, 600)
            driver.wait(0.5)
        assert driver.nav.view.stage.pick("wide", "tall") == shape
        faults = audit()
        driver.wait_for_sheet()
        assert (shape, faults, out_of_reach(driver, moves)) == (shape, [], set())


@pytest.mark.parametrize("stop", all_stops(), ids=lambda stop: stop.name)
def test_a_screen_fits_in_spanish_and_english_and_works_by_keys(launch, monkeypatch, stop):
    monkeypatch.setattr(Atlas, "paint", lambda *_: None)  # the walk below still paints its letters
    use_language("es")
    driver = launch(text_size=150)
    arrows = [lambda symbol=symbol: driver.key(symbol) for symbol in ARROWS]
    walk(driver, stop, arrows, lambda: layout_faults(driver.nav.top))
    driver.loop.configure(language="en")
    assert ("English", layout_faults(driver.nav.top)) == ("English", [])
    assert after_back(driver, lambda: driver.key(key.ESCAPE)) == back_target(stop)


@pytest.mark.parametrize("stop", all_stops(), ids=lambda stop: stop.name)
def test_a_screen_fits_in_the_pseudo_language_and_works_by_controller(in_pseudo, launch, stop):
    driver = launch(text_size=150)
    pad = Pad(driver).plug_in()
    dpad = [lambda name=name: pad.press(name, then_wait=0) for name in DPAD]
    walk(driver, stop, dpad, lambda: layout_faults(driver.nav.top) + wording_faults(driver))
    assert after_back(driver, lambda: pad.press("b", then_wait=0)) == back_target(stop)


def test_the_audit_finds_words_that_skipped_the_catalogue(in_pseudo, driver):
    driver.show(routes.Home())
    view = driver.nav.view
    for text in ("Plain words", tr("Not extracted"), tr("Close"), driver.core.profile.name):
        view.add(Label(text, view.look.hand(30)))
    assert wording_faults(driver) == [
        "text 'Plain words' skipped the catalogue",
        "text 'Not extracted' skipped the catalogue",
    ]


def test_the_audit_finds_a_broken_word_but_allows_a_break_after_a_hyphen(driver):
    driver.show(routes.Title())
    view = driver.nav.view
    for y, text in ((100, "Leadlinedboard"), (200, "Leadlined-board")):
        label = view.add(Label.within(Rect.around(960, y, 110, 80), text, view.look.hand(22)))
    assert label.block.lines == ("Leadlined-", "board")
    assert layout_faults(view) == ["text 'Leadlinedboard' breaks in the middle of a word"]
