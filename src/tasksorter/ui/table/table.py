"""The sorting table: the card, the trays and their controls."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from tasksorter.engine.geometry import Rect
from tasksorter.engine.nodes import Node
from tasksorter.rules.cards import Box, Corner, Move, Special, Trays
from tasksorter.rules.events import (
    Afflicted,
    Cracked,
    Dealt,
    Ended,
    Event,
    Hand,
    Judged,
    Swapped,
    SwapWarned,
    Verdict,
)
from tasksorter.rules.round import Round
from tasksorter.rules.spec import RoundSpec
from tasksorter.ui import bursts, palette
from tasksorter.ui.look import Look
from tasksorter.ui.table.card import CARD, CardProp
from tasksorter.ui.table.controls import SortingControls
from tasksorter.ui.table.dealer import Dealer
from tasksorter.ui.table.draught import Draught
from tasksorter.ui.table.layout import TRAY_COLOURS, TableLayout, usual_area
from tasksorter.ui.table.reaction import Reaction
from tasksorter.ui.table.stationery import Stationery
from tasksorter.ui.table.trays import TrayRack
from tasksorter.ui.view import View

_EMBERS_A_SECOND = 14
_PAN = 0.35
_NO_TWISTS = RoundSpec(pool=(), seed=0)


class Table(Node):
    """Shows a round's events, and reports the player's moves to `on_move`.

    A view makes a new one each time it builds. It holds no rules and never judges a card: whatever
    gets the move sends the resulting events to `show`. It fills the largest square in `area`.
    """

    def __init__(
        self,
        view: View,
        trays: Trays,
        on_move: Callable[[Move], object],
        piles: Mapping[Box, int] | None = None,
        spec: RoundSpec = _NO_TWISTS,
        area: Rect | None = None,
        card: Callable[[Look, Stationery], CardProp] = CardProp,
    ) -> None:
        super().__init__()
        self.layout = TableLayout.within(area or usual_area(view.stage))
        self.rack = self.add(TrayRack(view, self.layout, trays, piles or {}))
        self.midair = self.add(Node())  # for what flies over the trays and under the card
        stationery = Stationery(spec.pool)
        make_card = partial(card, view.look, stationery)
        self.dealer = self.add(Dealer(view, self.layout, spec.perks.cracks, make_card))
        self._reaction = self.add(Reaction(view, self.layout, stationery))
        self.controls = SortingControls(view, self.dealer, self.rack, on_move)
        self._view = view
        self._play = view.feedback.play
        self._embers = 0
        self.card_limit, self.fuse_ms = spec.card_limit, spec.tuning.fuse_ms
        self.draught: Draught | None = None
        if spec.clock_ms and spec.tuning.idle_ms:
            self.draught = self.dealer.add(Draught(view, self.dealer, spec.tuning.flutter_ms))

    @classmethod
    def of_round(
        cls,
        view: View,
        round_: Round,
        on_move: Callable[[Move], object],
        area: Rect | None = None,
        card: Callable[[Look, Stationery], CardProp] = CardProp,
        since: int = 0,
    ) -> "Table":
        """As the round stands now, which after a resize may be part way through.

        The trays hold only the cards from the index `since`.
        """
        judged = round_.judged[since:]
        piles = Counter(record.hand.right_tray for record in judged if record.right)
        table = cls(view, round_.trays, on_move, piles, round_.spec, area, card)
        table.rack.rattle(round_.rattling)
        table._count_deck(len(round_.judged))
        if judged and not judged[-1].right:
            table.rack.mark_miss(judged[-1])
        if round_.hand and not round_.finished:
            table.hold(round_.hand)
        return table

    def hold(self, hand: Hand) -> None:
        self.controls.hand = hand
        self.dealer.deal(hand, at_once=True)
        self.rack.end_outline()
        self._count_deck(hand.index + 1)

    def put_back(self) -> None:
        """Return the card in hand to the deck, unseen."""
        if hand := self.controls.hand:
            self._take(None)
            self.dealer.put_back()
            self._count_deck(hand.index)

    def cover(self, covered: bool) -> None:
        hand, was_covered = self.controls.hand, self.dealer.cover.visible
        self.dealer.cover.visible = covered
        if self.dealer.card:
            self.dealer.card.visible = not covered
        if covered and self.draught:
            self.draught.follow(None, 0)
        if covered:
            self._view.feedback.speaker.stop("fuse")
        elif was_covered and hand and hand.burns_ms is not None:
            self._play("fuse")

    def show(self, event: Event) -> None:
        match event:
            case Dealt(hand=hand):
                self._take(hand)
                self.dealer.deal(hand)
                self.rack.end_outline_soon()
                self._count_deck(hand.index + 1)
                self._play("deal")
            case Afflicted(hand=hand):
                self._take(hand)
                self.dealer.change(hand)
            case Cracked(hand=hand):
                self._crack(hand)
            case Judged():
                self._take(None)
                self._judge(event)
            case SwapWarned(corners=corners):
                self.rack.rattle(corners)
                self._play("rattle")
            case Swapped(trays=trays):
                self.rack.rattle(())
                self.rack.rearrange(trays)
                self._play("swap")
            case Ended():
                self._take(None)
                self.rack.rattle(())
                self.dealer.drop()

    def follow_clock(self, now_ms: int) -> None:
        """Call each frame: a fuse and a flutter follow round time, not the stage's."""
        hand, card = self.controls.hand, self.dealer.card
        if self.draught:
            self.draught.follow(hand, now_ms)
        if hand and card and hand.burns_ms is not None:
            card.burn(1 - (hand.burns_ms - now_ms) / self.fuse_ms, now_ms / 1000)
            embers = now_ms * _EMBERS_A_SECOND // 1000
            if embers != self._embers:
                self._embers = embers
                self._view.burst(bursts.EMBERS, *card.flame.pose[:2])

    def _count_deck(self, dealt: int) -> None:
        if self.card_limit is not None:
            self.dealer.deck.visible = dealt < self.card_limit

    def _take(self, hand: Hand | None) -> None:
        held = self.controls.hand
        if held and held.burns_ms is not None:
            self._view.feedback.speaker.stop("fuse")
        if hand and hand.burns_ms is not None:
            self._play("fuse")
        if not (held and hand and held.index == hand.index):
            self.controls.let_go()
        self.controls.hand = hand

    def _crack(self, hand: Hand) -> None:
        self.controls.hand = hand
        glued = hand.special is Special.GLUED
        (self.dealer.change if glued else self.dealer.crack_ice)(hand)
        bits = bursts.GLUE if glued else bursts.SHARDS
        falling = replace(bits, direction=90, arc=150, spread=(CARD.width / 2, 0))
        self._view.burst(falling, *self.dealer.pose.point(0, CARD.bottom))  # clear of the words
        self._play("glue" if glued else "crack" if hand.cracks_left else "thaw")
        self._view.feedback.rumble()

    def _judge(self, judged: Judged) -> None:
        view = self._view
        sound = "miss"
        if judged.verdict is Verdict.BLOWN:
            sound = "gust"
            self.dealer.blow_away()
        elif judged.corner is None:
            sound = "char"
            self.dealer.burn_up()
            view.burst(bursts.SOOT, *self.dealer.pose.point(0, CARD.top))
        else:
            arrival = partial(self._land, judged, judged.corner)
            self.dealer.throw(
                self.layout.tray(judged.corner),
                bounces=not judged.right,
                crumples=judged.hand.trays[judged.corner] is Box.DROP,
                on_arrival=arrival,
            )
        self._reaction.show(judged)
        view.feedback.rumble(1 if judged.right else 2)
        self.rack.mark_miss(None if judged.right else judged)
        if judged.right:
            left = judged.corner in (Corner.TOP_LEFT, Corner.BOTTOM_LEFT)
            self._play("sort", step=max(0, judged.streak - 1), pan=-_PAN if left else _PAN)
            return
        self._play(sound)
        if judged.verdict is Verdict.COVERED:
            self._play("shield")
        else:
            view.jolts.flash()
            view.jolts.shake()

    def _land(self, judged: Judged, corner: Corner) -> None:
        box = judged.hand.trays[corner]
        tray = self.rack.trays[box]
        if not judged.right:
            tray.refuse()
            return
        tray.catch()
        scraps = replace(bursts.SCRAPS, colours=(TRAY_COLOURS[box], palette.PAPER))
        self._view.burst(scraps, tray.x, tray.y - 50)
        if judged.hand.special is Special.GOLDEN:
            self._view.burst(bursts.COINS, tray.x, tray.y - 50)
