"""Joining a class, and its list of names, where a pupil finds their own."""

from concurrent.futures import Future
from functools import partial
from pathlib import Path

from tasksorter.app.classroom.computer_classes import ClassGoneError
from tasksorter.app.classroom.pupil_files import open_class_file
from tasksorter.app.online.flows import on_worker
from tasksorter.client.transport import NoAnswerError
from tasksorter.engine.geometry import Rect
from tasksorter.engine.input.events import Edit, Input, Typed
from tasksorter.engine.typesetting import Align
from tasksorter.errors import GameError
from tasksorter.language import cause_of, message, tr
from tasksorter.protocol.classroom import Classmate, Roster
from tasksorter.protocol.classroom_files import JoinFile
from tasksorter.protocol.player_card import sorting_key
from tasksorter.ui import bursts, palette, routes
from tasksorter.ui.context import Context
from tasksorter.ui.dialog import Dialog
from tasksorter.ui.layout import (
    Part,
    button,
    column,
    grid,
    on_paper,
    picture,
    row,
    space,
    swaying,
    text,
    ticket,
    tile,
)
from tasksorter.ui.paged import Paged
from tasksorter.ui.text_entry import TextEntry
from tasksorter.ui.view import View
from tasksorter.views.classroom.props import chalkboard
from tasksorter.views.classroom.signing_in import sign_in

_LONGEST_CODE = 320
_TILTS = (-1, 0.8, -0.4, 1.1, 0.3, -0.9, 0.6)
_TINTS = (*palette.NOTE_COLOURS, palette.NOTE_GREEN, palette.PAPER, palette.MANILA, palette.PAPER)
# Wide, then tall: how many names fit, the width of one, and its text size.
_GRIDS = (
    ((12, 480, 64), (20, 350, 54), (30, 270, 44), (35, 270, 38)),
    ((12, 390, 64), (20, 390, 52), (30, 270, 42), (36, 270, 38)),
)
_STEPS = (
    (message("Type the code"), "online/key"),
    (message("Find your name"), "online/card"),
    (message("Type your PIN"), "online/padlock"),
)
_BOARD = Rect(180, 50, 1680, 830), Rect(50, 170, 980, 1330)
_BUTTONS = Rect(180, 906, 1680, 110), Rect(70, 1520, 940, 220)


class RollView(Paged, View):
    """With no class to show, it asks for a join code. A typed letter turns to a name."""

    title = message("Your class")
    takes_prompts = False

    def __init__(self, context: Context, route: routes.Roll) -> None:
        super().__init__(context)
        self.way_back, self._route = route.back, route
        self._classroom = self.core.classroom
        self._classes = self._classroom.computer
        latest = next(reversed(self._classes.classes), None)
        self._class_id = None if route.file or route.code else latest
        self._asking: Future[Roster] | None = None
        self._begun = False
        self._typed = ""
        self._is_gone = False  # the server knows no such class
        self.problem: str | None = None

    @property
    def _roster(self) -> Roster | None:
        joined = self._classes.classes.get(self._class_id or "")
        return joined.roster if joined else None

    def build(self) -> None:
        board, roster = self.stage.pick(*_BOARD), self._roster
        if not self._classes.classes:  # so there are no buttons under it
            board = board.trimmed(bottom=self.stage.pick(-150, -240))
        self.add(chalkboard(board))
        inside = board.trimmed(64, 52, 64, 60)
        self.lay_out(self._names(roster) if roster else self._invitation(), inside)
        self.lay_out(self._buttons(roster), self.stage.pick(*_BUTTONS))
        self.back_button(tr("Back"))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self._begun:
            self._begun = True
            if self._route.file:
                self._ask(self._classroom.ask(self._join_by_file(self._route.file)))
            elif self._route.code:
                self._join(self._route.code)
            elif self._class_id:
                self._show_class(self._class_id)
        if self._asking and self._asking.done() and not self.nav.sheets:
            self._follow(self._asking)

    def handle(self, event: Input) -> bool:
        writes = event is Edit.PASTE or (isinstance(event, Typed) and event.text.strip())
        if isinstance(event, Typed) and (roster := self._roster):
            self._turn_to(roster, sorting_key(event.text))
        elif writes and not (self._roster or self._asking):
            self._typed = ""
            self._ask_code().handle(event)
        else:
            return super().handle(event)
        return True

    @property
    def _a_page(self) -> int:
        return self.stage.pick(*_GRIDS)[-1][0]

    def _names(self, roster: Roster) -> Part:
        look, names = self.look, self.paginate(_in_order(roster), self._a_page)
        heading = text(roster.name, look.heading(56, palette.YELLOW), lines=1, may_clip=True)
        words = self.problem or tr("Find your name.")
        if not (roster.pupils or self.problem):
            words = tr("Your teacher has not added any names yet.")
        ink = palette.NOTE_PINK if self.problem else palette.PAPER
        said = text(words, look.hand(48, ink), lines=2, may_clip=True)
        room, narrowest, size = next(
            sizes
            for sizes in self.stage.pick(*_GRIDS)
            if sizes[0] >= min(len(roster.pupils), self._a_page)
        )
        tiles = [self._name(number, pupil, size) for number, pupil in enumerate(names)]
        cells = grid(tiles + [space()] * (room - len(tiles)), narrowest=narrowest, gap=size / 3)
        top = row(heading, said, fold_below=1000).sized(height=self.stage.pick(96, 190))
        return column(top, cells.sized(height=0).growing(), gap=16)

    def _name(self, number: int, pupil: Classmate, size: float) -> Part:
        words = text(pupil.name, self.look.hand(size), Align.CENTRE, lines=2, may_clip=True)
        face = on_paper(words, "chip", _TINTS[number % len(_TINTS)], 16, 10)
        assert self._class_id
        press = partial(sign_in, self.context, self._class_id, pupil.id, pupil.name, routes.Home())
        return tile(f"pupil/{pupil.id}", face, press, angle=_TILTS[number % len(_TILTS)])

    def _invitation(self) -> Part:
        look = self.look
        words = tr("Type the join code on your card, or drop the class's file on this window.")
        if self._asking:
            words = tr("Looking for your class…")
        ink = palette.NOTE_PINK if self.problem else palette.PAPER
        browse = partial(self.nav.go, routes.Bring((), routes.Roll(back=self.way_back)))
        ways = column(
            text(tr("Join a class"), look.heading(84, palette.YELLOW), Align.CENTRE, lines=1),
            text(self.problem or words, look.hand(48, ink), Align.CENTRE, may_clip=True),
            ticket(look, "code", tr("TYPE THE CODE"), self._ask_code, colour="orange", width=760),
            button(look, "file", tr("Open a file"), browse, icon="icons/folder").sized(width=480),
            gap=24,
        )
        apple = picture("class/apple", 380, 480, largest=1.7)
        top = row(swaying(apple, self.motion, bool(self._asking)), ways, gap=40, fold_below=1000)
        steps = row(*(self._step(number, *step) for number, step in enumerate(_STEPS)), gap=30)
        return column(top, steps.sized(height=260), gap=46)

    def _step(self, number: int, words: str, drawing: str) -> Part:
        """In chalk, so that it does not look like a button."""
        caption = text(
            f"{number + 1}. {tr(words)}", self.look.hand(44, palette.PAPER), Align.CENTRE
        )
        return column(picture(drawing, 150), caption.sized(height=self.stage.pick(64, 104)), gap=6)

    def _buttons(self, roster: Roster | None) -> Part | None:
        look, classes = self.look, self._classes.classes
        if not classes:
            return None
        following = [*classes, *classes][[*classes].index(roster.id) + 1 if roster else 0]
        switch, join = partial(self._show_class, following), partial(self._show_class, None)
        offered = (
            following != self._class_id and button(look, "next-class", tr("Another class"), switch),
            bool(roster) and button(look, "join", tr("Join a new class"), join, icon="icons/plus"),
            roster is not None
            and (self._is_gone or self._classes.is_unused(roster.id))
            and button(look, "forget", tr("Forget class"), self._ask_to_forget),
        )
        ways = [way for way in offered if way]
        actions, pages = row(*ways), self.pager_on_tape() if roster else None
        if self.stage.tall:
            return column(pages and row(space(), pages, space()), actions)
        return row(actions.sized(min(1200, 480 * len(ways))), space(), pages)

    def _ask(self, asking: Future[Roster] | None) -> None:
        self._asking, self.problem, self._is_gone = asking, None, False
        self.refresh()

    def _show_class(self, class_id: str | None) -> None:
        """Its names show at once, as they were last seen, and are then fetched again."""
        self._class_id, self.page, self.pages = class_id, 0, 1
        joined = self._classes.classes.get(class_id or "")
        self._ask(self._classroom.ask(self._classes.join(joined.code)) if joined else None)

    def _join(self, typed: str) -> None:
        self._typed = typed
        self._ask(self._classroom.ask(self._classes.join(typed)))

    def _ask_code(self) -> TextEntry:
        title = tr("Your class's join code")
        entry = TextEntry(self.context, title, self._typed, _LONGEST_CODE, self._join)
        self.nav.open(entry)
        return entry

    async def _join_by_file(self, path: Path) -> Roster:
        file = await on_worker(self.core.online.env, partial(open_class_file, path))
        if not isinstance(file, JoinFile):
            raise GameError(tr("That file does not join a class."))
        return await self._classes.join(file.code)

    def _follow(self, answer: Future[Roster]) -> None:
        self._asking, is_joining = None, self._class_id is None
        try:
            self._class_id = answer.result().id
        except GameError as error:
            self.problem, self._is_gone = cause_of(error), isinstance(error, ClassGoneError)
            if isinstance(error, NoAnswerError) and not is_joining:
                self.problem = tr("The server is away. Signed in here before? Find your name.")
        self.refresh()
        if is_joining and self.problem:
            self.feedback.play("refusal")
        elif is_joining:
            self._typed = ""
            self.feedback.play("mission")
            self.burst(bursts.STARS, *self.stage.design.centre)
            self.focus.move_to(self.focus.widgets[0], quietly=True)

    def _turn_to(self, roster: Roster, letter: str) -> None:
        """The same letter again goes on to the next name that starts with it."""
        pupils, focused = _in_order(roster), self.focus.current
        found = [each for each in pupils if letter and sorting_key(each.name).startswith(letter)]
        keys = [f"pupil/{each.id}" for each in found]
        if found:
            at = (keys.index(focused.key) + 1) % len(keys) if focused and focused.key in keys else 0
            self.page = pupils.index(found[at]) // self._a_page
            self.refresh()
            self.focus.move_to(self.focus.find(keys[at]))

    def _ask_to_forget(self) -> None:
        def forget() -> None:
            self._classes.forget(self._class_id or "")
            self._show_class(next(reversed(self._classes.classes), None))

        words = tr("Its pupils keep their players. To hand in work, this computer must join again.")
        title, yes = tr("Forget this class?"), tr("Forget it")
        self.nav.open(Dialog(self.context, title, words, yes, forget, dangerous=True))


def _in_order(roster: Roster) -> list[Classmate]:
    return sorted(roster.pupils, key=lambda pupil: sorting_key(pupil.name))
