"""A run looked back on: its figures and tools, what ended it, and what to try next time."""

from tasksorter.engine.typesetting import Align
from tasksorter.language import number, tr, tr_n
from tasksorter.rules.crunch.content import Stat
from tasksorter.rules.crunch.desk import Desk
from tasksorter.rules.crunch.game import Crunch
from tasksorter.rules.crunch.outcome import crunch_outcome
from tasksorter.ui import palette
from tasksorter.ui.layout import Part, column, picture, row, ruled, spoken, text
from tasksorter.ui.look import Look
from tasksorter.ui.reading import sentences
from tasksorter.views.crunch.wording import day_name

_CAREFUL_PERCENT = 85
_FEW_EARLY = 2  # tasks a day


def tool_row(desk: Desk, height: float) -> Part:
    held = [f"tools/{each.perk.id}" for each in desk.tools]
    empty = ["crunch/slot"] * (desk.stats[Stat.SLOTS] - len(held))
    return row(*(picture(name, height) for name in held + empty), gap=8)


def figures(look: Look, game: Crunch) -> Part:
    outcome = crunch_outcome(game)
    told = {
        tr("Days lasted"): number(outcome.days),
        tr("Sorted right"): f"{outcome.accuracy_percent}%",
        tr("Done early"): number(outcome.done_early),
        tr("Best day"): number(max((day.points for day in game.days), default=0)),
    }
    cells = (
        column(
            text(value, look.heading(46, palette.DARK_BLUE), Align.CENTRE, lines=1),
            text(name, look.hand(28), Align.CENTRE, lines=2).sized(height=56),
            gap=0,
        )
        for name, value in told.items()
    )
    said = sentences(f"{name}: {value}" for name, value in told.items())
    return column(ruled(spoken(row(*cells, gap=24), said)), ruled(tool_row(game.desk, 110)), gap=6)


def what_ended_it(game: Crunch) -> str:
    if game.desk.hearts:
        return tr("You gave up on {day}.", day=day_name(game.day))
    last, day = game.days[-1], day_name(game.day)
    if last.overtime > last.shortfall:
        return tr("Overtime on {day} took your last heart.", day=day)
    return tr("{day} ended {n} short of its target.", day=day, n=last.target - last.points)


def lesson(game: Crunch) -> str:
    """The first of these that was true of the run."""
    desk, outcome = game.desk, crunch_outcome(game)
    if outcome.counts.cards and not outcome.earns:
        return tr(
            "A run pays coins only if {percent}% of its cards are right. "
            "Check the three notes before you sort.",
            percent=game.tuning.earning_accuracy_percent,
        )
    if outcome.counts.wrong and outcome.accuracy_percent < _CAREFUL_PERCENT:
        return tr(
            "Missed cards: {n}. A miss ends your streak and often comes back as a crisis. "
            "Check the three notes before you sort.",
            n=outcome.counts.wrong,
        )
    if desk.hearts:  # it was given up, not lost
        return tr("Ask of each card: is it for a goal, is it due today, and can the crew take it?")
    overtime, returns = game.days[-1].overtime, desk.day.own_returns
    if overtime and returns:
        return tr_n(
            "{count} Do Later came back to you that day. Done early, it takes half the time.",
            "{count} Do Laters came back to you that day. Done early, they take half the time.",
            returns,
        )
    if game.done_early < _FEW_EARLY * len(game.days):
        return tr(
            "Tasks done early: only {n}. Spare afternoon hours spent on the calendar score well, "
            "and leave less for Friday.",
            n=game.done_early,
        )
    if overtime:
        return tr("Watch the hours. Stop working ahead before the day runs into overtime.")
    if len(desk.tools) < min(desk.stats[Stat.SLOTS], len(game.days) - 1):
        return tr("Your desk had empty slots. Targets rise every day, and tools keep you level.")
    return tr("Targets outgrew your tools. Buy ones of the same build, so that they add up.")
