"""A file on the desk: what is in it, or why it is refused. Nothing is added until it is asked."""

from concurrent.futures import Future
from functools import partial
from math import cos, sin

from tasksorter.app.imports import Added, Answer, DateQuestion, Preview, Refusal
from tasksorter.engine.geometry import Rect
from tasksorter.engine.input.events import Dropped, Input
from tasksorter.engine.labels import Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.exchange.dates import DateOrder
from tasksorter.exchange.intake import Kind
from tasksorter.ui import palette, routes
from tasksorter.ui.context import Context
from tasksorter.ui.paged import Paged
from tasksorter.ui.props.characters import Companions
from tasksorter.ui.props.papers import paper, rubber_stamp
from tasksorter.ui.props.spot import Spot
from tasksorter.ui.widgets.buttons import Button, Ticket
from tasksorter.views.my_list.files import file_picture, shortened
from tasksorter.views.my_list.findings import date_choices, findings_in, page_of
from tasksorter.views.my_list.headed import HeadedView
from tasksorter.views.my_list.own_routes import Browse, OwnPack, Picked
from tasksorter.views.my_list.pads import clipboard

_HINTS: dict[type[routes.Route], Kind] = {
    routes.OwnPacks: Kind.PACK,
    routes.OwnJobs: Kind.SCHEDULE,
}
_LINE_HEIGHT = 76
_MOST_NOTES = 4


class PreviewView(Paged, HeadedView):
    """Several files are taken one after another, and the way out leads to the last thing added."""

    def __init__(self, context: Context, route: routes.Bring) -> None:
        super().__init__(context)
        self._paths = list(route.paths)
        self._hint = _HINTS.get(type(route.then))
        self.way_back = (
            Browse((), route.then, route.folder) if isinstance(route, Picked) else route.then
        )
        self.answer: Answer | None = None
        self.work: Future[Answer] | Future[Added | Refusal] | None = None
        self._read()

    def build(self) -> None:
        pick, answer = self.stage.pick, self.answer
        self.add_heading("IMPORT")
        self._add_file_card(pick(Rect(80, 180, 540, 190), Rect(410, 60, 610, 170)))
        noted = self._add_notes(pick(Rect(80, 392, 540, 270), Rect(60, 250, 960, 220)))
        spot = pick(Spot(330, 960, 0.78) if noted else Spot(340, 920, 1.3), Spot(190, 1710, 0.5))
        self._pair = self.add(
            spot.put(Companions(self.motion, self.core.profile.gear, ["cheer", "oops"]))
        )
        board = pick(Rect(670, 84, 1190, 790), Rect(50, 300, 980, 1210).trimmed(top=220 * noted))
        self.add(clipboard(board))
        sheet = board.trimmed(60, 60, 60, 44)
        if isinstance(answer, DateQuestion):
            self.add(date_choices(self.look, answer, sheet, self._read))
        elif answer:
            self._add_findings(answer, sheet)
        else:
            self._add_glass(sheet)
        self._add_buttons(pick(Rect(1040, 896, 790, 128), Rect(370, 1580, 650, 124)))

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
        else:
            return super().handle(event)
        return True

    def _read(self, order: DateOrder | None = None) -> None:
        self.answer, self.page, self.pages = None, 0, 1
        self.work = self.core.imports.start_preview(self._paths[0], self._hint, order)
        self.refresh()

    def _present(self, answer: Answer) -> None:
        self.answer = answer
        self.refresh()
        self.focus.move_to(self.focus.find("Day first") or self.focus.widgets[-1], quietly=True)
        if isinstance(answer, Refusal):
            self.feedback.play("refusal")
            self._pair.wince()
        else:
            self.feedback.play("deal")
            self._pair.cheer()

    def _commit(self, preview: Preview) -> None:
        self.work = self.work or self.core.imports.start_commit(preview)

    def _added(self, added: Added) -> None:
        self.feedback.play("stamp")
        self.feedback.toast(added.summary, "icons/tick")
        self.way_back = self._way_to(added.kind, added.ids)
        self._next()

    def _way_to(self, kind: Kind, ids: tuple[str, ...]) -> routes.Route:
        if kind is Kind.PACK:
            return OwnPack(ids[0])
        if kind is Kind.SCHEDULE:
            return routes.OwnJobs(ids[0])
        return routes.MyList()

    def _next(self) -> None:
        if self.work and self.answer:  # it is being added, and is about to lead on by itself
            return
        if len(self._paths) > 1:
            del self._paths[0]
            self._read()
        else:
            self.nav.go(self.way_back)

    def _add_file_card(self, area: Rect) -> None:
        path, card = self._paths[0], self.add(Node(area.x, area.y, angle=-1.2))
        box = Rect.around(0, 0, area.width, area.height)
        card.add(paper("index", box, shadow=0.9))
        card.add(Picture("props/clip", box.right - 50, box.top + 14, shadow=0.3))
        card.add(
            Picture(file_picture(path.suffix), box.left + 76, 0, size=1.6, angle=-5, shadow=0.4)
        )
        words = box.trimmed(140, 20, 76, 20)
        name = Label.within(
            words.trimmed(bottom=40), shortened(path.name, 56), self.look.hand(38), Align.LEFT
        )
        card.add(name).may_clip = True
        kind = self.answer.format if isinstance(self.answer, Preview) else ""
        more = f"{len(self._paths) - 1} more" if len(self._paths) > 1 else ""
        under, style = (
            words.trimmed(top=words.height - 36, right=-56),
            self.look.label(24, palette.DARK_BLUE),
        )
        card.add(Label.line(under, " · ".join(filter(None, (kind, more))), style)).may_clip = True

    def _add_notes(self, area: Rect) -> bool:
        if not isinstance(self.answer, Preview):
            return False
        notes = ["It replaces one of the same name."] * self.answer.replaces + [*self.answer.notes]
        if len(notes) > _MOST_NOTES:
            notes[_MOST_NOTES - 1 :] = [f"And {len(notes) - _MOST_NOTES + 1} more remarks."]
        if notes:
            self.add(paper("note", area, tint=palette.NOTE_YELLOW, shadow=0.9))
            self.add(Picture("props/pin-red", area.x, area.top + 8, shadow=0.5))
            words = area.trimmed(30, 34, 40, 20)
            label = Label.within(words, "\n".join(notes), self.look.hand(34), Align.LEFT)
            self.add(label).may_clip = True
        return bool(notes)

    def _add_findings(self, answer: Preview | Refusal, area: Rect) -> None:
        findings = findings_in(answer)
        look, heading = self.look, area.trimmed(bottom=area.height - 76)
        if isinstance(answer, Preview):
            self.add(Label.within(heading, answer.summary, look.heading(42), Align.LEFT))
        else:
            stamp = Rect.around(area.x, area.top + (44 if findings else 130), 380, 84)
            self.add(rubber_stamp(look, "NOT ADDED", stamp, palette.DARK_RED, angle=-3))
            if not findings:
                sheet = self.add(
                    Picture("list/file", area.x, area.top + 290, size=2.4, angle=-8, shadow=0.8)
                )
                sheet.add(Picture("icons/cross", 20, 20, size=0.55))
                words = area.trimmed(30, 400, 30, 40)
                self.add(Label.within(words, answer.sentence, look.hand(48))).may_clip = True
                return
        body = area.trimmed(top=92, bottom=88)
        cells = body.grid(1, int(body.height / (_LINE_HEIGHT * look.text_scale**0.6)))
        self.add(page_of(look, self.paginate(findings, len(cells)), cells))
        self.add_pager(area.x, area.bottom - 38)

    def _add_glass(self, area: Rect) -> None:
        glass = self.add(Picture("list/glass", area.x, area.y - 60, size=1.3, shadow=1.4))
        self.add(Label("Reading…", self.look.hand(50), area.x, area.y + 190))

        def search(seconds: float) -> None:
            turn = self.motion.now * 5
            glass.move_to(area.x + 70 * sin(turn), area.y - 90 + 30 * cos(turn))

        self.motion.each_frame(search)

    def _add_buttons(self, area: Rect) -> None:
        answer, look = self.answer, self.look
        small, large = (
            area.trimmed(0, 18, area.width * 0.64, 18),
            area.trimmed(left=area.width * 0.4),
        )
        is_last = len(self._paths) == 1
        if isinstance(answer, Preview) and answer.content != ():
            self.add(
                Button(
                    look,
                    "Cancel" if is_last else "Skip",
                    "Cancel" if is_last else "Skip",
                    small,
                    self._next,
                    angle=1,
                )
            )
            text = "REPLACE" if answer.replaces else "ADD"
            self.add(Ticket(look, text, text, large, partial(self._commit, answer), colour="green"))
        elif isinstance(answer, Preview | Refusal):
            self.add(
                Ticket(
                    look,
                    "OK" if is_last else "NEXT",
                    "OK" if is_last else "NEXT",
                    large,
                    self._next,
                    colour="orange",
                )
            )
