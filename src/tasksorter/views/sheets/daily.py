"""Today's challenge: the streak so far, the bonus on offer, and the way in."""

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.pictures import Picture
from tasksorter.rules import tuning
from tasksorter.rules.bests import daily_bonus
from tasksorter.rules.modes import DailyMode
from tasksorter.ui import palette, routes
from tasksorter.ui.props.papers import fitted, paper, with_icon
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.widgets.buttons import Disc, Ticket
from tasksorter.views.sheets import trophies


class DailySheet(Sheet):
    title = "The Daily"
    colour = palette.DARK_BROWN
    wide_size = (1160, 840)
    tall_size = (1020, 840)

    def fill(self, body: Rect) -> None:
        look, today, profile = self.look, self.core.today(), self.core.profile
        streak, done = profile.daily_streak(today), profile.daily_passed(today)
        self.add(fitted("home/peek-daily", Rect(body.left, body.top, 160, 160), shadow=0.6))
        heading = Rect(body.left + 190, body.top, body.width - 190, 80)
        self.add(
            Label(
                f"{today:%A} {today.day} {today:%B}",
                look.hand(64),
                heading.x,
                heading.y,
                width=heading.width,
            )
        )
        best = f"{profile.dailies[today].score:,}" if done else "-"
        figures = Rect(heading.left + 40, heading.bottom + 16, heading.width - 40, 60).grid(
            2, 1, 20
        )
        self.add(with_icon(look, "icons/flame", f"Streak {streak}", figures[0], 36))
        slow = done and profile.dailies[today].pace != tuning.FULL_PACE
        emblem = "icons/snail" if slow else "icons/trophy"
        self.add(with_icon(look, emblem, f"Best {best}", figures[1], 36))
        week = Rect(body.left, body.top + 200, body.width, 210).grid(tuning.DAILY_TOP_STREAK, 1, 6)
        today_is = min(streak + (not done), tuning.DAILY_TOP_STREAK)
        for day, cell in enumerate(week, 1):
            self._add_day(
                day,
                cell,
                passed=day < today_is or (done and day == today_is),
                is_today=day == today_is,
            )
        area = Rect.around(body.x, body.bottom - 90, 520, 170)
        self.add(
            Ticket(
                look,
                "AGAIN" if done else "PLAY",
                "AGAIN" if done else "PLAY",
                area,
                self._play,
                stub="DAILY",
                colour="orange",
            )
        )
        self.add(
            Disc(
                trophies.KEY,
                trophies.KEY,
                trophies.ICON,
                body.right - 90,
                area.y,
                self._open_board,
                size=1.15,
            )
        )

    def _add_day(self, day: int, cell: Rect, *, passed: bool, is_today: bool) -> None:
        self.add(
            paper("chip", cell, tint=palette.YELLOW if is_today else palette.PAPER, shadow=0.4)
        )
        self.add(
            Label(
                "TODAY" if is_today else f"DAY {day}",
                self.look.label(24),
                cell.x,
                cell.top + 36,
                width=cell.width - 26,
            )
        )
        self.add(Picture("icons/tick" if passed else "icons/coin", cell.x, cell.y - 2))
        self.add(
            Label(
                str(daily_bonus(day)),
                self.look.heading(34),
                cell.x,
                cell.bottom - 42,
                width=cell.width - 30,
            )
        )

    def _open_board(self) -> None:
        trophies.open_boards(self.context, [DailyMode(self.core.today())])

    def _play(self) -> None:
        self.nav.go(routes.Play(DailyMode(self.core.today())))
