"""Shows what a file holds, or why it is refused. Nothing is added until the player agrees."""

from collections.abc import Sequence
from concurrent.futures import Future
from datetime import date
from functools import partial
from math import cos, sin

from tasksorter.app.imports import Added, Answer, DateQuestion, Preview, Refusal
from tasksorter.app.worker import in_background
from tasksorter.engine.geometry import Rect
from tasksorter.engine.input.events import Dropped, Input
from tasksorter.engine.labels import Label
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.exchange.choices import Choices, Reading
from tasksorter.exchange.dates import DateOrder
from tasksorter.exchange.intake import Kind
from tasksorter.language import date_text, tr, tr_n
from tasksorter.ui import palette, routes
from tasksorter.ui.context import Context
from tasksorter.ui.layout import (
    Part,
    button,
    cell,
    column,
    decorated,
    on_note,
    on_paper,
    padded,
    picture,
    row,
    ruled,
    space,
    text,
    ticket,
    tile,
)
from tasksorter.ui.paged import Paged
from tasksorter.ui.props.characters import Companions
from tasksorter.ui.props.papers import rubber_stamp
from tasksorter.ui.props.spot import Spot
from tasksorter.ui.wording import shortened
from tasksorter.views.my_list.date_badge import DateBadge
from tasksorter.views.my_list.file_icons import file_icon
from tasksorter.views.my_list.local_routes import Browse, OwnPack, Picked
from tasksorter.views.my_list.own_packs import sample_pack
from tasksorter.views.my_list.pile_pads import clipboard
from tasksorter.views.my_list.preview_lines import Finding, finding_line, findings_in
from tasksorter.views.my_list.reading_choices import ReadingChoices, can_be_changed, renamed_columns
from tasksorter.views.my_list.remarks_sheet import RemarksSheet
from tasksorter.views.titled_view import TitledView

_HINTS: dict[type[routes.Route], Kind] = {
    routes.OwnPacks: Kind.PACK,
    routes.OwnJobs: Kind.SCHEDULE,
}
_FOOTER_HEIGHT = 84
_MOST_NOTES = 3
_A_LINE_OF_COLUMNS = 64, 50  # characters, wide and tall


class PreviewView(Paged, TitledView):
    """Shows several files one after another. Leaving goes to the last thing that was added."""

    def __init__(self, context: Context, route: routes.Bring) -> None:
        super().__init__(context)
        self._paths = list(route.paths)
        self._hint = _HINTS.get(type(route.then))
        self.way_back = (
            Browse((), route.then, route.folder) if isinstance(route, Picked) else route.then
        )
        self.answer: Answer | None = None
        self.work: Future[Answer] | Future[Added | Refusal] | None = None
        self._open_file()

    def build(self) -> None:
        pick, answer, notes = self.stage.pick, self.answer, self._notes()
        self.add_title(tr("IMPORT"))
        self.lay_out(self._file_card(), pick(Rect(80, 180, 540, 190), Rect(460, 60, 560, 170)))
        self.lay_out(notes, pick(Rect(80, 392, 540, 270), Rect(60, 250, 960, 220)))
        spot = pick(Spot(330, 960, 0.78) if notes else Spot(340, 920, 1.3), Spot(190, 1710, 0.5))
        self._pair = self.add(spot.put(Companions(self, self.core.profile.gear, ["cheer", "oops"])))
        tall = Rect(50, 300, 980, 1210).trimmed(top=220 if notes else 0)
        board = pick(Rect(670, 84, 1190, 790), tall)
        self.add(clipboard(board))
        sheet = board.trimmed(60, 56, 60, 48 + _FOOTER_HEIGHT)
        if isinstance(answer, DateQuestion):
            self.lay_out(self._date_question(answer), sheet)
        elif answer:
            if isinstance(answer, Refusal):
                self.lay_out(self._refusal(answer, sheet.height), sheet)
            else:
                self.lay_out(self._preview(answer, sheet.height), sheet)
            buttons = pick(Rect(1040, 896, 790, 128), Rect(370, 1580, 650, 124))
            self.lay_out(self._buttons(answer), buttons)
        else:
            self._add_glass(sheet)
        if answer:
            self.lay_out(self._footer(), Rect(sheet.left, sheet.bottom + 10, sheet.width, 76))

    def update(self, seconds: float) -> None:
        if self.work and self.work.done():
            result, self.work = self.work.result(), None
            if isinstance(result, Added):
                self._added(result)
            else:
                self._present(result)
        super().update(seconds)

    def handle(self, event: Input) -> bool:
        if isinstance(event, Dropped):
            self._paths += event.paths
            self.feedback.play("page")
            self.refresh()
            return True
        return super().handle(event)

    def _open_file(self) -> None:
        self.answer, self._choices = None, Choices()
        self._order: DateOrder | None = None
        self._reading: Reading | None = None
        self._read()
        self.refresh()

    def _read(self) -> None:
        """What is shown stays until the new answer comes."""
        how = self._hint, self._order, self._choices
        self.work = in_background(self.core.imports.preview, self._paths[0], *how)

    def _choose(self, choices: Choices) -> None:
        if not self.work:
            self._choices = choices
            self._read()

    def _answer_order(self, order: DateOrder) -> None:
        self.answer, self._order = None, order
        self._read()
        self.refresh()

    def _present(self, answer: Answer) -> None:
        is_first = self.answer is None
        self.answer, self.page, self.pages = answer, 0, 1
        if answer.reading:
            self._reading = answer.reading
        elif self._reading and self._choices.encoding:  # the choice must stay open to change
            self._reading = Reading(self._choices.encoding, accented=self._reading.accented)
        self.refresh()
        if is_first:
            wanted = next(filter(None, map(self.focus.find, ("day-first", "add", "next"))))
            self.focus.move_to(wanted, quietly=True)
        if isinstance(answer, Refusal):
            self.feedback.play("refusal")
            self._pair.wince()
        else:
            self.feedback.play("deal")
            self._pair.cheer()

    def _commit(self, preview: Preview) -> None:
        self.work = self.work or in_background(self.core.imports.commit, preview)

    def _added(self, added: Added) -> None:
        self.feedback.play("stamp")
        self.feedback.toast(added.summary, "icons/tick")
        if added.kind is Kind.LIST:
            self.way_back = routes.MyList()
        else:
            self.way_back = (OwnPack if added.kind is Kind.PACK else routes.OwnJobs)(added.ids[0])
        self._next()

    def _next(self) -> None:
        if self.work and self.answer:  # it is being added, and `_added` will move on
            return
        if len(self._paths) > 1:
            del self._paths[0]
            self._open_file()
        else:
            self.nav.go(self.way_back)

    def _footer(self) -> Part:
        if not ((reading := self._reading) and can_be_changed(reading)):
            return row(space(), self.pager())
        change = ReadingChoices(self.context, reading, self._choices, self._choose).open
        caption, tint = tr("Looks wrong?"), palette.PAPER
        ask = button(self.look, "reading", caption, change, icon="icons/pencil", tint=tint)
        return row(ask.sized(400), space(), self.pager())

    def _file_card(self) -> Part:
        look, path, more = self.look, self._paths[0], len(self._paths) - 1
        facts = [self.answer.format] if isinstance(self.answer, Preview) else []
        facts += [tr_n("{count} more", "{count} more", more)] if more else []
        name = text(shortened(path.name, 56), look.hand(38), may_clip=True)
        about = text(" · ".join(facts), look.label(24, palette.DARK_BLUE), lines=1, may_clip=True)
        name = row(name, space(width=30)).sized(height=92).growing()
        words = column(name, bool(facts) and about.sized(height=36), gap=0)
        card = row(picture(file_icon(path.suffix), 110, 100, largest=1.6), words)
        card = on_paper(card, "index", palette.WHITE, 22, 20)
        return decorated(card, lambda area: Picture("props/clip", area.right - 50, area.top + 14))

    def _notes(self) -> Part | None:
        if not isinstance(self.answer, Preview):
            return None
        notes = [tr("It replaces one of the same name.")] * self.answer.replaces
        notes += self.answer.notes
        if not notes:
            return None
        shown = notes[: _MOST_NOTES - (len(notes) > _MOST_NOTES)]
        if more := len(notes) - len(shown):
            shown.append(tr_n("And {count} more remark.", "And {count} more remarks.", more))
        words = text("\n".join(shown), self.look.hand(42), may_clip=True)
        face = on_note(words, palette.NOTE_YELLOW, 0)
        return tile("remarks", face, lambda: self.nav.open(RemarksSheet(self.context, notes)))

    def _date_question(self, question: DateQuestion) -> Part:
        words = tr("Which day is {date}?", date=question.written)
        choices = row(
            self._date_choice(DateOrder.DAY_FIRST, tr("Day first"), question.day_first, -2),
            self._date_choice(DateOrder.MONTH_FIRST, tr("Month first"), question.month_first, 2),
            gap=40,
        )
        return column(text(words, self.look.hand(56), Align.CENTRE), choices.sized(860), gap=30)

    def _date_choice(self, order: DateOrder, name: str, day: date, angle: float) -> Part:
        def badge(area: Rect) -> DateBadge:
            made = DateBadge(*area.centre, size=2.6)
            made.show(day, day, done=True)
            return made

        face = column(
            cell(badge, 220),
            text(date_text(day, "yMMMMd"), self.look.hand(42), Align.CENTRE, lines=1),
            text(name, self.look.heading(32, palette.DARK_BLUE), Align.CENTRE, lines=1),
        )
        face = on_paper(face, "note", palette.NOTE_YELLOW, 34, 40)
        return tile(order, face, partial(self._answer_order, order), angle=angle)

    def _preview(self, preview: Preview, height: float) -> Part:
        look, columns = self.look, renamed_columns(self._reading or Reading())
        lines = 1 if len(columns) <= self.stage.pick(*_A_LINE_OF_COLUMNS) else 2
        taken = text(columns, look.label(26, palette.DARK_BLUE), lines=lines, may_clip=True)
        summary = text(preview.summary, look.heading(48)).sized(height=66)
        heading, top = column(summary, bool(columns) and taken, gap=0), 74 + 38 * lines
        return self._listed(heading.sized(height=top), findings_in(preview), height - top)

    def _refusal(self, refusal: Refusal, height: float) -> Part:
        """Only a pack is refused row by row, so a few problems come with an example of one."""
        look, problems = self.look, refusal.problems
        stamp = partial(rubber_stamp, look, tr("NOT ADDED"), colour=palette.DARK_RED, angle=-3)
        heading = padded(cell(stamp, 84, 380), down=14)
        file = decorated(picture("list/file", 190, largest=2.4), _cross)
        if not problems:
            why = text(refusal.sentence, look.hand(48), Align.CENTRE, may_clip=True)
            return column(heading, file, padded(why.sized(height=200), 30))
        if len(problems) > self.stage.pick(2, 3):
            return self._listed(heading, problems, height - 112)
        lines = (finding_line(look, problem).sized(height=90) for problem in problems)
        sample = padded(cell(partial(sample_pack, look), self.stage.pick(270, 340)), 10, 10)
        return column(heading, self.stage.tall and file, *lines, space(44), sample, gap=0)

    def _listed(self, heading: Part, findings: Sequence[Finding], height: float) -> Part:
        """`height` is the room for the lines."""
        room = int(height / (self.stage.pick(78, 94) * self.look.text_scale**0.6))
        lines = [finding_line(self.look, finding) for finding in self.paginate(findings, room)]
        lines += [space()] * (room - len(lines))
        page = (ruled(line.sized(height=0).growing(), gap=0).growing() for line in lines)
        return column(heading, *page, gap=0)

    def _add_glass(self, area: Rect) -> None:
        glass = self.add(Picture("list/glass", area.x, area.y - 60, size=1.3, shadow=1.4))
        self.add(Label(tr("Reading…"), self.look.hand(50), area.x, area.y + 190))

        def search(seconds: float) -> None:
            turn = self.motion.now * 5
            glass.move_to(area.x + 70 * sin(turn), area.y - 90 + 30 * cos(turn))

        self.motion.each_frame(search)

    def _buttons(self, answer: Preview | Refusal) -> Part:
        look, is_last = self.look, len(self._paths) == 1
        if isinstance(answer, Preview) and answer.content != ():
            left = button(
                look, "skip", tr("Cancel") if is_last else tr("Skip"), self._next, angle=1
            )
            caption = tr("UPDATE") if answer.only_updates else tr("ADD")
            caption = tr("REPLACE") if answer.replaces else caption
            add = partial(self._commit, answer)
            return row(left, ticket(look, "add", caption, add, colour="green", width=420), gap=30)
        caption = tr("OK") if is_last else tr("NEXT")
        return row(space(), ticket(look, "next", caption, self._next, colour="orange", width=420))


def _cross(file: Rect) -> Picture:
    return Picture("icons/cross", file.x + 50, file.y + 44, size=1.3)
