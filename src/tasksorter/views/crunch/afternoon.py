"""The afternoon: spend the hours that are left."""

from functools import partial

from tasksorter.engine.geometry import Colour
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
    on_paper,
    picture,
    row,
    text,
    tile,
)
from tasksorter.ui.paged import Paged
from tasksorter.ui.reading import joined
from tasksorter.ui.widgets.widget import Command
from tasksorter.views.crunch.card import small_card
from tasksorter.views.crunch.desk_view import DeskView
from tasksorter.views.crunch.parts import day_heading, standing_hero, tilted
from tasksorter.views.crunch.spoken import day_said, hours_said
from tasksorter.views.crunch.wording import halves_text

_ACROSS = 3
_A_PAGE = 9


class AfternoonView(Paged, DeskView):
    tune = "crunch"

    def middle(self) -> Part:
        look, desk = self.look, self.game.desk
        self.first_focus = "early/0" if desk.calendar else "earn"
        cards = [self._card(*each) for each in self.paginate([*enumerate(desk.calendar)], _A_PAGE)]
        advice = tr("Pick a task to do early. It takes half the time, and it scores.")
        if any(card.crisis for card in desk.calendar):
            advice = tr(
                "Early work takes half the time. A pink crisis takes all of it, and never scores."
            )
        elif not cards:
            advice = tr("Nothing is on the calendar.")
        pager = self.pager()
        pager = pager and on_paper(pager.sized(270), "tape", palette.WHITE, 14, 0)
        rows = [row(*cards[n : n + _ACROSS], gap=16) for n in range(0, len(cards), _ACROSS)]
        board = column(*rows, gap=16) if cards else picture("crunch/hammock", 0, largest=2.4)
        choices = column(
            row(self._rest(), self._earn(), gap=14),
            row(self._forecast(), self.onward(tr("END DAY")), gap=10).sized(height=104),
            gap=10,
        )
        return column(
            day_heading(look, "crunch/afternoon", tr("Afternoon"), advice, 136, control=pager),
            board.sized(height=0).growing(),
            row(standing_hero(self, 214), choices, gap=8),
            gap=16,
        )

    def _card(self, index: int, card: TaskCard) -> Part:
        """A face shows who could take it on its day, if the crew stays as it is."""
        helper = self.game.desk.notes.helper_for(card)
        face = tilted(small_card(self.look, card, card.early_halves, helper), index).sized(
            width=320
        )
        facts = [
            tr("Due {day}", day=day_said(card.due, self.game.day)),
            hours_said(card.early_halves),
            tr("A crisis") if card.crisis else "",
            tr("{name} could take it", name=tr_content(helper.teammate.name)) if helper else "",
        ]
        work, name = partial(self._work, index), tr_content(card.text)
        return tile(
            f"early/{index}", face, work, sound=None, swells=False, name=name, said=joined(facts)
        )

    def _work(self, index: int) -> None:
        def work() -> None:
            is_done = self.try_move(moves.numbered(moves.EARLY, index), "pencil")
            if is_done and not desk.notes.matters(card):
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
            on_paper(face, "chip", tint, 16, 8).sized(height=100),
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
        rest = partial(self.try_move, moves.REST, "heart-gained", why_not)
        return self._option("rest", "crunch/hammock", words, rest, desk.can_rest)

    def _earn(self) -> Part:
        desk = self.game.desk
        words = tr("Work for 1 h: earn {money} pocket money", money=desk.stats[Stat.WAGE])
        earn = partial(self.try_move, moves.EARN, "till", tr("Too few hours are left."))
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
            return self._bubble(words, palette.DARK_RED)
        more = desk.day.stretch(desk.day.points)[1] - desk.day.points
        words = tr("The target is met.")
        if more > 0 and desk.day.points >= desk.day.target:
            words = tr("The target is met. {points} more wins a bonus.", points=more)
        return self._bubble(words, palette.DARK_GREEN)

    def _bubble(self, words: str, ink: Colour) -> Part:
        said = text(words, self.look.hand(30, ink), Align.CENTRE, lines=3)
        return on_paper(said, "bubble", palette.WHITE, 20, 10)
