"""A leaderboard, beside the player's own best."""

from collections.abc import Sequence
from functools import partial
from math import inf

from tasksorter.app.online.boards import BoardState, BoardStatus
from tasksorter.app.summary import pace_text
from tasksorter.engine.geometry import Rect
from tasksorter.engine.nodes import Node
from tasksorter.engine.typesetting import Align
from tasksorter.language import message, number, tr
from tasksorter.protocol.api import Row
from tasksorter.rules.gear import Slot
from tasksorter.rules.tuning import FULL_PACE
from tasksorter.ui import palette
from tasksorter.ui.context import Context
from tasksorter.ui.layout import (
    Part,
    animated,
    cell,
    column,
    disc,
    grid,
    on_note,
    on_paper,
    picture,
    row,
    ruled,
    space,
    spoken,
    text,
)
from tasksorter.ui.look import Look
from tasksorter.ui.paged import Paged
from tasksorter.ui.props.characters import item_sprite
from tasksorter.ui.props.papers import paper
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.watch import Watch
from tasksorter.views.sheets.board_subject import Subject
from tasksorter.views.sheets.empty_state import empty_state
from tasksorter.views.sheets.settings import open_account

_ROWS = 8
_MEDALS = 3
_HEIGHT = 1280  # or as much as the stage has; fixed, so that the arrows keep still while it loads


class BoardSheet(Paged, Sheet):
    title = message("Leaderboard")
    colour = palette.DARK_GREEN
    width = 1560

    def __init__(self, context: Context, subjects: Sequence[Subject], first: int) -> None:
        super().__init__(context)
        self._subjects, self.subject = subjects, subjects[first]
        self._boards = self.core.online.boards
        self._boards.fetch(self.subject.board)
        self._state = Watch(lambda: self._boards.state)
        self._dealing = False  # whether the next build animates the rows in

    def body(self) -> Part:
        state = self._state.value
        shown = self.paginate(state.rows, _ROWS)
        rest = self._table(shown) if shown else self._why_empty(state)
        own = self._own_best(state).sized(width=440)
        return row(own, rest, gap=44, fold_below=1100).sized(height=_HEIGHT)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        at_rest = self.motion.now > 0.3  # building again would cut the slide short
        if at_rest and self._state.changed():
            state, self.page = self._state.value, 0
            self._dealing = bool(state.rows)
            if state.rows or state.problem:
                self.feedback.play("refusal" if state.problem else "deal")
            self.refresh()

    def on_close(self) -> None:
        self._boards.clear()

    def _fetch(self) -> None:
        self._boards.fetch(self.subject.board)
        self._state.changed()
        self.refresh()

    def _step(self, step: int) -> None:
        subjects = self._subjects
        self.subject = subjects[(subjects.index(self.subject) + step) % len(subjects)]
        self.feedback.play("page")
        self._fetch()

    def _own_best(self, state: BoardState) -> Part:
        look, subject, line = self.look, self.subject, partial(text, align=Align.CENTRE, lines=1)
        best, pace = (state.own.score, FULL_PACE) if state.own else subject.best(self.core.profile)
        standing = ""
        if state.own:
            standing = tr("Place {rank} of {players}", rank=state.own.rank, players=state.players)
        elif best:
            loaded = state.status is BoardStatus.READY
            standing = tr("Not on the board") if loaded else tr("On this computer")
        kind = line(subject.kind.upper(), look.label(24, palette.DARK_RED), lines=2)
        if len(self._subjects) > 1:
            arrows = partial(disc, size=0.7, silent=True)
            kind = row(
                arrows("board/previous", tr("Board before"), "icons/left", partial(self._step, -1)),
                kind,
                arrows("board/next", tr("Board after"), "icons/right", partial(self._step, 1)),
                gap=6,
            )
        slowly = tr("BEST, {pace}", pace=pace_text(pace).upper())
        whose = tr("YOUR BEST") if pace == FULL_PACE else slowly
        words = column(
            kind.sized(height=70),
            line(subject.name, look.hand(54), lines=2).sized(height=90),
            ruled(line(whose, look.label(24))),
            line(number(best) if best else tr("None yet"), look.heading(60, palette.DARK_BLUE)),
            line(standing, look.hand(36)).sized(height=50),
            gap=8,
        )
        both = row(picture("online/podium", 260), words.weighted(1.4), fold_below=500)
        return on_note(both, palette.NOTE_YELLOW, -1)

    def _table(self, shown: Sequence[Row]) -> Part:
        strips = [_strip(self.look, entry) for entry in shown]
        if self._dealing:
            self._dealing, appear = False, partial(self.motion.appear, seconds=0.2)
            strips = [animated(s, partial(appear, delay=0.03 * n)) for n, s in enumerate(strips)]
        reload = disc("reload", tr("Look again"), "icons/retry", self._fetch)
        foot = row(space(width=reload.width), column(self.pager()), reload)
        return column(_places(strips), foot, gap=14).growing()

    def _why_empty(self, state: BoardState) -> Part:
        show, account = partial(empty_state, self), partial(open_account, self.context)
        match state.status:
            case BoardStatus.NO_SERVER:
                words = tr("To see other players, connect to a server in Settings, Account.")
                connect = ("account", tr("Connect"), account)
                return show("online/unplugged", tr("No account yet"), words, connect)
            case BoardStatus.SIGNED_OUT:
                words = tr("Sign in to see the board and put your score on it.")
                sign_in = ("account", tr("Sign in"), account)
                return show("online/card", tr("Not signed in"), words, sign_in)
            case BoardStatus.LOADING:
                words = tr("Asking the server for the scores.")
                return show("online/server", tr("One moment…"), words, waiting=True)
            case BoardStatus.FAILED:
                retry = ("retry", tr("Try again"), self._fetch)
                return show("online/server-asleep", tr("No board"), state.problem or "", retry)
            case BoardStatus.READY:
                words = tr("Pass it at full pace, and you will be the first.")
                return show("occasions/cup", tr("Nobody here yet"), words)


def _places(rows: Sequence[Part]) -> Part:
    """Equal rows that share a column's spare height. Places that nobody has are faint blanks."""

    def blank(area: Rect) -> Node:
        strip = paper("chip", area, tint=palette.PAPER, shadow=None)
        strip.alpha = 0.25
        return strip

    blanks = [cell(blank, 0)] * (_ROWS - len(rows))
    return grid([*rows, *blanks], narrowest=inf, gap=10).sized(height=0).growing()


def _strip(look: Look, entry: Row) -> Part:
    def gear(slot: Slot) -> Part:
        item = entry.gear and entry.gear.worn_in(slot)
        return picture(item_sprite(slot, item), 60, 62) if item else space(width=62)

    rank = text(str(entry.rank), look.heading(34), Align.CENTRE, lines=1)
    if 1 <= entry.rank <= _MEDALS:
        rank = spoken(picture(f"online/medal-{entry.rank}", 60), str(entry.rank))
    you = text(tr("YOU"), look.label(24, palette.DARK_RED), lines=1)
    score = text(number(entry.score), look.heading(36), Align.RIGHT, lines=1, may_clip=True)
    line = row(
        rank.sized(width=76),
        text(entry.name, look.hand(40), lines=1, may_clip=True),
        entry.you and you.sized(width=76),
        *(map(gear, Slot) if entry.gear else ()),
        score.sized(width=200),
        gap=8,
    )
    return on_paper(line, "chip", palette.YELLOW if entry.you else palette.PAPER, 20, 7)
