"""A pupil's side of a live round, which the teacher steps through."""

from dataclasses import replace
from hashlib import sha256

from tasksorter.app.classroom.computer_classes import ComputerClasses
from tasksorter.app.classroom.pupil_files import PupilFiles
from tasksorter.app.online.environment import Environment
from tasksorter.app.online.flows import FlowRunner, result_of
from tasksorter.client.transport import refusal_code
from tasksorter.content.catalogue import load_catalogue
from tasksorter.errors import GameError
from tasksorter.language import UsersText
from tasksorter.protocol.classroom import Live, LiveAnswer, LivePhase, LiveRound
from tasksorter.protocol.history import HistoryRow
from tasksorter.rules.cards import Box, Card
from tasksorter.rules.history import Attempt

LIVE = "live"  # its name in the history
_NOTHING = Live()


def card_of(round_: LiveRound) -> Card | None:
    """The card on show. Its tray means nothing until the reason has come."""
    if (shown := round_.card) is None:
        return None
    text, why = shown.text, shown.why or ""
    if not round_.built_in:
        text, why = UsersText(text), UsersText(why)
    card_id = shown.id or f"card-{round_.number}"
    card = Card(card_id, text, shown.box or Box.NOW, why, place=shown.place, trap=shown.trap)
    pack = load_catalogue().packs.get(shown.pack or "")
    families = (each.family for each in pack.cards if each.id == shown.id) if pack else iter(())
    return replace(card, family=shown.family or next(families, None))


class LiveLesson:
    """Each look at the server gives the whole state, which is all that a latecomer needs.

    An answer is kept on disk, and sent until the server has taken or refused it.
    """

    def __init__(
        self, env: Environment, computer: ComputerClasses, files: PupilFiles, class_id: str
    ) -> None:
        self._env, self._computer, self._files, self._class_id = env, computer, files, class_id
        self._looking, self._sending = FlowRunner(), FlowRunner()
        self._look_at = self._send_at = env.seconds()
        self._given: tuple[LiveAnswer, int] | None = None  # with the milliseconds that it took
        self._shown_at = env.seconds()
        self.state = _NOTHING
        self.is_cut_off = False

    @property
    def chosen(self) -> Box | None:
        """The tray of the card on show, whether or not the server has it."""
        mine = self._unsent, self._given and self._given[0]
        return self.state.chosen or next((a.box for a in mine if a and self._is_on_show(a)), None)

    @property
    def is_taken(self) -> bool:
        return self.state.chosen is not None

    @property
    def _unsent(self) -> LiveAnswer | None:
        seat = self._files.seats.get(self._class_id)
        return seat.answer if seat else None

    def sort(self, box: Box) -> None:
        round_ = self.state.round
        if round_ and round_.phase is LivePhase.SORTING and not self.chosen:
            answer = LiveAnswer(round=round_.id, number=round_.number, box=box)
            self._given = answer, int((self._env.seconds() - self._shown_at) * 1000)
            self._send_at = self._env.seconds()
            self._files.change_seat(self._class_id, answer=answer)

    def update(self, *, watched: bool) -> None:
        """Only a pupil who is watching counts as here. An answer is sent either way."""
        now, answer, every = self._env.seconds(), self._unsent, self._env.timings.live_every
        if answer and now >= self._send_at and not self._sending.busy:
            self._send_at = now + every
            self._sending.start(self._ask(answer))
        if watched and now >= self._look_at and not self._looking.busy:
            self._look_at = now + every
            self._looking.start(self._ask(None))
        self._sending.update()
        self._looking.update()
        if not watched:  # or the next round would open on this one's last card
            self.state, self._look_at = _NOTHING, now

    def stop(self) -> None:
        self._sending.cancel()
        self._looking.cancel()

    async def _ask(self, answer: LiveAnswer | None) -> None:
        try:
            api = self._computer.api(self._class_id, self._files.seats[self._class_id].token)
            self._follow(await result_of(api.answer(answer) if answer else api.live()))
        except GameError as error:
            is_closed = refusal_code(error) in ("conflict", "not-found")
            if not (answer and is_closed):
                self.is_cut_off = True
                return
        self.is_cut_off = False
        if answer and answer == self._unsent:
            self._files.change_seat(self._class_id, answer=None)

    def _follow(self, news: Live) -> None:
        """Takes the server's state. Replies can arrive out of order, so an older one is ignored."""
        old, new = self.state.round, news.round
        reach = new and (new.step, bool(news.chosen))
        if old and new and reach and old.id == new.id and reach < (old.step, self.is_taken):
            return
        if not (old and new and (old.id, old.number) == (new.id, new.number)):
            self._shown_at = self._env.seconds()
        if new and new.phase is LivePhase.SORTING and not (news.chosen or self._unsent):
            self._given = None  # it came too late, and the teacher has opened the card again
        before, self.state = self.state, news
        if new and new.phase is LivePhase.REASON and news != before:
            self._remember(new)

    def _is_on_show(self, answer: LiveAnswer) -> bool:
        round_ = self.state.round
        return round_ is not None and (answer.round, answer.number) == (round_.id, round_.number)

    def _remember(self, round_: LiveRound) -> None:
        """The row's id follows from the card, so rejoining does not add it twice."""
        card, chosen = card_of(round_), self.chosen
        if card and chosen and round_.card:
            ms = self._given[1] if self._given and self._is_on_show(self._given[0]) else 0
            pack, today = round_.card.pack or f"work-{round_.id}", self._env.today()
            attempt = Attempt(
                pack, card.id, card.family, card.trap, card.box, chosen, ms, today, LIVE
            )
            row_id = sha256(f"{round_.id}/{round_.number}".encode()).hexdigest()[:16]
            self._env.player.history.add_once([HistoryRow.of(attempt, row_id)])
