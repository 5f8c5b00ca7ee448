"""The shop: the hero on a plinth, beside every item."""

from dataclasses import dataclass
from functools import partial
from math import inf

from tasksorter.engine import art
from tasksorter.engine.geometry import Point, Rect
from tasksorter.engine.input.events import DIRECTIONS, Device, Input, means
from tasksorter.engine.labels import Label, LiveLabel
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.language import message, tr, tr_content, tr_n
from tasksorter.rules.facts import Bought, Equipped
from tasksorter.rules.gear import Item, Loadout, Slot
from tasksorter.rules.modes.crunch import crunch_of
from tasksorter.ui import bursts, feel, palette, routes
from tasksorter.ui.context import Context
from tasksorter.ui.layout import (
    Part,
    cell,
    choices,
    column,
    grid,
    padded,
    picture,
    row,
    ruled,
    spoken,
    text,
)
from tasksorter.ui.props.characters import Hero, Pet, item_sprite
from tasksorter.ui.props.papers import coin_tag, paper
from tasksorter.ui.props.spot import Spot
from tasksorter.ui.reading import unshouted
from tasksorter.ui.view import View
from tasksorter.ui.widgets.buttons import Ticket
from tasksorter.ui.wording import clock_text
from tasksorter.views.crunch.wording import perk_text
from tasksorter.views.gear.tile import USUAL_CLOCK_SECONDS, ItemTile, describe
from tasksorter.views.sheets.heroes import hero_button, name_tag, rename

_TABS = {Slot.PET: message("Pets"), Slot.SHIELD: message("Armour"), Slot.WEAPON: message("Weapons")}
_SLOT_NAMES = {
    Slot.PET: message("Pet"),
    Slot.SHIELD: message("Shield"),
    Slot.WEAPON: message("Weapon"),
}
_BUY = "buy"


@dataclass(frozen=True)
class _Layout:
    plinth: Spot
    sticker: Point
    heroes: Point
    coins: Point
    full_set: Rect
    buy: Rect
    sheet: Rect


_WIDE = _Layout(
    plinth=Spot(350, 790, 1.3),
    sticker=(300, 150),
    heroes=(640, 290),
    coins=(600, 130),
    full_set=Rect.around(350, 930, 440, 84),
    buy=Rect.around(356, 940, 540, 150),
    sheet=Rect(770, 56, 1096, 970),
)
_TALL = _Layout(
    plinth=Spot(340, 540, 1.0),
    sticker=(890, 300),
    heroes=(650, 230),
    coins=(870, 120),
    full_set=Rect.around(820, 520, 380, 84),
    buy=Rect.around(810, 560, 440, 136),
    sheet=Rect(46, 720, 988, 1030),
)


class GearView(View):
    title = message("Gear")

    def __init__(self, context: Context, route: routes.Gear) -> None:
        super().__init__(context)
        items, profile = self.core.catalogue.items.values(), self.core.profile
        first = next(filter(profile.can_buy, items), next(iter(items)))
        self._tab, self.first_focus = first.slot, first.id
        self._described = first
        self._tried: Item | None = None  # on the hero, but not bought
        self._changed: tuple[Item | None, float] = (None, -inf)  # what, and when

    def build(self) -> None:
        self._layout = layout = self.stage.pick(_WIDE, _TALL)
        self._add_plinth(layout)
        if self._tried:
            self._add_buy(self._tried, layout.buy)
        else:
            self._add_full_set(layout.full_set)
        self.add(coin_tag(self.look, self.core.profile.coins, *layout.coins))
        self.add(paper("sheet", layout.sheet, shadow=1.4))
        self.lay_out(self._shelves(), layout.sheet.trimmed(left=36, top=34, right=40, bottom=30))
        self.add(name_tag(self, Spot(*layout.sticker, angle=-5), rename))
        self.add(hero_button(self, *layout.heroes))
        self.back_button()

    def handle(self, event: Input) -> bool:
        """An arrow leads from Buy back to the item."""
        if (
            means(event, *DIRECTIONS)
            and self._tried
            and self.focus.current is self.focus.find(_BUY)
        ):
            self.focus.move_to(self.focus.find(self._tried.id))
            return True
        return super().handle(event)

    def follow_progress(self) -> None:
        self._tried = None

    @property
    def _gear(self) -> Loadout:
        gear, tried = self.core.profile.gear, self._tried
        return gear.wearing(tried.slot, tried.id) if tried else gear

    def turn_page(self, step: int) -> bool:
        slots = list(_TABS)
        self.feedback.play("page")
        self._open_tab(slots[(slots.index(self._tab) + step) % len(slots)])
        return True

    def _open_tab(self, slot: Slot) -> None:
        self._tab, self._tried = slot, None
        worn = self.core.profile.gear.worn_in(slot)
        self._described = self.core.catalogue.items.get(worn or "") or self._items()[0]
        self.refresh()

    def _items(self) -> list[Item]:
        return [item for item in self.core.catalogue.items.values() if item.slot is self._tab]

    def _add_plinth(self, layout: _Layout) -> None:
        gear = self._gear
        stand = self.add(layout.plinth.node())
        stand.add(Picture("props/plinth", shadow=1))
        self._hero = stand.add(Hero(self, gear, -40 if gear.pet else -10, 0, 1.0, ("cheer",)))
        if gear.pet and art.exists(item_sprite(Slot.PET, gear.pet)):
            stand.add(Pet(self.motion, gear.pet, 134, 10, 0.68)).face(-1)

    def _add_buy(self, item: Item, area: Rect) -> None:
        words, buy = tr("BUY {price}", price=item.price), partial(self._buy, item)
        ticket = self.add(
            Ticket(self.look, _BUY, words, area, buy, stub=tr("COINS"), colour="green")
        )
        ticket.sound, ticket.on_focus = None, partial(self._describe, item)
        if needed := self._coins_needed(item):
            ticket.enabled, ticket.light = False, 0.7
            ticket.on_refusal = partial(self.feedback.toast, needed, "icons/coin")

    def _coins_needed(self, item: Item) -> str:
        if (short := item.price - self.core.profile.coins) <= 0:
            return ""
        return tr_n("You need {count} more coin.", "You need {count} more coins.", short)

    def _add_full_set(self, area: Rect) -> None:
        full = self.core.catalogue.perks(self._gear).full_set
        self.add(paper("banner", area, tint=palette.YELLOW if full else palette.STEEL))
        self.add(Picture("icons/tick" if full else "icons/lock", area.left + 46, area.y, size=0.8))
        words = tr("Full set +{percent}%", percent=self.core.catalogue.tuning.full_set_percent)
        sign = Label(words, self.look.heading(36), area.x + 30, area.y, width=area.width - 120)
        self.add(sign).spoken = words if full else ""

    def _shelves(self) -> Part:
        """The tabs, the open tab's items, the focused item's details, and what the gear adds."""
        names = {slot: tr(name) for slot, name in _TABS.items()}
        tiles = [cell(partial(self._tile, item), 0) for item in self._items()]
        return column(
            choices(self.look, "tab", names, self._tab, self._open_tab, name=tr("Tab"), height=80),
            grid(tiles, narrowest=165 if len(tiles) > 6 else 280, gap=14).growing(),
            cell(self._add_caption, 84),
            self._tab is Slot.PET and cell(self._add_ability, 56),
            ruled(padded(self._readout(), across=30)),
            gap=16,
        )

    def _tile(self, item: Item, area: Rect) -> ItemTile:
        take, tried = partial(self._take, item), item is self._tried
        tile = ItemTile(self.look, item, self.core.profile, area, take, tried=tried)
        tile.on_focus = partial(self._describe, item)
        return tile

    def _add_caption(self, area: Rect) -> None:
        name, effect = area.trimmed(right=area.width * 0.56), area.trimmed(left=area.width * 0.46)
        self._name = self.add(
            LiveLabel(name.trimmed(bottom=30), self.look.heading(36), align=Align.LEFT)
        )
        self._rarity = self.add(
            LiveLabel(name.trimmed(top=54), self.look.label(22, palette.DARK_RED), align=Align.LEFT)
        )
        self._effect = self.add(LiveLabel(effect, self.look.hand(34), align=Align.RIGHT))
        self._ability: LiveLabel | None = None
        self._describe(self._described)

    def _add_ability(self, area: Rect) -> None:
        self.add(Picture("crunch/emblem", area.left + 30, area.y, size=0.27))
        style = self.look.hand(30, palette.DARK_BLUE)
        self._ability = self.add(LiveLabel(area.trimmed(left=72), style, align=Align.LEFT))
        self._describe(self._described)

    def _describe(self, item: Item) -> None:
        self._described = item
        self._name.write(tr_content(item.name))
        kind = tr_content(item.rarity) if item.rarity else tr(_SLOT_NAMES[item.slot])
        self._rarity.write(kind.upper())
        self._effect.write(describe(item, self.core.profile, self.core.catalogue))
        if self._ability:
            pets = crunch_of(self.core.catalogue).pets
            words = next((perk_text(pet) for pet in pets if pet.id == item.id), None)
            self._ability.write(tr("In Crunch Time: {ability}", ability=words) if words else "")

    def _readout(self) -> Part:
        def reading(icon: str, name: str, value: str) -> Part:
            words = column(
                text(name, self.look.label(22), lines=1).sized(height=30),
                text(value, self.look.heading(38, palette.DARK_BLUE), lines=1).sized(height=50),
                gap=4,
            )
            both = row(picture(f"icons/{icon}", 60, 60, largest=0.9), words, gap=8)
            return spoken(both, f"{unshouted(name)}: {value}")

        perks = self.core.catalogue.perks(self._gear)
        return row(
            reading("clock", tr("CLOCK"), clock_text(perks.clock_seconds(USUAL_CLOCK_SECONDS))),
            reading("coin", tr("COINS"), tr("+{number}%", number=perks.coin_bonus_percent)),
            reading("shield", tr("MISTAKES"), str(perks.covers)).weighted(1.2),
            reading("sword", tr("POINTS"), tr("+{number}%", number=perks.points_percent - 100)),
            gap=8,
        )

    def _take(self, item: Item) -> None:
        """Put it on or take it off. What is not owned is only tried on."""
        if self._just_changed(item):
            return
        profile, tried = self.core.profile, self._tried
        self._tried = None
        if item.id not in profile.owned:
            self._tried = item
            self.feedback.say(self._coins_needed(item))
        elif profile.gear.worn_in(item.slot) != item.id:
            self.core.commit(Equipped(item.slot, item.id))
        elif not tried:
            self.core.commit(Equipped(item.slot, None))
        self.feedback.play("equip")
        self._show_off(item)
        if profile.can_buy(item) and self.input.device is not Device.MOUSE:
            self.focus.move_to(self.focus.find(_BUY), quietly=True)

    def _buy(self, item: Item) -> None:
        if self._just_changed(item):
            return
        for badge in self.core.commit(Bought(item.id)).badges:
            self.feedback.toast(
                tr("New badge: {name}", name=tr_content(badge.name)), "icons/target"
            )
            self.feedback.play("badge")
        self.feedback.play("purchase")
        self._tried = None
        self.focus.move_to(self.focus.find(item.id), quietly=True)
        self._show_off(item)

    def _just_changed(self, item: Item) -> bool:
        changed, when = self._changed
        return item is changed and self.core.seconds() - when < feel.DOUBLE_PRESS

    def _show_off(self, item: Item) -> None:
        self._changed = item, self.core.seconds()
        self.refresh()
        at = {Slot.PET: (170, -60), Slot.SHIELD: (-70, -95), Slot.WEAPON: (130, -170)}[item.slot]
        self.burst(bursts.SMOKE, *self._hero.pose.point(*at))
        self._hero.act("cheer", 0.7)
        self._hero.jump(30)
