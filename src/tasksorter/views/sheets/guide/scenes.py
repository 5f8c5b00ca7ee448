"""The Guide Book's pictures, arranged from the game's own drawings, cards and heroes."""

from dataclasses import replace

from tasksorter.content.guide import Button, Drawing, Key, Scene, ShownCard, ShownHero, Thing, Words
from tasksorter.engine.geometry import Rect
from tasksorter.engine.input.events import Action
from tasksorter.engine.labels import Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.rules.gear import Loadout
from tasksorter.ui.props.characters import HERO_BOX, Hero
from tasksorter.ui.props.prompts import key_cap, pad_cap
from tasksorter.ui.props.spot import Spot
from tasksorter.ui.screen import Screen
from tasksorter.views.sheets.guide.wording import guide_text
from tasksorter.views.sheets.still_card import CARD_BOX, still_card

_CAP_BOX = Rect.around(0, 0, 70, 70)
_LARGEST = 1.4


def draw_scene(screen: Screen, scene: Scene, area: Rect) -> Node:
    """The scene, centred in the area and scaled to fit it."""
    stage, boxes = Node(), []
    for thing in scene:
        node, box = _made(screen, thing)
        if isinstance(thing, Key | Button):
            node.spoken = None  # here a cap is what the picture is about
        boxes.append(stage.add(Spot(*thing.at, thing.size, thing.angle).put(node)).pose.bounds(box))
    left, top = min(box.left for box in boxes), min(box.top for box in boxes)
    width = max(box.right for box in boxes) - left
    height = max(box.bottom for box in boxes) - top
    stage.size = size = round(min(_LARGEST, area.width / width, area.height / height), 2)
    stage.move_to(area.x - (left + width / 2) * size, area.y - (top + height / 2) * size)
    return stage


def _made(screen: Screen, thing: Thing) -> tuple[Node, Rect]:
    """A thing, and the box that it fills. Being pictures, they ignore the text size setting."""
    look, bindings = replace(screen.look, text_scale=1), screen.input.bindings
    match thing:
        case Drawing():
            picture = Picture(thing.picture, shadow=0.4, tint=thing.tint)
            return picture, picture.box
        case Words():
            label = Label(guide_text(screen, thing.text), look.loud(72), width=400)
            return label, label.block.box
        case Key():
            return key_cap(look, bindings.key_name(Action(thing.key))), _CAP_BOX
        case Button():
            return pad_cap(look, bindings.button_name(Action(thing.button))), _CAP_BOX
        case ShownCard():
            return _card(screen, thing), CARD_BOX
        case ShownHero():
            return _hero(screen, thing), HERO_BOX


def _card(screen: Screen, shown: ShownCard) -> Node:
    catalogue = screen.core.catalogue
    packs = (pack for pack in catalogue.packs.values() if not catalogue.is_own(pack.id))
    card = next(card for pack in packs for card in pack.cards if card.id == shown.card)
    return still_card(screen, card, shown.twist)


def _hero(screen: Screen, shown: ShownHero) -> Hero:
    gear = Loadout()
    for item in shown.gear:
        gear = gear.wearing(screen.core.catalogue.items[item].slot, item)
    who = "" if shown.hero == "player" else shown.hero
    hero = Hero(screen, gear, 0, 0, poses=(shown.pose,), who=who)
    hero.hold(shown.pose)
    return hero
