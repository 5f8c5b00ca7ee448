"""The afternoon: spend the hours that are left."""

from functools import partial
from math import ceil

from tasksorter.engine.typesetting import Align
from tasksorter.language import tr, tr_content, tr_n
from tasksorter.rules.crunch import moves
from tasksorter.rules.crunch.afternoons import points_short
from tasksorter.rules.crunch.content import Stat
from tasksorter.rules.crunch.notes import TaskCard
from tasksorter.ui import palette
from tasksorter.ui.dialog import Dialog
from tasksorter.ui.layout import (
    Part,
    column,
    grid,
    on_paper,
    pager,
    picture,
    row,
    space,
    text,
    ticket,
    tile,
)
from tasksorter.ui.reading import joined
from tasksorter.ui.widgets.widget import Command
from tasksorter.views.crunch.desk_view import DeskView
from tasksorter.views.crunch.sheets import ToolSheet
from tasksorter.views.crunch.spoken import day_said, hours_said
from tasksorter.views.crunch.wording import halves_text, hours_text, short_day

_SLIP_HEIGHT = 106


class AfternoonView(DeskView):
    tune = "crunch"
    _page = 0

    def middle(self) -> Part:
        look, desk = self.look, self.game.desk
        self.first_focus = "early/0" if desk.calendar else "earn"
        most = self.stage.pick(10, 8)
        pages = max(1, ceil(len(desk.calendar) / most))
        self._page %= pages
        shown = list(enumerate(desk.calendar))[self._page * most :][:most]
        advice = tr("Pick a task to do early. It takes half the time, and it scores.")
        if any(card.crisis for card in desk.calendar):
            advice = tr(
                "Early work takes half the time. A pink crisis takes all of it, and never scores."
            )
        heading = row(
            picture("crunch/afternoon", 116, 162),
            column(
                text(tr("Afternoon"), look.heading(44, palette.DARK_BLUE), lines=1),
                text(
                    advice if shown else tr("Nothing is on the calendar."), look.hand(30), lines=2
                ),
                gap=0,
            ),
            pages > 1 and pager(look, self._page, pages, self.turn_page).sized(width=280),
        ).sized(height=120)
        slips = grid([self._slip(*entry) for entry in shown], narrowest=400, gap=10)
        page = column(
            heading,
            column(slips, space().growing(), gap=0).growing()
            if shown
            else picture("crunch/hammock", 300, largest=2).growing(),
            row(self._rest(), self._earn(), gap=14),
            row(self._forecast(), self._end_day()).sized(height=104),
            gap=12,
        )
        return on_paper(page, "index", palette.WHITE, 36, 30)

    def turn_page(self, step: int) -> bool:
        self._page += step
        self.refresh()
        return True

    def on_tool(self, slot: int) -> None:
        self.nav.open(ToolSheet(self.context, self.game.desk.tools[slot].perk))

    def _slip(self, index: int, card: TaskCard) -> Part:
        """A face shows who could take it on its day, if the crew stays as it is."""
        look, helper = self.look, self.game.desk.notes.helper_for(card)
        ink = palette.DARK_RED if card.crisis else palette.DARK_BLUE
        when = column(
            text(short_day(card.due), look.heading(28, ink), Align.CENTRE, lines=1, may_clip=True),
            text(hours_text(card.early_halves), look.hand(30), Align.CENTRE, lines=1),
            gap=0,
        )
        face = row(
            when.sized(width=84),
            text(tr_content(card.text), look.hand(28), lines=3, may_clip=True),
            picture(f"team/{helper.teammate.id}", 64, 52) if helper else None,
            gap=8,
        )
        tint = palette.NOTE_PINK if card.crisis else palette.NOTE_YELLOW
        slip = on_paper(face, "chip", tint, 14, 12).sized(height=_SLIP_HEIGHT)
        facts = [
            tr("Due {day}", day=day_said(card.due, self.game.day)),
            hours_said(card.early_halves),
            tr("A crisis") if card.crisis else "",
            tr("{name} could take it", name=tr_content(helper.teammate.name)) if helper else "",
        ]
        work, name = partial(self._work, index), tr_content(card.text)
        return tile(
            f"early/{index}", slip, work, sound=None, swells=False, name=name, said=joined(facts)
        )

    def _work(self, index: int) -> None:
        def work() -> None:
            if self.move(moves.numbered(moves.EARLY, index)):
                self.feedback.play("pencil")
                if not desk.notes.matters(card):
                    self.feedback.toast(tr("That served no goal, so it scored nothing."))

        desk, card = self.game.desk, self.game.desk.calendar[index]
        if desk.overtime_hearts(card.early_halves) == desk.overtime_hearts():
            work()
            return
        title, question = tr("Work late?"), tr("This runs into overtime, and will cost a heart.")
        self.nav.open(
            Dialog(self.context, title, question, tr("Work late"), work, picture="tools/desk-lamp")
        )

    def _option(self, key: str, icon: str, words: str, on_press: Command, possible: bool) -> Part:
        ink, tint = (
            (palette.INK, palette.NOTE_GREEN) if possible else (palette.SOFT_INK, palette.STEEL)
        )
        face = row(picture(icon, 84, 90), text(words, self.look.hand(30, ink), lines=3), gap=10)
        return tile(
            key,
            on_paper(face, "chip", tint, 16, 8).sized(height=104),
            on_press,
            sound=None,
            said="" if possible else tr("unavailable"),
        )

    def _rest(self) -> Part:
        desk = self.game.desk
        words = tr("Rest for {hours} h: mend a heart", hours=halves_text(desk.stats[Stat.REST]))
        if desk.hearts >= desk.stats[Stat.HEARTS]:
            why_not = tr("Your hearts are full.")
        else:
            why_not = (
                tr("You have rested today.") if desk.day.rested else tr("Too few hours are left.")
            )
        rest = partial(self._try, moves.REST, "heart-gained", why_not)
        return self._option("rest", "crunch/hammock", words, rest, desk.can_rest)

    def _earn(self) -> Part:
        desk = self.game.desk
        words = tr("Work for 1 h: earn {money} pocket money", money=desk.stats[Stat.WAGE])
        earn = partial(self._try, moves.EARN, "till", tr("Too few hours are left."))
        return self._option("earn", "crunch/lemonade", words, earn, desk.can_earn)

    def _forecast(self) -> Part:
        desk = self.game.desk
        if short := points_short(desk):
            words = tr_n(
                "{short} short of the target. That costs {count} heart.",
                "{short} short of the target. That costs {count} hearts.",
                desk.shortfall_hearts,
                short=short,
            )
            return text(words, self.look.hand(32, palette.DARK_RED), lines=3)
        more = desk.day.stretch(desk.day.points)[1] - desk.day.points
        words = tr("The target is met.")
        if more > 0 and desk.day.points >= desk.day.target:
            words = tr("The target is met. {points} more wins a bonus.", points=more)
        return text(words, self.look.hand(32, palette.DARK_GREEN), lines=3)

    def _end_day(self) -> Part:
        end = partial(self.move, moves.PROCEED)
        return ticket(
            self.look, "proceed", tr("END DAY"), end, colour="orange", width=440, height=104
        )
