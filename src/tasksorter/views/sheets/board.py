"""A leaderboard, beside the player's own best."""

from collections.abc import Sequence
from functools import partial

from tasksorter.app.online.boards import BoardState, BoardStatus
from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.protocol.api import Row
from tasksorter.rules.gear import Slot
from tasksorter.rules.tuning import FULL_PACE
from tasksorter.ui import palette
from tasksorter.ui.context import Context
from tasksorter.ui.look import Look
from tasksorter.ui.paged import Paged
from tasksorter.ui.props.characters import item_sprite
from tasksorter.ui.props.notes import pinned_note, sway
from tasksorter.ui.props.papers import fitted, paper, rule
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.watch import Watch
from tasksorter.ui.widgets.buttons import Disc
from tasksorter.views.sheets.empty_state import add_empty_state
from tasksorter.views.sheets.settings import open_account
from tasksorter.views.sheets.trophies import Subject

_ROWS = 8
_MEDALS = 3


class BoardSheet(Paged, Sheet):
    title = "Leaderboard"
    colour = palette.DARK_GREEN
    wide_size = (1560, 980)
    tall_size = (1020, 1500)

    def __init__(self, context: Context, subjects: Sequence[Subject], first: int) -> None:
        super().__init__(context)
        self._subjects, self.subject = subjects, subjects[first]
        self._boards = self.core.online.boards
        self._boards.fetch(self.subject.board)
        self._state = Watch(lambda: self._boards.state)
        self._dealing = False

    def fill(self, body: Rect) -> None:
        state = self._state.value
        side, rest = self.stage.pick(
            (Rect(body.left, body.top + 10, 440, body.height - 20), body.trimmed(left=490)),
            (Rect(body.left, body.top + 6, body.width, 380), body.trimmed(top=420)),
        )
        if shown := self.paginate(state.rows, _ROWS):
            self._add_rows(shown, rest)
        else:
            self._explain(state, rest)
        self._add_own(state, side)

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
        self._fetch()

    def _add_own(self, state: BoardState, area: Rect) -> None:
        look, subject = self.look, self.subject
        note = self.add(pinned_note(area, palette.NOTE_YELLOW, -1))
        box = Rect.around(0, 0, area.width - 60, area.height - 80)
        picture, words = self.stage.pick(
            (box.trimmed(top=10, bottom=376), box.trimmed(top=box.height - 320)),
            (box.trimmed(right=box.width - 340), box.trimmed(left=380)),
        )
        note.add(fitted("online/podium", picture, shadow=0.6, largest=1.1))
        best, pace = (state.own.score, FULL_PACE) if state.own else subject.best(self.core.profile)
        place = f"Place {state.own.rank:,} of {state.players:,}" if state.own else ""
        if best and not place:
            listed = state.status is BoardStatus.READY
            place = "Not on the board" if listed else "On this computer"
        for text, style, down in (
            (subject.kind.upper(), look.label(24, palette.DARK_RED), 0.04),
            (subject.name, look.hand(54), 0.26),
            ("YOUR BEST" if pace == FULL_PACE else f"BEST, {pace}% PACE", look.label(24), 0.52),
            (f"{best:,}" if best else "None yet", look.heading(60, palette.DARK_BLUE), 0.7),
            (place, look.hand(36), 0.92),
        ):
            y = words.top + words.height * down
            between_arrows = 120 if down < 0.1 else 0
            note.add(Label(text, style, words.x, y, width=words.width - between_arrows))
        note.add(rule(words.left, words.right, words.top + words.height * 0.4))
        if len(self._subjects) > 1:
            for key, icon, step in (("Board before", "left", -1), ("Board after", "right", 1)):
                x, y = words.x + step * (words.width / 2 - 20), words.top + words.height * 0.04
                turn = partial(self._step, step)
                note.add(Disc(key, key, f"icons/{icon}", x, y, turn, size=0.7)).sound = "page"

    def _add_rows(self, shown: Sequence[Row], area: Rect) -> None:
        for number, cell in enumerate(area.trimmed(bottom=92).grid(1, _ROWS, 8)):
            if number >= len(shown):
                self.add(paper("chip", cell, tint=palette.PAPER, shadow=None)).alpha = 0.25
                continue
            strip = self.add(_strip(self.look, shown[number], cell))
            if self._dealing:
                self.motion.appear(strip, delay=0.03 * number, seconds=0.2)
        self._dealing = False
        self.add_pager_at_foot(area.x, area)
        self.add(
            Disc(
                "Look again",
                "Look again",
                "icons/retry",
                area.right - 66,
                area.bottom - 36,
                self._fetch,
                size=0.85,
            )
        )

    def _explain(self, state: BoardState, area: Rect) -> None:
        def account() -> None:
            open_account(self.context)

        match state.status:
            case BoardStatus.NO_SERVER:
                text = "To see other players, type a server's join code in Settings, Account."
                way_on = ("Connect", account)
                add_empty_state(self, area, "online/unplugged", "No server yet", text, way_on)
            case BoardStatus.SIGNED_OUT:
                text, way_on = (
                    "Sign in to see the board and put your score on it.",
                    ("Sign in", account),
                )
                add_empty_state(self, area, "online/card", "Who is playing?", text, way_on)
            case BoardStatus.LOADING:
                text = "Asking the server for the scores."
                sway(self.motion, add_empty_state(self, area, "online/server", "One moment…", text))
            case BoardStatus.FAILED:
                text, way_on = state.problem or "", ("Try again", self._fetch)
                add_empty_state(self, area, "online/server-asleep", "No board", text, way_on)
            case BoardStatus.READY:
                text = "Pass it at full pace, and you will be the first."
                add_empty_state(self, area, "hero/cheer", "Nobody here yet", text)


def _strip(look: Look, row: Row, cell: Rect) -> Node:
    strip, box = Node(cell.x, cell.y), Rect.around(0, 0, cell.width, cell.height)
    strip.add(paper("chip", box, tint=palette.YELLOW if row.you else palette.PAPER, shadow=0.3))
    if 1 <= row.rank <= _MEDALS:
        strip.add(Picture(f"online/medal-{row.rank}", box.left + 54, 0, size=0.9, shadow=0.3))
    else:
        strip.add(Label(str(row.rank), look.heading(34), box.left + 54, 0, width=76))
    words = box.trimmed(108, 8, 440 if row.gear else 230, 8)
    name = Label.line(words.trimmed(right=76 if row.you else 0), row.name, look.hand(40))
    strip.add(name).may_clip = True
    if row.you:
        mark = Rect(words.left + name.block.width + 16, -16, 64, 32)
        strip.add(Label.line(mark, "YOU", look.label(24, palette.DARK_RED)))
    for number, slot in enumerate(Slot):
        if item := row.gear and row.gear.worn_in(slot):
            room = Rect.around(box.right - 396 + 68 * number, 0, 62, box.height - 14)
            strip.add(fitted(item_sprite(slot, item), room))
    score = box.trimmed(box.width - 220, 8, 24, 8)
    strip.add(Label.line(score, f"{row.score:,}", look.heading(36), Align.RIGHT)).may_clip = True
    return strip
