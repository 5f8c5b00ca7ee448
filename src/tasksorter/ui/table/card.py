"""One index card: plain, gold, frozen, glued, burning or charred."""

from collections.abc import Iterator
from dataclasses import replace

from tasksorter.engine.geometry import Rect, lerp
from tasksorter.engine.labels import LiveLabel
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Effect, Picture
from tasksorter.engine.typesetting import Align
from tasksorter.language import message, tr, tr_content
from tasksorter.rules.cards import Special
from tasksorter.rules.events import Hand
from tasksorter.ui.look import Look
from tasksorter.ui.table.stationery import PLAIN_FASTENER, PLAIN_STOCK, Stationery

CARD = Rect.around(0, 0, 584, 324)
RESTING_SHADOW = 1.0
HELD_SHADOW = 2.2

_FACE = (-306, -116)  # over the edge, clear of the words
_RULES_APART = 68
_MIDDLE_BASELINES = (-3, 31)  # the ruled lines, as seen by an even and an odd number of lines
_SMALLEST_ON_RULES = 44
_FUSE_ENDS = (-242, 284)
_FUSE_Y = -166
_SCORCH_STEPS = 48
# Translators: never shown. Any sentence with most of the alphabet will do.
_PANGRAM = message("The quick brown fox jumps over a lazy dog: WAY, Bud's!")
_GLUE = ("card/glue-3", "card/glue-2", "card/glue-1")


def card_size(look: Look) -> float:
    """The card grows with its text, as far as the trays allow."""
    return 0.95 + 0.3 * (look.text_scale - 1)


class CardProp(Node):
    words_area = Rect(-246, -122, 512, 244)  # a fourth ruled line would run under the tape

    def __init__(self, look: Look, stationery: Stationery) -> None:
        super().__init__(size=card_size(look))
        self._stationery = stationery
        self._free = look.hand(55)
        self._ruled = replace(self._free, pitch=_RULES_APART, smallest=_SMALLEST_ON_RULES)
        stocks = (*stationery.stocks, "card/gold", "card/charred")
        self._stock = self.add(Picture("card/back", shadow=RESTING_SHADOW, also=stocks))
        self._front = self.add(Node())
        self.writing = self._front.add(Node())  # all that ice hides
        self._lines = self.writing.add(Node())
        self.words = self._lines.add(LiveLabel(self.words_area, self._free, align=Align.LEFT))
        self._tape = self._front.add(
            Picture(PLAIN_FASTENER, 10, -160, angle=3, shadow=0.25, also=stationery.fasteners)
        )
        self._cover = self._front.add(
            Picture("card/scorch", also=("card/ice-1", "card/ice-2", *_GLUE))
        )
        self._sender_face = self._front.add(
            Picture(PLAIN_FASTENER, *_FACE, angle=-7, shadow=0.4, also=stationery.faces)
        )
        self._fuse = self._front.add(Picture("card/fuse"))
        self._fuse.effect = Effect.WIPE
        self.flame = self._front.add(Picture("card/flame-1", 0, _FUSE_Y, also=("card/flame-2",)))
        self._face_stock = PLAIN_STOCK
        self._face_up = False
        self.visible = False
        self.write(tr(_PANGRAM))  # so that its letters are drawn now, and not at the first deal

    def show(self, hand: Hand, ice_cracks: int) -> None:
        """`ice_cracks` is how many cracks whole ice takes."""
        self.write(hand.card.text)
        burning = hand.burns_ms is not None
        iced = hand.special is Special.FROZEN and hand.cracks_left > 0
        golden, face = hand.special is Special.GOLDEN, self._stationery.face(hand.card)
        self._face_stock = "card/gold" if golden else self._stationery.stock(hand.card)
        self._tape.show(self._stationery.fastener(hand.card))
        self._sender_face.show(face or PLAIN_FASTENER)
        self._sender_face.visible = bool(face) and not iced
        self.writing.visible = not iced
        self._tape.visible = not (burning or iced)
        self._fuse.visible = self.flame.visible = burning
        self._cover.visible = burning or hand.cracks_left > 0
        self._cover.alpha = 1.0
        if burning:
            self._cover.show("card/scorch")
            self.burn(0, 0)
        elif iced:
            self._cover.show("card/ice-1" if hand.cracks_left == ice_cracks else "card/ice-2")
        elif hand.cracks_left:
            self._cover.show(_GLUE[min(hand.cracks_left, len(_GLUE)) - 1])
        self.turn(face_up=self._face_up)

    def turn(self, *, face_up: bool) -> None:
        self._face_up = self._front.visible = face_up
        self._stock.show(self._face_stock if face_up else "card/back")

    def lift(self, shadow: float) -> None:
        self._stock.shadow = shadow

    def burn(self, share: float, seconds: float) -> None:
        self.flame.x = lerp(_FUSE_ENDS[1], _FUSE_ENDS[0], share)
        self.flame.show(f"card/flame-{1 + int(seconds * 12) % 2}")
        self._fuse.amount = (self.flame.x - self._fuse.box.left) / self._fuse.box.width
        self._cover.alpha = round(share * _SCORCH_STEPS) / _SCORCH_STEPS

    def char(self) -> None:
        self._front.visible = False
        self._stock.show("card/charred")

    def warm_up(self, text: str) -> Iterator[None]:
        text = tr_content(text)
        on_rules = not self.words.fitted(text, self._ruled).clipped
        return self.words.warm_up(text, self._ruled if on_rules else self._free)

    def write(self, text: str) -> None:
        """On the ruled lines if it fits there; a long task is written small, across them."""
        text = tr_content(text)
        ruled = self.words.fitted(text, self._ruled)
        self.words.write(text, self._free if ruled.clipped else self._ruled)
        on_rules = (
            _MIDDLE_BASELINES[len(ruled.lines) % 2] - ruled.size * ruled.style.face.cap_height / 2
        )
        self._lines.y = 0 if ruled.clipped else on_rules + 6
