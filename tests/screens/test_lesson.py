"""A whole lesson: Chromium is the teacher, and two real games and three scripts are her class."""

import csv
import json
import re
from types import SimpleNamespace

from support.chromium import browsing, download, press
from support.classes import played
from support.pupil_process import pupil_apart
from support.pupils import PupilWindow
from support.servers import PASSWORD, Caller, serving_apart
from tasksorter.protocol.classroom_codes import Invitation
from tasksorter.protocol.classroom_files import ResultFile, read_class_file
from tasksorter.protocol.codes import JoinCode
from tasksorter.rules.cards import Box

SPREADSHEET = "Text,Tray,Why\nMop the <b>leak</b>,Soonish,It spreads.\n"
SMALL = {"width": 910, "height": 512}  # a laptop's layout, and cheaper to draw in software
SCRIPTED = ("=Cy", "Di", "Ed")


def first_visit(page, server):
    page.goto(re.search(r"Teacher's page: (\S+)", server.banner)[1])
    for text, key in ((PASSWORD, "Tab"), (PASSWORD, "Enter")):
        page.keyboard.type(text)
        page.keyboard.press(key)
    press(page, "I have written it down")


def write_cards(page):
    """One comes from a spreadsheet and is mended, and one is typed."""
    press(page, "My cards")
    file = {"name": "chores.csv", "mimeType": "text/csv", "buffer": SPREADSHEET.encode()}
    page.locator("[type=file]").set_input_files(file)
    press(page, "Read it")
    press(page, "Take it")
    assert "1 card needs mending" in page.get_by_role("alert").inner_text()
    page.locator("#card-1").get_by_label("Do Now").check()
    page.get_by_placeholder("The task").last.fill("Take the prize quiz")
    page.locator("#card-2").get_by_label("Drop").check()
    page.get_by_placeholder("The reason").last.fill("It is an advert.")
    assert page.locator(".preview .card").inner_text() == "Take the prize quiz"
    press(page, "Save")
    assert not page.get_by_role("alert").count()


def make_class(page, folder):
    """Returns the join code, the join file, and each pupil's PIN and home code from their card."""
    press(page, "Classes")
    page.get_by_label("Its name").fill("Year 8")
    press(page, "Make the class")
    page.get_by_label("Paste their names").fill("\n".join(["Ann", "", "Bob", *SCRIPTED]))
    press(page, "Add them")
    code, file = page.inner_text("#join-code"), download(page, "Join file", folder)
    press(page, "PIN cards")
    names, pins, codes = (
        page.locator(f".pin-card {part}").all_inner_texts() for part in ("h3", ".pin", ".home-code")
    )
    cards = zip(names, pins, codes, strict=True)
    return code, file, {name: SimpleNamespace(pin=pin, code=home) for name, pin, home in cards}


def scripted(code, name, pin):
    invitation = Invitation.read(code)
    joining = JoinCode.read(invitation.server)
    server = SimpleNamespace(address=f"https://{joining.host}:{joining.port}")
    roster = Caller(server).ok("POST", "/class/roster", {"key": invitation.key})["pupils"]
    pupil = next(each["id"] for each in roster if each["name"] == name)
    given = {"key": invitation.key, "pupil": pupil, "pin": pin}
    return Caller(server, Caller(server).ok("POST", "/class/sessions", given)["token"])


def sort_live(script, box):
    live = script.ok("GET", "/class/live")["round"]
    answer = {"round": live["id"], "number": live["number"], "box": box}
    script.ok("POST", "/class/live/answers", answer)


def step(page, key, phase):
    page.keyboard.press(key)
    page.wait_for_selector(f"#stage.{phase}")
    assert not re.search(r"\b(Ann|Bob|Cy|Di|Ed)\b", page.text_content("body"))


def piles(page):
    return [int(count) for count in page.locator(".pile b").all_inner_texts()]


def lead_the_room(page, ann, bob, cy, di):
    """Ann's network drops after the first card is shown, and Di comes late."""
    press(page, "Live round")
    page.get_by_role("radio", name="My cards").check()
    press(page, "Start the round")
    bob.start("join_live")
    ann.join_live()
    cy.ok("GET", "/class/live")
    page.get_by_text("3 pupils are here").wait_for()

    step(page, "Space", "sorting")
    assert page.inner_text(".card") == "Mop the <b>leak</b>"
    assert "It spreads." not in page.content()
    bob.start("sort_live", Box.LATER)
    ann.sort_live(Box.NOW)
    ann.cable.plugged = False
    sort_live(cy, Box.NOW)
    bob.done()
    step(page, "PageDown", "piles")
    assert piles(page) == [2, 1, 0, 0]
    step(page, "ArrowRight", "reason")
    assert "It spreads." in page.inner_text(".note")

    step(page, "Space", "sorting")
    ann.driver.wait(2)
    assert ann.lesson.state.round.number == 1
    ann.cable.plugged = True
    bob.start("wait_for_phase", "sorting", 2)
    bob.start("sort_live", Box.DROP)
    ann.wait_for_phase("sorting", 2)
    ann.sort_live(Box.DROP)
    for script in (cy, di):
        sort_live(script, Box.GIVE)
    page.get_by_text("4 of 4 have sorted it").wait_for()
    step(page, "Space", "piles")
    assert piles(page) == [0, 0, 2, 2]
    step(page, "Space", "reason")
    step(page, "Space", "ended")
    bob.start("wait_for_phase", "ended")
    ann.wait_for_phase("ended")
    press(page, "Report, with names")


def marks(page, folder):
    """Each pupil's rank, first percentage and best one, from the exported file."""
    with download(page, "Marks as CSV", folder).open(encoding="utf-8-sig", newline="") as file:
        columns = ("Rank", "First try: percent", "Best try: percent")
        return {row["Pupil"]: tuple(row[name] for name in columns) for row in csv.DictReader(file)}


def test_a_whole_lesson(driver, tmp_path):
    with (
        pupil_apart() as bob,
        serving_apart("--lan", "--host", "127.0.0.1") as server,
        browsing(SMALL) as page,
    ):
        first_visit(page, server)
        write_cards(page)
        code, join_file, cards = make_class(page, tmp_path)

        bob.start("join", code)
        bob.start("sign_in", "Bob", cards["Bob"].pin)
        ann = PupilWindow(driver)
        ann.join_by_file(join_file)
        ann.sign_in("Ann", cards["Ann"].pin)
        cy, di = (scripted(code, name, cards[name].pin) for name in SCRIPTED[:2])
        bob.done()

        lead_the_room(page, ann, bob, cy, di)
        assert {name: mark[1] for name, mark in marks(page, tmp_path).items()} == {
            "Ann": "100", "Bob": "50", "'=Cy": "50", "Di": "0", "Ed": "",
        }  # fmt: skip

        press(page, "Pupils")
        page.get_by_role("link", name="Ann").click()
        page.get_by_role("group", name="Pace").get_by_label("50%").check()
        press(page, "Save")
        press(page, "Work")
        page.get_by_role("radio", name="My cards").check()
        press(page, "Set it")
        bob.start("play_work", "Chores", wrong=[0])
        bob.start("play_work", "Chores")
        ann.play_work("Chores")
        assert ann.core.settings.pace == 50

        # Ed was away, and does it at home.
        work = read_class_file(json.loads(download(page, "Work file", tmp_path).read_bytes())).work
        eds_try = played(work, cards["Ed"].code, wrong=[0, 1])
        result = tmp_path / "Ed.tsresult"
        result.write_bytes(ResultFile.signed(work.id, [eds_try], cards["Ed"].code).to_bytes())
        page.locator("[type=file]").set_input_files(result)
        press(page, "Take them in")
        bob.done()
        press(page, "Chores")
        assert marks(page, tmp_path) == {
            "Ann": ("1", "100", "100"),
            "Bob": ("2", "50", "100"),
            "Ed": ("3", "0", "0"),
            "'=Cy": ("", "", ""),
            "Di": ("", "", ""),
        }
