"""Which player a pupil gets, the first time that they sign in on a computer."""

from tasksorter.app.classroom.pin_check import seats_of
from tasksorter.app.core import Core
from tasksorter.protocol.player_card import player_key
from tasksorter.rules.profile import TUTORIAL
from tasksorter.storage.classes import Seat
from tasksorter.storage.players import LocalPlayer


def unused_player(core: Core) -> LocalPlayer | None:
    """The computer's only player, if nobody has played as them. The pupil can simply have it."""
    profile, players = core.profile, core.players.all()
    judged = core.player.history.learner.attempts
    played = TUTORIAL in profile.seen, profile.levels, profile.coins, profile.relay.records, judged
    record = core.classroom.files.record
    holds = core.my_list.value.tasks, record.seats, record.given_up, core.online.session
    return None if players[1:] or any((*played, *holds)) else players[0]


def likely_player(core: Core, seat: Seat) -> LocalPlayer | None:
    """One to ask the pupil about: their namesake, or else whoever is playing.

    It is never another pupil's, nor one whose PIN has not been typed.
    """

    def may_be(player: LocalPlayer) -> bool:
        is_open = player.folder == core.folder and not core.classroom.is_locked
        return all(
            (is_open or not held.has_pin)
            and (held.has_left or held.class_id != seat.class_id)
            and (not held.name or _first_name(held.name) == _first_name(seat.name))
            for held in seats_of(player)
        )

    players = core.players.named(seat.name), core.players.at(core.folder)
    return next((each for each in players if each and may_be(each)), None)


def _first_name(name: str) -> str:
    return player_key(name).partition(" ")[0]
