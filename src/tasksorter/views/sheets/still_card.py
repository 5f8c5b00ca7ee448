"""A card as a picture on a sheet."""

from dataclasses import replace

from tasksorter.engine.geometry import Rect
from tasksorter.rules.cards import Card, Special
from tasksorter.rules.events import Hand
from tasksorter.ui.screen import Screen
from tasksorter.ui.table.card import CardProp
from tasksorter.ui.table.stationery import Stationery

CARD_BOX = Rect(-360, -195, 675, 420)  # with its sender, its tape and its icicles
_BURNT = 0.4


def still_card(screen: Screen, card: Card, twist: Special | None = None) -> CardProp:
    """It fills `CARD_BOX`, whatever the text size setting."""
    tuning = screen.core.catalogue.tuning
    cracks = tuning.ice_cracks if twist is Special.FROZEN else 0
    fuse = tuning.fuse_ms if twist is Special.BURNING else None
    prop = CardProp(replace(screen.look, text_scale=1), Stationery([card]))
    prop.show(Hand(0, card, twist, {}, 0, 0, cracks, fuse), cracks)
    prop.turn(face_up=True)
    prop.drop_tagged_sender()
    prop.visible = True
    if fuse:
        prop.burn(_BURNT, 0)
    return prop
