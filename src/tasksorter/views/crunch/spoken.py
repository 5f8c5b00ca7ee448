"""The desk in words: a card, the notes, the ledger, and each verdict with its reason."""

from collections.abc import Iterator

from tasksorter.app.sorting_run import SortingRun
from tasksorter.engine.input.events import Action
from tasksorter.language import decimal, tr, tr_content, tr_n
from tasksorter.rules.cards import Box
from tasksorter.rules.crunch.content import WEEK, Stat
from tasksorter.rules.crunch.events import BossAttacked, Phase, PhaseBegan, SetAside
from tasksorter.rules.crunch.game import Crunch, crunch_in
from tasksorter.rules.crunch.notes import Helper, Note, TaskCard
from tasksorter.rules.events import Ended, Event, Judged
from tasksorter.ui.context import Context
from tasksorter.ui.key_names import key_for
from tasksorter.ui.reading import joined, sentences
from tasksorter.ui.table.card_reader import CardReader, tray_keys
from tasksorter.views.crunch.ledger import planned_for
from tasksorter.views.crunch.wording import KINDS, day_name, reason_for
from tasksorter.views.round.commentary import Commentary, verdict_text


def hours_said(halves: int) -> str:
    if halves % 2:
        return tr("{hours} hours", hours=decimal(halves / 2))
    return tr_n("{count} hour", "{count} hours", halves // 2)


def day_said(day: int, today: int) -> str:
    return tr("next {day}", day=day_name(day)) if day // WEEK > today // WEEK else day_name(day)


def task_said(card: TaskCard, today: int) -> str:
    """What decides its tray comes first."""
    return sentences(
        [
            tr_content(card.text),
            tr("Due {day}", day=day_said(card.due, today)),
            hours_said(2 * card.hours),
            tr("From: {sender}", sender=tr_content(card.sender)),
            tr("Stamped urgent") if card.loud else "",
            tr("A crisis") if card.crisis else "",
        ]
    )


def notes_said(game: Crunch) -> Iterator[str]:
    """Each note that is pinned up, and the crew one at a time. Goo hides a note here too."""
    notes, trays = game.desk.notes, game.trays.values()
    goals = [*(tr_content(goal.name) for goal in notes.goals), tr("Health and safety")]
    if Note.GOALS in notes.covered:
        yield tr("Your Goals are covered")
    else:
        yield tr("Goals: {goals}", goals=joined(goals))
    if Note.TODAY in notes.covered:
        yield tr("Today's note is covered")
    elif Box.LATER in trays:
        days = range(notes.today, notes.today + notes.days_stolen + 1)
        yield tr("Today: {days}", days=joined(day_said(day, notes.today) for day in days))
    if Note.CREW in notes.covered:
        yield tr("Your Crew is covered")
    elif Box.GIVE in trays:
        yield from [_helper_said(helper) for helper in notes.crew] or [tr("Nobody is in.")]


def ledger_said(game: Crunch) -> list[str]:
    """The day's score and hours, the hearts and the money."""
    desk, left = game.desk, game.desk.halves_left
    hours = tr("{hours} left today", hours=hours_said(left))
    return [
        tr("Score {score}, target {target}", score=desk.day.points, target=desk.day.target),
        hours if left >= 0 else tr("{hours} of overtime", hours=hours_said(-left)),
        tr_n("{count} heart", "{count} hearts", desk.hearts),
        tr("Pocket money: {money}", money=desk.money),
    ]


def calendar_said(game: Crunch) -> Iterator[str]:
    for day in range(game.day, game.day + WEEK):
        if hours := sum(card.hours for card in planned_for(game, day)):
            yield tr("Planned for {day}: {hours}", day=day_name(day), hours=hours_said(2 * hours))


def _helper_said(helper: Helper) -> str:
    names = {"name": tr_content(helper.teammate.name), "work": tr(KINDS[helper.kind])}
    if not helper.has_room:
        return tr("{name} ({work}) is full", **names)
    return tr("{name} ({work}) has room for {room}", room=helper.room - helper.tasks, **names)


class DeskCommentary(Commentary):
    """After each event it says the lines of the notes that have changed, before the next card."""

    def __init__(self, context: Context, run: SortingRun, reader: CardReader) -> None:
        super().__init__(context, run, reader)
        self._game = crunch_in(run.round)
        self._notes = list(notes_said(self._game))

    def words_for(self, event: Event) -> Iterator[str]:
        game = self._game
        match event:
            case PhaseBegan(phase=Phase.SORTING):
                yield from self._keys()
            case Judged(right=False):
                yield verdict_text(event)
                yield reason_for(game.desk.day.sorted[-1])
            case SetAside():
                yield tr("Held aside.")
            case BossAttacked():
                yield tr("{boss} attacks!", boss=tr_content(game.boss.name))
            case Ended():
                pass
            case _:
                yield from super().words_for(event)
        if game.phase is Phase.SORTING and not isinstance(event, Judged):
            before, self._notes = self._notes, list(notes_said(game))
            yield from (line for line in self._notes if line not in before)

    def status(self) -> Iterator[str]:
        game = self._game
        yield from notes_said(game)
        yield tr_n("{count} card left", "{count} cards left", game.cards_left)
        if game.desk.stats[Stat.PEEK] and (card := game.next_card):
            day = day_said(card.due, game.day)
            yield tr("Next: {task} · {day}", task=tr_content(card.text), day=day)
        yield from (*ledger_said(game), *calendar_said(game), *self._keys())

    def _keys(self) -> Iterator[str]:
        desk = self._game.desk
        yield from tray_keys(self._input, self._game.trays)
        if desk.day.asides < desk.stats[Stat.ASIDES]:
            yield tr("Hold aside: {key}", key=key_for(self._input, Action.FIRST))
