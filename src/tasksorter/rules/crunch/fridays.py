"""Each Friday's boss, who attacks the notes three times."""

from collections.abc import Sequence
from dataclasses import replace

from tasksorter.rules.bosses import Boss, Trick
from tasksorter.rules.cards import Box
from tasksorter.rules.crunch.content import WEEK, CrunchContent, Stat
from tasksorter.rules.crunch.desk import Desk
from tasksorter.rules.crunch.inbox import Inbox
from tasksorter.rules.crunch.mornings import Mornings
from tasksorter.rules.crunch.notes import Note, TaskCard
from tasksorter.rules.draws import Stream

PHASES = 3
_COVERED = ((Note.CREW,), (Note.GOALS,), tuple(Note))
_FLOOD = (Box.DROP, Box.DROP, Box.GIVE, Box.DROP, Box.NOW, Box.DROP)


def boss_of_week(week: int, seed: int, content: CrunchContent, bosses: Sequence[Boss]) -> Boss:
    chosen = Stream(seed, "crunch/bosses").pick(content.bosses[week % len(content.bosses)], week)
    return next(boss for boss in bosses if boss.id == chosen)


def is_friday(day: int) -> bool:
    return day % WEEK == WEEK - 1


def attack(
    trick: Trick, phase: int, desk: Desk, inbox: Inbox, mornings: Mornings
) -> list[TaskCard]:
    """Changes the notes or the calendar, and returns any cards that must now be sorted today."""
    notes = desk.notes
    if trick is Trick.GLUE:
        notes.covered = _COVERED[phase - 1]
    elif trick is Trick.SWAP:
        mornings.shuffle_crew()
    elif trick is Trick.FUSE:
        notes.days_stolen = phase
        return [card for card in desk.calendar if card.due == notes.today + phase]
    else:
        count = desk.stats[Stat.FLOOD_CARDS]
        trays = [_FLOOD[(phase * count + n) % len(_FLOOD)] for n in range(count)]
        flood = [replace(inbox.card_for(tray), due=notes.today, returned=True) for tray in trays]
        for card in flood:
            desk.schedule(card)
        return flood
    return []
