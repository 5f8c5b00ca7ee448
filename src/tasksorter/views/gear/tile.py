"""One item in the shop, and the words that say what gear does."""

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.language import number, tr, tr_content, tr_n
from tasksorter.rules.catalogue import Catalogue
from tasksorter.rules.gear import Item, Perks, Slot
from tasksorter.rules.profile import Profile
from tasksorter.ui import palette
from tasksorter.ui.look import Look
from tasksorter.ui.props.characters import item_sprite
from tasksorter.ui.props.papers import fitted, paper
from tasksorter.ui.widgets.widget import Command, Widget

USUAL_CLOCK_SECONDS = 60


class ItemTile(Widget):
    """Worn is green, tried on is yellow, affordable has a gold tag, and locked is a silhouette."""

    def __init__(
        self,
        look: Look,
        item: Item,
        profile: Profile,
        area: Rect,
        on_press: Command,
        *,
        tried: bool,
    ) -> None:
        super().__init__(item.id, area, on_press, name=tr_content(item.name))
        owned, reachable = item.id in profile.owned, profile.through(item.gate)
        worn = profile.gear.worn_in(item.slot) == item.id
        self.enabled, self.sound = owned or reachable, None
        box, face = self.box, self.face
        tint = palette.NOTE_GREEN if worn else palette.NOTE_YELLOW if tried else palette.PAPER
        face.add(paper("chip", box, tint=tint, shadow=0.5))
        frame = box.trimmed(left=16, top=14, right=16, bottom=44)
        picture = face.add(fitted(item_sprite(item.slot, item.id), frame, largest=1.4))
        tag = Rect.around(0, box.bottom - 26, min(box.width - 20, 170), 54)
        if worn:
            face.add(Picture("icons/tick", box.right - 22, box.top + 20, size=0.8))
        if owned:
            self.said = tr("WORN") if worn else tr("OWNED")
            face.add(Label(self.said, look.label(22), 0, tag.y - 2, width=tag.width, height=28))
            return
        tint = palette.YELLOW if profile.can_buy(item) else palette.FADED
        face.add(paper("chip", tag, tint=tint, shadow=0.3))
        words = tag.trimmed(left=45 if reachable else 7, top=11, right=7, bottom=11)
        if reachable:
            face.add(Picture("icons/coin", tag.left + 26, tag.y, size=0.5))
        else:
            picture.silhouette(palette.SOFT_INK)
            face.add(Picture("icons/lock", *frame.centre, size=0.7))
        price = number(item.price) if reachable else _gate_name(item)
        self.said = tr_n("{count} coin", "{count} coins", item.price) if reachable else price
        face.add(Label.line(words, price, look.label(24), Align.CENTRE))


def _gate_name(item: Item) -> str:
    if item.gate.boss:
        return tr("BOSS {number}", number=item.gate.boss)
    return tr("LEVEL {number}", number=item.gate.level)


def describe(item: Item, profile: Profile, catalogue: Catalogue) -> str:
    if item.id not in profile.owned and not profile.through(item.gate):
        if item.gate.boss:
            return tr("Beat {boss}", boss=tr_content(catalogue.bosses[item.gate.boss - 1].name))
        return tr("Reach Level {number}", number=item.gate.level)
    if item.slot is Slot.PET:
        seconds = Perks.of([item]).clock_seconds(USUAL_CLOCK_SECONDS)
        return tr(
            "Coins +{percent}%, but less time:\n{seconds} s instead of {usual}.",
            percent=item.coin_percent,
            seconds=seconds,
            usual=USUAL_CLOCK_SECONDS,
        )
    if item.slot is Slot.SHIELD:
        return tr_n("Covers {count} miss a round.", "Covers {count} misses a round.", item.covers)
    percent = item.points_percent - 100
    if item.cracks == 1:
        return tr("Points and damage +{percent}%. Breaks ice in one.", percent=percent)
    return tr("Points and damage +{percent}%.", percent=percent)
