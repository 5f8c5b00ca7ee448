"""The daily's sheet: the streak, each day's bonus, and Play."""

from tasksorter.engine.typesetting import Align
from tasksorter.language import date_text, message, number, tr
from tasksorter.rules import tuning
from tasksorter.rules.bests import daily_bonus
from tasksorter.rules.modes import DailyMode
from tasksorter.rules.profile import DailyRecord
from tasksorter.ui import palette, routes
from tasksorter.ui.layout import (
    Part,
    column,
    disc,
    icon_text,
    on_paper,
    picture,
    row,
    space,
    spoken,
    text,
    ticket,
)
from tasksorter.ui.sheet import Sheet
from tasksorter.views.sheets import trophies


class DailySheet(Sheet):
    title = message("The Daily")
    colour = palette.DARK_BROWN
    width = 1160

    def body(self) -> Part:
        look, today, profile = self.look, self.core.today(), self.core.profile
        streak, done = profile.daily_streak(today), profile.daily_passed(today)
        figures = row(
            icon_text(look, "icons/flame", tr("Streak {count}", count=streak), 36),
            done and self._best(profile.dailies[today]),
        )
        date = text(date_text(today, "MMMMEEEEd"), look.hand(64), lines=1)
        days = self.core.catalogue.tuning.daily_top_streak
        today_is = min(streak + (not done), days)
        week = (
            self._day(day, passed=day < today_is + done, is_today=day == today_is)
            for day in range(1, days + 1)
        )
        caption, stub = tr("AGAIN") if done else tr("PLAY"), tr("DAILY")
        play = ticket(look, "play", caption, self._play, stub=stub, colour="orange", height=170)
        board = disc("leaderboard", tr("Leaderboard"), trophies.ICON, self._open_board, size=1.15)
        return column(
            row(picture("home/peek-daily", 160, 160, largest=1), column(date, figures), gap=50),
            row(*week, gap=6),
            row(space(width=board.width), play, board, gap=70),
            gap=40,
        )

    def _best(self, record: DailyRecord) -> Part:
        icon = "icons/trophy" if record.pace == tuning.FULL_PACE else "icons/snail"
        return icon_text(self.look, icon, tr("Best {score}", score=record.score), 36)

    def _day(self, day: int, *, passed: bool, is_today: bool) -> Part:
        name = tr("TODAY") if is_today else tr("DAY {number}", number=day)
        bonus = daily_bonus(day, self.core.catalogue.tuning)
        inside = column(
            text(name, self.look.label(24), Align.CENTRE, lines=2),
            picture("icons/tick" if passed else "icons/coin", 70, largest=1),
            text(number(bonus), self.look.heading(34), Align.CENTRE, lines=1),
            gap=12,
        )
        chip = on_paper(inside, "chip", palette.YELLOW if is_today else palette.PAPER, 13, 22)
        said = (
            tr("Today's is passed.") if passed else tr("Today's bonus: {coins} coins", coins=bonus)
        )
        return spoken(chip, said if is_today else "")

    def _open_board(self) -> None:
        trophies.open_boards(self.context, [DailyMode(self.core.today())])

    def _play(self) -> None:
        self.nav.go(routes.Play(DailyMode(self.core.today())))
