"""Beside the card: the hero, the cards left, the time to be quick, and a pet's help."""

from collections.abc import Callable
from functools import partial

from tasksorter.engine.geometry import Rect
from tasksorter.engine.input.events import Action
from tasksorter.engine.labels import Label, LiveLabel
from tasksorter.engine.nodes import Node
from tasksorter.language import tr, tr_content
from tasksorter.rules.cards import Move
from tasksorter.rules.crunch import moves
from tasksorter.rules.crunch.content import Stat
from tasksorter.rules.crunch.game import Crunch
from tasksorter.rules.events import Event, Judged
from tasksorter.ui import palette
from tasksorter.ui.props.gauge import Gauge
from tasksorter.ui.props.papers import paper
from tasksorter.ui.props.prompts import dpad_cap, key_cap, prompt
from tasksorter.ui.table.table import Table
from tasksorter.ui.view import View
from tasksorter.ui.widgets.buttons import Disc
from tasksorter.views.crunch.parts import hero_on_shelf, pin
from tasksorter.views.crunch.wording import short_day


class BesideCard(Node):
    def __init__(
        self, view: View, game: Crunch, table: Table, on_move: Callable[[Move], object]
    ) -> None:
        super().__init__()
        self._game, self._deck = game, table.dealer.deck
        look, stats, layout = view.look, game.desk.stats, table.layout
        reach = 330 * layout.zoom + 100
        self._hero = self.add(hero_on_shelf(view, 0.58))
        self._hero.move_to(layout.x - reach, layout.y + 96)
        has_help = stats[Stat.PEEK] or stats[Stat.ASIDES]
        area = Rect.around(layout.x + reach, layout.y + (112 if has_help else 0), 212, 116)
        self.add(paper("tape", area))
        count = area.trimmed(left=20, top=8, right=20, bottom=62)
        self._left = self.add(LiveLabel(count, look.heading(32), lines=1))
        self.quick = self.add(Gauge(area.x, area.bottom - 36, 180, palette.YELLOW, height=52))
        self.quick.add(Label(tr("quick"), look.label(26), width=150, height=30)).may_clip = True
        view.motion.each_frame(self._drain)
        area = Rect.around(area.x, layout.y - 46, 212, 176)
        self._slip = self.add(Node())
        self._peek = self._aside = None
        if stats[Stat.PEEK]:
            self._slip.add(paper("index", area, tint=palette.NOTE_BLUE))
            self._slip.add(pin(area, "green"))
            self._peek = self._slip.add(LiveLabel(area.trimmed(14, 24, 14, 12), look.hand(29)))
            self._peek.may_clip = True
        if stats[Stat.ASIDES]:
            press = partial(on_move, moves.ASIDE)
            self._aside = self.add(
                Disc("aside", tr("Hold aside"), "icons/paw", area.x, area.y + 30, press)
            )
            bindings = view.input.bindings
            key = key_cap(look, bindings.key_name(Action.FIRST))
            pad = dpad_cap(-90)
            self._aside.face.add(prompt(view.motion, view.input, key, pad)).y = -80
        self.show(Event(0))

    def _drain(self, _: float) -> None:
        """The bar empties when a sort would no longer be quick."""
        game, allowed = self._game, self._game.desk.stats[Stat.QUICK_MS]
        taken = game.now_ms - game.hand.timed_from_ms if game.hand else allowed
        self.quick.share = min(1.0, max(0.0, 1 - taken / allowed))

    def show(self, event: Event) -> None:
        game, card = self._game, self._game.next_card
        if isinstance(event, Judged):
            self._hero.cheer(20) if event.right else self._hero.wince()
        self._left.write(tr("{cards} left", cards=game.cards_left))
        self._deck.visible = game.cards_left > bool(game.hand)
        self._slip.visible = card is not None
        if self._peek and card:
            task, day = tr_content(card.text), short_day(card.due)
            self._peek.write(tr("Next: {task} · {day}", task=task, day=day))
        if self._aside:
            self._aside.visible = game.desk.day.asides < game.desk.stats[Stat.ASIDES]
