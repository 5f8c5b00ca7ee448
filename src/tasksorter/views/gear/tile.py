"""One item in the shop, and the words that say what gear does."""

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.pictures import Picture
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
        super().__init__(item.name, area, on_press)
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
            face.add(
                Label(
                    "WORN" if worn else "OWNED",
                    look.label(22),
                    0,
                    tag.y - 2,
                    width=tag.width,
                    height=28,
                )
            )
            return
        face.add(
            paper(
                "chip",
                tag,
                tint=palette.YELLOW if profile.can_buy(item) else palette.FADED,
                shadow=0.3,
            )
        )
        if not reachable:
            picture.silhouette(palette.SOFT_INK)
        icon, text = (
            ("icons/coin", f"{item.price:,}") if reachable else ("icons/lock", _gate_name(item))
        )
        face.add(Picture(icon, tag.left + 26, tag.y, size=0.5))
        face.add(Label(text, look.label(24), 16, tag.y, width=tag.width - 58, height=32))


def _gate_name(item: Item) -> str:
    return f"BOSS {item.gate.boss}" if item.gate.boss else f"LEVEL {item.gate.level}"


def describe(item: Item, profile: Profile, catalogue: Catalogue) -> str:
    if item.id not in profile.owned and not profile.through(item.gate):
        if item.gate.boss:
            return f"Beat {catalogue.bosses[item.gate.boss - 1].name}"
        return f"Reach Level {item.gate.level}"
    if item.slot is Slot.PET:
        seconds = Perks.of([item]).clock_seconds(USUAL_CLOCK_SECONDS)
        cut = f"{seconds} s instead of {USUAL_CLOCK_SECONDS}"
        return f"Coins +{item.coin_percent}%, but less time:\n{cut}."
    if item.slot is Slot.SHIELD:
        return f"Covers {item.covers} {'miss' if item.covers == 1 else 'misses'} a round."
    ice = " Breaks ice in one." if item.cracks == 1 else ""
    return f"Points and damage +{item.points_percent - 100}%.{ice}"
