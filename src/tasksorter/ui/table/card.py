"""One index card: plain, gold, frozen, glued or burning."""

from collections.abc import Iterator
from dataclasses import replace

from tasksorter.engine.geometry import Point, Rect, lerp
from tasksorter.engine.labels import Label, LiveLabel
from tasksorter.engine.nodes import Node, Pose
from tasksorter.engine.paper import NO_CRACK, Paper
from tasksorter.engine.pictures import Effect, Picture
from tasksorter.engine.typesetting import Align
from tasksorter.language import message, tr, tr_content
from tasksorter.rules.cards import Special
from tasksorter.rules.events import Hand
from tasksorter.ui.look import Look
from tasksorter.ui.props.papers import paper
from tasksorter.ui.table.stationery import PLAIN_FASTENER, PLAIN_STOCK, Stationery

CARD = Rect.around(0, 0, 584, 324)
RESTING_SHADOW = 1.0
HELD_SHADOW = 2.2
CRACKS_RUN = 430

_FACE = (-306, -116)  # over the edge, clear of the words
_RULES_APART = 68
_MIDDLE_BASELINES = (-3, 31)  # the ruled lines, as seen by an even and an odd number of lines
_SMALLEST_ON_RULES = 44
_FUSE_ENDS = (-242, 284)
_FUSE_Y = -166
_UNAIMED_TAPS = ((-110, -30), (120, 40))  # where a key or a button cracks the ice
# Translators: never shown. Any sentence with most of the alphabet will do.
_PANGRAM = message("The quick brown fox jumps over a lazy dog: WAY, Bud's!")
_GLUE = ("card/glue-3", "card/glue-2", "card/glue-1")


def card_size(look: Look) -> float:
    """The card grows with its text, as far as the trays allow."""
    return 0.95 + 0.3 * (look.text_scale - 1)


def is_iced(hand: Hand) -> bool:
    return hand.special is Special.FROZEN and hand.cracks_left > 0


def unaimed_tap(hand: Hand) -> Point:
    return _UNAIMED_TAPS[(hand.index + hand.cracks_left) % len(_UNAIMED_TAPS)]


def _pose_on(card: Node, part: Node | None) -> Pose:
    return Pose() if part is None or part is card else part.pose_under(_pose_on(card, part.parent))


class CardProp(Paper):
    """Holds every part that any card may need, and `show` picks those of one hand."""

    words_area = Rect(-246, -122, 512, 244)  # a fourth ruled line would run under the tape

    def __init__(self, look: Look, stationery: Stationery) -> None:
        stocks = (*stationery.stocks, "card/gold")
        sheet = Picture("card/back", shadow=RESTING_SHADOW, also=stocks)
        super().__init__(sheet, CARD, card_size(look))
        self._calm = look.calm
        self._stationery = stationery
        self._unruled = look.hand(55)
        self._ruled = replace(self._unruled, pitch=_RULES_APART, smallest=_SMALLEST_ON_RULES)
        self._ice = self.add(Picture("card/ice-1"))  # under the words, which show as it breaks up
        self._front = self.add(Node())
        self.writing = self._front.add(Node())  # all that ice hides
        self._lines = self.writing.add(Node())
        self.words = self._lines.add(LiveLabel(self.words_area, self._unruled, align=Align.LEFT))
        self._tape = self._front.add(
            Picture(PLAIN_FASTENER, 10, -160, angle=3, shadow=0.25, also=stationery.fasteners)
        )
        self._glue = self._front.add(Picture(_GLUE[0], also=_GLUE))
        self._portrait = self._front.add(Node(*_FACE, angle=-7))
        self._face = self._portrait.add(Picture(PLAIN_FASTENER, shadow=0.4, also=stationery.faces))
        word = Label(tr("FROM"), look.label(24), width=110, height=32)
        self._from = self._portrait.add(Node(20 - word.block.width / 2, 58))
        self._from.add(paper("chip", Rect.around(0, 0, word.block.width + 22, 36), shadow=0.3))
        self._from.add(word)
        self._fuse = self._front.add(Picture("card/fuse"))
        self._fuse.effect = Effect.WIPE
        self.flame = self._front.add(Picture("card/flame-1", 0, _FUSE_Y, also=("card/flame-2",)))
        self._front_stock = PLAIN_STOCK
        self._face_up = self._iced = False
        self.visible = False
        self.write(tr(_PANGRAM))  # so that its letters are drawn now, and not at the first deal

    def show(self, hand: Hand, ice_cracks: int) -> None:
        """`ice_cracks` is how many cracks whole ice takes."""
        self.smooth()
        self.write(hand.card.text)
        burning = hand.burns_ms is not None
        iced = self._iced = is_iced(hand)
        golden, face = hand.special is Special.GOLDEN, self._stationery.face(hand.card)
        self._front_stock = "card/gold" if golden else self._stationery.stock(hand.card)
        self._tape.show(self._stationery.fastener(hand.card))
        self._face.show(face or PLAIN_FASTENER)
        self._portrait.visible = bool(face) and not iced
        self._from.visible = self._stationery.only_sends(hand.card)
        self.writing.visible = not iced
        self._tape.visible = not (burning or iced)
        self._fuse.visible = self.flame.visible = burning
        self._glue.visible = hand.cracks_left > 0 and not iced
        if self._glue.visible:
            self._glue.show(_GLUE[min(hand.cracks_left, len(_GLUE)) - 1])
        if burning:
            self.burn(0, 0)
        if iced and hand.cracks_left < ice_cracks:
            self.cracks = (*unaimed_tap(hand), CRACKS_RUN), NO_CRACK
        self.turn(face_up=self._face_up)

    def turn(self, *, face_up: bool) -> None:
        self._face_up = self._front.visible = face_up
        self._ice.visible = face_up and self._iced
        self.sheet.show(self._front_stock if face_up else "card/back")
        self.gleam = (self.gleam or 0.0) if self.sheet.name == "card/gold" else None

    def drop_tagged_sender(self) -> None:
        """For a card that is drawn too small for the tag to be read."""
        self._portrait.visible &= not self._from.visible

    def lift(self, shadow: float) -> None:
        self.sheet.shadow = shadow

    def burn(self, share: float, seconds: float) -> None:
        self.flame.x = lerp(_FUSE_ENDS[1], _FUSE_ENDS[0], share)
        self.flame.show(f"card/flame-{1 + int(seconds * 12) % 2}")
        self._fuse.amount = (self.flame.x - self._fuse.box.left) / self._fuse.box.width
        if share > 0 and not self.spark:
            self.spared = self._written_area()
        self.spark, self.now = max(0.0, share), 0.0 if self._calm else seconds

    def burn_out(self) -> None:
        self._fuse.visible = self.flame.visible = False

    def shatter(self, share: float) -> None:
        """The ice has been broken, and this share of its pieces has gone."""
        self.thaw, self._iced = share, share < 1
        self._ice.visible = self._face_up and self._iced
        if not self._iced:
            self.cracks = NO_CRACK, NO_CRACK

    def _written_area(self) -> Rect:
        labels = [node for node in self.writing.walk(visible_only=True) if isinstance(node, Label)]
        boxes = [_pose_on(self, label).bounds(label.block.box) for label in labels]
        left, top = min(box.left for box in boxes), min(box.top for box in boxes)
        right, bottom = max(box.right for box in boxes), max(box.bottom for box in boxes)
        return Rect(left, top, right - left, bottom - top)

    def warm_up(self, text: str) -> Iterator[None]:
        text = tr_content(text)
        on_rules = not self.words.fitted(text, self._ruled).clipped
        return self.words.warm_up(text, self._ruled if on_rules else self._unruled)

    def write(self, text: str) -> None:
        """On the ruled lines if it fits there; a long task is written small, across them."""
        text = tr_content(text)
        ruled = self.words.fitted(text, self._ruled)
        self.words.write(text, self._unruled if ruled.clipped else self._ruled)
        on_rules = (
            _MIDDLE_BASELINES[len(ruled.lines) % 2] - ruled.size * ruled.style.face.cap_height / 2
        )
        self._lines.y = 0 if ruled.clipped else on_rules + 6
