"""The afternoon: spend the hours that are left."""

from functools import partial

from tasksorter.engine.geometry import Colour
from tasksorter.engine.input.events import Input
from tasksorter.engine.typesetting import Align
from tasksorter.language import tr, tr_content, tr_n
from tasksorter.rules.crunch import moves
from tasksorter.rules.crunch.afternoons import points_short
from tasksorter.rules.crunch.content import Stat
from tasksorter.rules.crunch.notes import Helper, TaskCard
from tasksorter.ui import palette
from tasksorter.ui.dialog import Dialog
from tasksorter.ui.layout import (
    Part,
    column,
    decorated,
    grid,
    on_paper,
    padded,
    picture,
    row,
    space,
    text,
    tile,
)
from tasksorter.ui.paged import Paged
from tasksorter.ui.press_guard import AskedGuard, Press
from tasksorter.ui.reading import joined
from tasksorter.ui.widgets.widget import Command
from tasksorter.views.crunch.card import small_card
from tasksorter.views.crunch.desk_view import DeskView
from tasksorter.views.crunch.parts import day_heading, pin, standing_hero, tilted
from tasksorter.views.crunch.spoken import day_said, hours_said
from tasksorter.views.crunch.wording import halves_text

_A_PAGE = 9


class AfternoonView(Paged, DeskView):
    tune = "crunch"
    _guard: AskedGuard | None = None

    def handle(self, event: Input) -> bool:
        """A run of presses that empties the calendar does not go on to rest or earn."""
        desk, now = self.game.desk, self.core.seconds()
        if self._guard and self._guard.stops(event, now):
            return True
        had_tasks, is_used = bool(desk.calendar), super().handle(event)
        if had_tasks and not desk.calendar:
            self._guard = AskedGuard(Press(event, now))
        return is_used

    def middle(self) -> Part:
        """With nothing on the calendar, resting and earning take its place."""
        desk = self.game.desk
        self.first_focus = "early/0" if desk.calendar else "earn" if desk.can_earn else "proceed"
        cards = [self._card(*each) for each in self.paginate([*enumerate(desk.calendar)], _A_PAGE)]
        pager = self.pager()
        pager = pager and on_paper(pager.sized(270), "tape", palette.WHITE, 14, 0)
        options = row(self._rest(), self._earn(), gap=14 if cards else 60)
        board = padded(column(options), 70)
        if cards:
            board = grid(cards + [space()] * (_A_PAGE - len(cards)), narrowest=300, gap=16)
        ending = row(self._forecast(), self.onward(tr("END DAY")), gap=10).sized(height=104)
        title, advice = tr("Afternoon"), self._advice()
        return column(
            day_heading(self.look, "crunch/afternoon", title, advice, 136, control=pager),
            board.sized(height=0).growing(),
            row(standing_hero(self, 214), column(bool(cards) and options, ending, gap=10), gap=8),
            gap=16,
        )

    def _advice(self) -> str:
        desk = self.game.desk
        if not desk.calendar:
            if desk.can_earn or desk.can_rest:
                return tr("Nothing is on the calendar. Choose how to spend your spare hours.")
            return tr("Nothing is on the calendar.")
        if any(card.crisis for card in desk.calendar):
            return tr(
                "Early work takes half the time. A pink crisis takes all of it, and never scores."
            )
        if any(map(self._helper, desk.calendar)):
            return tr("Early work takes half the time. Faces show who could take a task.")
        return tr("Pick a task to do early. It takes half the time, and it scores.")

    def _helper(self, card: TaskCard) -> Helper | None:
        """Who could take it on its day, if the notes stay as they are."""
        notes = self.game.desk.notes
        return notes.helper_for(card) if notes.matters(card) else None

    def _card(self, index: int, card: TaskCard) -> Part:
        helper = self._helper(card)
        face = tilted(small_card(self.look, card, card.early_halves, helper), index)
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
        if self.game.desk.calendar:
            face = row(picture(icon, 84, 90), text(words, self.look.hand(30, ink), lines=3), gap=10)
            face = on_paper(face, "chip", tint, 16, 8).sized(height=100)
        else:
            caption = text(words, self.look.hand(38, ink), Align.CENTRE).sized(height=150)
            face = column(picture(icon, 230, largest=2), caption, gap=8)
            face = decorated(on_paper(face, "index", tint, 30, 30), pin)
        return tile(key, face, on_press, sound=None, said="" if possible else tr("unavailable"))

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
        if desk.calendar and more > 0 and desk.day.points >= desk.day.target:
            words = tr("The target is met. {points} more wins a bonus.", points=more)
        return self._bubble(words, palette.DARK_GREEN)

    def _bubble(self, words: str, ink: Colour) -> Part:
        said = text(words, self.look.hand(30, ink), Align.CENTRE, lines=3)
        return on_paper(said, "bubble", palette.WHITE, 20, 10)
