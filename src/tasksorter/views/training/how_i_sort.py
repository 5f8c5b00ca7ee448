"""How I sort: what the history shows, and the way into Training."""

from dataclasses import dataclass
from functools import partial

from tasksorter.content.traps import TRAP_NAMES
from tasksorter.engine.geometry import Rect
from tasksorter.engine.typesetting import Align
from tasksorter.language import message, tr, tr_n
from tasksorter.rules.cards import Trap
from tasksorter.rules.learner import Learner, TrapRecord
from tasksorter.rules.my_list import TRAY_NAMES
from tasksorter.ui import palette, routes
from tasksorter.ui.context import Context
from tasksorter.ui.layout import (
    Part,
    button,
    column,
    grid,
    headed_text,
    on_note,
    on_paper,
    picture,
    row,
    text,
    ticket,
    tile,
)
from tasksorter.ui.layout.hero import hero_part
from tasksorter.ui.props.papers import tape
from tasksorter.ui.watch import Watch
from tasksorter.views.titled_view import TitledView
from tasksorter.views.training.trap_row import trap_row
from tasksorter.views.training.tray_chart import tray_chart

_TRENDS = {1: message("Getting better"), 0: message("Steady"), -1: message("Slipping")}
_ENOUGH_FOR_A_TREND = 4


@dataclass(frozen=True)
class _Layout:
    chart: Rect
    key: Rect
    traps: Rect
    advice: Rect
    train: Rect
    due: Rect


_WIDE = _Layout(
    chart=Rect(56, 176, 830, 672),
    key=Rect(1070, 92, 640, 64),
    traps=Rect(916, 176, 948, 672),
    advice=Rect(56, 876, 1320, 164),
    train=Rect(1408, 872, 452, 130),
    due=Rect(1414, 996, 440, 56),
)
_TALL = _Layout(
    chart=Rect(50, 162, 980, 576),
    key=Rect(220, 922, 640, 56),
    traps=Rect(50, 982, 980, 630),
    advice=Rect(50, 758, 980, 156),
    train=Rect(530, 1630, 480, 124),
    due=Rect(60, 1664, 440, 60),
)


class HowISortView(TitledView):
    first_focus = "train"

    def __init__(self, context: Context, route: routes.HowISort) -> None:
        super().__init__(context)

    def build(self) -> None:
        look, layout = self.look, self.stage.pick(_WIDE, _TALL)
        learner = self.core.player.history.learner
        self._read = Watch(lambda: self.core.player.history.learner.attempts > 0)
        self.add_title(tr("HOW I SORT"), "loud-traps")
        chart = tray_chart(look, learner) if learner.attempts else self._welcome()
        on_paper(chart, "index", palette.WHITE, 30, 20).draw(layout.chart, self.root)
        self.add(
            tape(look, tr("Traps: how often you spot them"), layout.key, angle=0.8, text_size=28)
        )
        tiles = [self._trap_tile(trap, record) for trap, record in learner.traps.items()]
        grid(tiles, narrowest=400, gap=14).draw(layout.traps, self.root)
        on_note(self._advice(learner), palette.NOTE_YELLOW, -0.6).draw(layout.advice, self.root)
        ticket(look, "train", tr("TRAIN"), self._train, colour="green").draw(
            layout.train, self.root
        )
        due = len(self.core.families_due())
        words = tr_n("{count} to try again", "{count} to try again", due)
        self.add(tape(look, words if due else tr("12 cards, no clock"), layout.due, text_size=26))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._read.changed():  # a long history can arrive after the page
            self.refresh()

    def _train(self, focus: Trap | None = None) -> None:
        self.nav.go(routes.Training(focus))

    def _welcome(self) -> Part:
        words = tr("Sort a few cards, and this page shows which traps catch you.")
        said = headed_text(self.look, tr("How do you sort?"), words, align=Align.CENTRE)
        return column(hero_part(self, "cheer", 300), said)

    def _trap_tile(self, trap: Trap, record: TrapRecord) -> Part:
        trend = record.trend if len(record.recent) >= _ENOUGH_FOR_A_TREND else None
        if trend is not None:
            words = tr(_TRENDS[trend])
        else:
            words = tr("Only just met") if record.recent else tr("Not met yet")
        face = on_paper(
            trap_row(self.look, trap, record, trend, words), "index", palette.WHITE, 22, 12
        )
        return tile(f"trap/{trap}", face, partial(self._train, trap))

    def _advice(self, learner: Learner) -> Part:
        style = self.look.hand(40)
        if learner.commonest_mistake is None:
            words = (
                tr("No card in a wrong tray so far. See if a trap can catch you!")
                if learner.attempts
                else tr("Take your time. Every miss tells you why.")
            )
            return row(picture("icons/snail", 90, 110), text(words, style))
        right, chosen = learner.commonest_mistake
        trap = learner.weakest_trap(right)
        words = tr(
            "Your most common slip is putting {right} cards in {chosen}.",
            right=tr(TRAY_NAMES[right]),
            chosen=tr(TRAY_NAMES[chosen]),
        )
        train = button(
            self.look,
            "train-it",
            tr("Train it"),
            partial(self._train, trap),
            name=tr("Train it: {trap}", trap=tr(TRAP_NAMES[trap])),
            tint=palette.TEAL,
        )
        return row(picture(f"traps/{trap}", 90, 100), text(words, style), train.sized(270))
