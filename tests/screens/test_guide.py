"""The Guide Book's contents lead to its chapters, and its examples are true."""

from pyglet.window import key

from support.games import CATALOGUE
from tasksorter.content.guide import Drawing, ShownCard, guide_pages


def test_the_contents_lead_to_a_chapter_and_back_by_every_device(driver, pad):
    driver.click("guide")
    driver.click("chapter/fights")
    assert driver.nav.top.heading() == "Boss fights"
    driver.key(key.ENTER)
    assert driver.nav.top.heading() == "Their tricks"
    pad.press("dpleft", "dpleft", "a")
    assert driver.nav.top.focus.current.key == "chapter/fights"
    pad.press("dpright", "a")
    assert driver.nav.top.heading() == "The Office, and Rush"


def test_a_card_beside_a_tray_or_a_trap_belongs_to_it():
    cards = {card.id: card for pack in CATALOGUE.packs.values() for card in pack.cards}
    checked = 0
    for entry in (entry for page in guide_pages() for entry in page.entries):
        drawn = {thing.picture for thing in entry.scene if isinstance(thing, Drawing)}
        claims = {name for name in drawn if name.startswith(("trays/", "traps/"))}
        for card in (cards[thing.card] for thing in entry.scene if isinstance(thing, ShownCard)):
            assert claims <= {f"trays/{card.box}-mini", f"traps/{card.trap}"}, entry.heading
            checked += len(claims)
    assert checked > 12
