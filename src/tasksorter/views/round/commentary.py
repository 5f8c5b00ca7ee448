"""Puts a round into words: its terms, each verdict and twist, and how it stands."""

from collections.abc import Iterator, Sequence

from tasksorter.app.sorting_run import SortingRun
from tasksorter.engine.input.events import PICKS
from tasksorter.language import tr, tr_content, tr_n
from tasksorter.rules import scoring
from tasksorter.rules.boss_fight import BossFight
from tasksorter.rules.bosses import PlayerHurt, TrickPlayed
from tasksorter.rules.cards import Special
from tasksorter.rules.events import (
    Afflicted,
    Cracked,
    Ended,
    Event,
    HandedOver,
    Judged,
    LetterRaised,
    RushBegan,
    Swapped,
    Verdict,
)
from tasksorter.rules.my_list import TRAY_NAMES
from tasksorter.rules.packs import Teammate
from tasksorter.ui.context import Context
from tasksorter.ui.key_names import key_for
from tasksorter.ui.reading import sentences, unshouted
from tasksorter.ui.table.card_reader import CardReader, tray_keys


def verdict_text(judged: Judged) -> str:
    tray = tr(TRAY_NAMES[judged.hand.right_tray])
    if judged.right:
        return tr("Right.")
    if judged.verdict is Verdict.COVERED:
        return tr("Your shield saved you. It was {tray}.", tray=tray)
    if judged.verdict is Verdict.BURNT:
        return tr("It burnt. It was {tray}.", tray=tray)
    if judged.verdict is Verdict.BLOWN:
        return tr("It blew away. It was {tray}.", tray=tray)
    return tr("Wrong. It was {tray}.", tray=tray)


class Commentary:
    """A presenter. It is short, since the next card waits for it; `status` has the figures."""

    def __init__(self, context: Context, run: SortingRun, reader: CardReader) -> None:
        self.teammates: Sequence[Teammate] = ()
        self._feedback, self._input = context.feedback, context.input
        self._run, self._reader = run, reader
        self._trays = run.round.trays

    def show(self, event: Event) -> None:
        if self._feedback.speech.everything:
            self._feedback.say(sentences(self.words_for(event)))
        self._trays = event.trays if isinstance(event, Swapped) else self._trays

    def words_for(self, event: Event) -> Iterator[str]:
        match event:
            case Judged():
                yield verdict_text(event)
            case Afflicted(hand=hand):
                yield self._reader.twist(hand)
            case Cracked(hand=hand) if hand.special is Special.GLUED and not hand.cracks_left:
                yield tr("Free.")
            case Swapped(trays=trays):
                yield tr("The trays have swapped.")
                moved = {at: box for at, box in trays.items() if self._trays.get(at) is not box}
                yield from tray_keys(self._input, moved)
            case LetterRaised():
                yield tr("Who gets it?")
                yield from self._seats()
            case HandedOver(seat=seat, points=points) if seat < len(self.teammates):
                name = tr_content(self.teammates[seat].name)
                yield (
                    tr("{name} takes it.", name=name)
                    if points
                    else tr("That is not {name}'s work.", name=name)
                )
            case _:
                yield from self._words_for_whole_round(event)

    def _words_for_whole_round(self, event: Event) -> Iterator[str]:
        game, spec = self._run.game, self._run.round.spec
        match event:
            case RushBegan() if event.at_ms:
                yield tr("Final rush!")
            case TrickPlayed() if isinstance(game, BossFight):
                yield tr_content(game.boss.trick_name)
            case PlayerHurt(by_boss=True) if isinstance(game, BossFight):
                yield tr("You are hit. {health} health left.", health=game.health)
            case Ended() if event.at_ms == spec.clock_ms:
                yield tr("Time's up!")
            case Ended() if isinstance(game, BossFight):
                yield tr("Knockout!")
                if game.health or game.boss_health:  # a duel can fell both
                    yield tr("You won") if game.health else tr("You lost")
            case Ended():
                yield unshouted(tr("ALL SORTED!"))

    def status(self) -> Iterator[str]:
        """The most pressing first, since the clock runs while this is read."""
        game, round_ = self._run.game, self._run.round
        if (clock_ms := round_.spec.clock_ms) is not None:
            seconds = -((round_.now_ms - clock_ms) // 1000)
            yield tr_n("{count} second left", "{count} seconds left", seconds)
        elif limit := round_.spec.card_limit:
            yield tr_n("{count} card left", "{count} cards left", limit - len(round_.judged))
        if isinstance(game, BossFight):
            yield tr("Your health: {health}", health=game.health)
            yield tr("{boss}: {health}", boss=tr_content(game.boss.name), health=game.boss_health)
        if owed := round_.owed:
            yield tr_n("Sort at least {count} more card", "Sort at least {count} more cards", owed)
        if round_.score and not isinstance(game, BossFight):
            times = scoring.multiplier(round_.streak, round_.tuning)
            yield tr(
                "Score {score}. Streak {streak}, times {times}.",
                score=round_.score,
                streak=round_.streak,
                times=times,
            )
        yield from tray_keys(self._input, round_.trays)
        yield from self._seats()

    def _seats(self) -> Iterator[str]:
        for teammate, pick in zip(self.teammates, PICKS, strict=False):
            name, work = tr_content(teammate.name), tr_content(teammate.skill)
            yield tr("{name}, {work}: {key}", name=name, work=work, key=key_for(self._input, pick))
