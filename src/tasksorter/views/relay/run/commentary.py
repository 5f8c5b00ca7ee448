"""Puts a Relay job into words: its brief, each move, and how the board stands."""

from collections.abc import Iterator

from tasksorter.engine.input.events import Device
from tasksorter.language import tr, tr_n
from tasksorter.rules.events import Event
from tasksorter.rules.relay.board import Shift
from tasksorter.rules.relay.events import Activated, Counted, Rejected, TilesMoved
from tasksorter.rules.relay.game import Relay
from tasksorter.rules.relay.jobs import Link
from tasksorter.ui.wording import clock_text, job_text, job_title, order_text


def briefing(game: Relay) -> list[str]:
    return [
        tr("Job {number} of {jobs}", number=game.index + 1, jobs=len(game.spec.jobs)),
        job_title(game.job),
        job_text(game.job.brief),
        tr_n("{count} step", "{count} steps", len(game.job.steps)),
    ]


def how_to_play(device: Device) -> str:
    if device is Device.CONTROLLER:
        return tr("A sends a tile to the first free slot, and X takes the last one back.")
    return tr("Enter sends a tile to the first free slot, and Backspace takes the last one back.")


def words_for(game: Relay, event: Event) -> Iterator[str]:
    match event:
        case Counted(number=0):
            yield tr("Go!")
        case TilesMoved(shifts=shifts):
            yield from (_shift(game, shift) for shift in shifts)
        case Rejected(reason=link):
            seconds = game.tuning.penalty_ms // 1000
            yield tr_n(
                "Wrong order: {count} second added", "Wrong order: {count} seconds added", seconds
            )
            yield from _broken(game, link)
        case Activated(index=index):
            yield tr("Job {number} activated!", number=index + 1)


def status(game: Relay) -> Iterator[str]:
    for index, step in enumerate(game.board.slots):
        if step:
            yield _shift(game, Shift(step, None, index))
    if bank := [_title(game, step) for step in game.board.bank if step]:
        yield tr("Still to place: {steps}", steps="; ".join(bank))
    if game.rejection:
        yield from _broken(game, game.rejection.reason)


def standing(game: Relay) -> list[str]:
    time, par = clock_text(game.stopwatch_ms // 1000), clock_text(game.spec.par_seconds)
    penalties = tr_n("{count} penalty", "{count} penalties", game.penalties)
    return [tr("Time {time}, par {par}", time=time, par=par), penalties]


def _title(game: Relay, step: str) -> str:
    return job_text(game.job.step(step).title)


def _shift(game: Relay, shift: Shift) -> str:
    if shift.target is None:
        return tr("Taken back: {step}", step=_title(game, shift.step))
    return tr("Slot {number}: {step}", number=shift.target + 1, step=_title(game, shift.step))


def _broken(game: Relay, link: Link) -> list[str]:
    before, after = _title(game, link.before), _title(game, link.after)
    order = order_text(before, after)
    return [order, job_text(link.why)]
