"""Hearts and pocket money, the day's hours, and the small calendar."""

from functools import partial

from tasksorter.engine.geometry import Rect
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Fill, Picture
from tasksorter.engine.typesetting import Align
from tasksorter.language import number, tr, tr_n
from tasksorter.rules.crunch.content import WEEK, Stat
from tasksorter.rules.crunch.desk import Desk
from tasksorter.rules.crunch.fridays import is_friday
from tasksorter.rules.crunch.game import Crunch
from tasksorter.rules.crunch.notes import TaskCard
from tasksorter.ui import palette
from tasksorter.ui.layout import Part, cell, column, on_paper, picture, row, space, text
from tasksorter.ui.look import Look
from tasksorter.ui.props.boss_figure import boss_sprite
from tasksorter.ui.props.gauge import Gauge
from tasksorter.ui.props.papers import fitted, paper
from tasksorter.views.crunch.wording import halves_text, hours_text, short_day

_SLIP_HEIGHT = 11
_HEAD = 62  # the height of the calendar's blue band


def purse(look: Look, desk: Desk) -> Part:
    hearts = [
        picture("icons/heart" if n < desk.hearts else "crunch/heart-empty", 50, 46)
        for n in range(desk.stats[Stat.HEARTS])
    ]
    money = text(number(desk.money), look.heading(36), lines=1).sized(width=56)
    line = row(*hearts, space(), picture("crunch/money", 48, 48), money, gap=2)
    return on_paper(line, "tape", palette.WHITE, 20, 6)


def hours(look: Look, desk: Desk) -> Part:
    left, hearts = desk.halves_left, desk.overtime_hearts()
    if left >= 0:
        words = tr("{hours} h left today", hours=halves_text(left))
    else:
        words = tr("{hours} h overtime", hours=halves_text(-left))
    if hearts:
        words = tr_n(
            "{hours} h over: {count} heart",
            "{hours} h over: {count} hearts",
            hearts,
            hours=halves_text(-left),
        )

    def bar(area: Rect) -> Gauge:
        gauge = Gauge(
            area.x, area.y, area.width, palette.RED if left < 0 else palette.TEAL, height=44
        )
        gauge.share = left / (desk.day.used + left or 1) if left >= 0 else 1.0
        return gauge

    style = look.hand(32, palette.DARK_RED if left < 0 else palette.INK)
    label = text(words, style, Align.CENTRE, lines=3).sized(height=36).growing()
    glass = picture("crunch/hourglass", 66, 44)
    face = row(glass, column(label, cell(bar, 44), gap=0).growing(), gap=8, fold_below=240)
    return on_paper(face, "kraft", palette.WHITE, 18, 10)


def planned_for(game: Crunch, day: int) -> list[TaskCard]:
    """An overdue task counts as today's."""
    return [card for card in game.desk.calendar if max(card.due, game.day) == day]


def small_calendar(look: Look, game: Crunch) -> Part:
    """Today and the four days after it, each with a slip for every task and its hours in all."""

    def leaf(area: Rect) -> Node:
        node = Node()
        node.add(paper("index", area))
        days = area.trimmed(left=10, top=_HEAD - 6, right=10, bottom=8).grid(WEEK, 1)
        node.add(Fill(days[0], palette.YELLOW, 0.3))
        for day in days[1:]:
            node.add(Fill(day._replace(width=2), palette.BLUE, 0.3))
        node.add(paper("chip", area._replace(height=_HEAD), tint=palette.BLUE, shadow=None))
        for day in days:
            node.add(Picture("list/ring", day.x, area.top + 4, size=0.8))
        row(*(_day(look, game, game.day + n) for n in range(WEEK)), gap=4).draw(
            area.trimmed(left=12, top=22, right=12, bottom=10), node
        )
        return node

    return cell(leaf, 0)


def _day(look: Look, game: Crunch, day: int) -> Part:
    planned = planned_for(game, day)
    has_boss = is_friday(day)
    ink = palette.YELLOW if has_boss else palette.WHITE

    def slips(area: Rect) -> Node:
        node = Node()
        if has_boss:  # who grows as the day comes nearer
            side = area.width * (1.25 - 0.13 * (day - game.day))
            node.add(fitted(boss_sprite(game.boss), Rect.around(area.x, area.top + 38, side, 72)))
        step = min(
            _SLIP_HEIGHT + 2, (area.height - (92 if has_boss else 20)) / max(1, len(planned))
        )
        for n, card in enumerate(planned):
            slip = Rect.around(0, 0, 150, 60)
            tint = palette.RED if card.crisis else palette.NOTE_YELLOW
            at = Node(area.x, area.bottom - 14 - n * step, angle=n * 7 % 11 - 5, size=0.36)
            node.add(at).add(paper("chip", slip, tint=tint, shadow=None))
        return node

    halves = 2 * sum(card.hours for card in planned)
    total = look.hand(26, palette.RED if halves > game.desk.stats[Stat.DAY] else palette.INK)
    line = partial(text, align=Align.CENTRE, lines=1)
    return column(
        line(short_day(day), look.heading(22, ink), may_clip=True).sized(height=30),
        space(8),
        cell(slips, 100).growing(),
        line(hours_text(halves) if planned else "", total).sized(height=32),
        gap=0,
    )
