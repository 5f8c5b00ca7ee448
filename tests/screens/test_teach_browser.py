"""What only a browser can say about the teacher's page."""

import pytest

from support.chromium import browsing
from support.servers import PASSWORD, serving
from support.teachers import full_school, signed_in_teacher

TABLET = {"width": 820, "height": 1180}
LONGEST = "W" * 40
FAULTS = """() => {
    const kinds = "a, button, select, textarea, input:not([type=hidden])";
    const controls = document.querySelectorAll(kinds);
    const isNamed = (e) => e.ariaHidden || e.ariaLabel || (e.labels?.[0] ?? e).textContent.trim();
    const wide = document.documentElement.scrollWidth > innerWidth ? ["it scrolls sideways"] : [];
    return [...wide, ...[...controls].filter((e) => !isNamed(e)).map((e) => e.outerHTML)];
}"""


@pytest.fixture(scope="module")
def at_school(tmp_path_factory):
    database = f"sqlite:///{tmp_path_factory.mktemp('server')}/server.db"
    with serving(database) as server, browsing(TABLET) as page:
        teacher, root = signed_in_teacher(server), f"{server.address}/teach"
        cookies = {"teach": teacher.http.cookies["teach"], "teach-language": "pseudo"}
        page.context.add_cookies([{"name": n, "value": v, "url": root} for n, v in cookies.items()])
        yield page, root, full_school(teacher, LONGEST)


def test_every_page_fits_a_tablet_with_the_longest_words_and_names_its_controls(at_school):
    page, root, school = at_school
    faults = {}
    for path in school.paths("GET"):
        if not path.endswith(("file", ".csv")):
            page.goto(root + path)
            faults[path] = page.evaluate(FAULTS)
    assert not {path: found for path, found in faults.items() if found}


def test_the_projector_says_when_the_server_is_away_and_carries_on(at_school):
    page, root, school = at_school
    page.goto(f"{root}/classes/{school.ids['class_id']}/projector")
    page.context.set_offline(True)
    page.keyboard.press("Space")
    page.wait_for_selector("#lost")
    page.context.set_offline(False)
    page.wait_for_selector("#lost", state="hidden")
    assert page.get_attribute("#stage", "class") == "reason"
    page.click("#next button")
    page.wait_for_selector("#stage.sorting")
    page.keyboard.press("PageUp")
    page.wait_for_selector("#stage.reason")
    page.click("#back button")
    page.wait_for_selector("#stage.piles")


def test_cards_typed_after_her_session_has_ended_are_kept_until_she_signs_in(at_school):
    page, root, school = at_school
    page.goto(f"{root}/packs/{school.ids['packs']}")
    page.fill("[name=text-3]", "Pitch the tent")
    page.context.clear_cookies(name="teach")
    page.keyboard.press("Enter")
    with page.context.expect_page() as opened:
        page.click("#not-saved a")
    with opened.value as tab, tab.expect_navigation(url=root):
        tab.fill("[name=password]", PASSWORD)
        tab.keyboard.press("Enter")
    with page.expect_navigation():
        page.press("[name=text-3]", "Enter")
    assert page.get_attribute("[name=text-3]", "value") == "Pitch the tent"
    assert page.get_attribute("[autofocus]", "name") == "text-4"
