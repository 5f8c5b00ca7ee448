"""A class on a test's server, and pupils who play its work as the game does."""

import secrets
from datetime import date

from support.servers import Caller
from tasksorter.diagnostics.bots import corner_for
from tasksorter.protocol.classroom import Try, Work, WorkKind
from tasksorter.protocol.classroom_codes import Invitation
from tasksorter.protocol.classroom_work import (
    seed_for,
    with_moves,
    work_mode,
    work_relay,
    work_training,
)
from tasksorter.rules.cards import CRACK, Box, Card, Trap
from tasksorter.rules.modes import start_game
from tasksorter.rules.packs import Pack
from tasksorter.rules.relay.game import Phase, Relay
from tasksorter.rules.relay.moves import Activate, Proceed, Put, Reset
from tasksorter.rules.relay.parts import working_order
from tasksorter.server.classes import material

HER_PACK = Pack(
    "hers",
    "Her pack",
    (),
    (
        Card("leak", "Mop the leak", Box.NOW, "It spreads.", trap=Trap.QUIET_DEADLINE),
        Card("essay", "Plan the essay", Box.LATER, "It is due in May."),
        Card("bins", "Empty Joe's bins", Box.GIVE, "They are his.", trap=Trap.NOT_YOURS),
        Card("quiz", "Take the prize quiz", Box.DROP, "It is an advert.", trap=Trap.BAIT),
    ),
)


def new_class(server, *names):
    """The class, and then a signed-in `Caller` for each name, whose `pupil` is their row."""
    classes = server.services.classes
    made = classes.create("Year 8")
    return made, *(signed_in(server, made, p) for p in classes.add_pupils(made.id, names).pupils)


def credentials(school_class, pupil, /, **changes):
    return {"key": school_class.key, "pupil": pupil.id, "pin": pupil.pin} | changes


def signed_in(server, school_class, pupil, **changes):
    given = credentials(school_class, pupil, **changes)
    caller = Caller(server, Caller(server).ok("POST", "/class/sessions", given)["token"])
    caller.pupil = pupil
    return caller


def played(work, home_code, number=1, *, wrong=(), stop_after=None, every_ms=900, **changes):
    """A try that misses the `wrong` ids or indexes. In Relay, any reverses its first order."""
    seed = seed_for(work, home_code, number)
    fields = {"id": secrets.token_hex(16), "moves": (), "until_ms": 0, "played_at": 0} | changes
    begun = Try(number=number, seed=seed, **fields)
    if work.kind is WorkKind.RELAY:
        game = Relay(work_relay(work, seed), begun.pace)
        moves = _built(game, wrong, stop_after)
    else:
        is_training = work.kind is WorkKind.TRAINING
        game = (
            work_training(work, seed, date(2027, 3, 1))
            if is_training
            else start_game(*work_mode(work, seed))
        )
        moves = _sorted(game, wrong, stop_after, every_ms)
    return with_moves(begun, game, moves, begun.played_at or work.set_at)


def fetched(caller, work):
    return Work.model_validate(caller.ok("GET", f"/class/work/{work.id}"))


def hand_in(caller, work, given=None, **how):
    given = given or played(fetched(caller, work), caller.pupil.home_code, **how)
    return caller.ok("POST", f"/class/work/{work.id}/tries", given.model_dump(mode="json"))


def _sorted(round_, wrong, stop_after, every_ms):
    moves = []
    while not round_.finished and len(round_.judged) != stop_after:
        round_.advance(round_.now_ms + every_ms)
        if (hand := round_.hand) and not round_.finished:
            misses = hand.card.id in wrong or hand.index in wrong
            corner = corner_for(hand, right=not misses)
            moves.append((round_.now_ms, CRACK if hand.cracks_left else corner))
            round_.apply(*moves[-1])
    return moves


def _built(relay, wrong, stop_after):
    moves = []

    def make(move):
        moves.append((relay.now_ms + 5000, move))
        relay.apply(*moves[-1])

    make(Proceed())
    right = [step.id for step in working_order(relay.job)]
    for order in [*([right[::-1]] if wrong else []), right][:stop_after]:
        make(Reset())
        while not relay.board.full:
            if relay.phase is Phase.NOTICE:
                make(Proceed())
                make(Reset())
            make(Put(order[len(relay.board.order)]))
        make(Activate())
    return moves


class Teacher:
    """Has a class of Ann and Bob, and acts on the server directly, without its page."""

    def __init__(self, server, name="Year 8", ann="Ann"):
        self.services, self.classes = server.services, server.services.classes
        made = self.classes.create(name)
        self.id, self.code = made.id, str(Invitation(server.address, made.key))
        self.ann, self.bob = self.classes.add_pupils(self.id, [ann, "Bob"]).pupils
        self.work = None  # the first that she set

    def set(self, what=None, due=None):
        what = what or material.from_pack(HER_PACK, timed=False)
        work = self.services.work.set(self.id, what, due)
        self.work = self.work or work
        return work

    def result(self, work=None):
        """Ann's."""
        rows = self.services.reports.of_work(self.id, (work or self.work).id).rows
        return next(row.result for row in rows if row.pupil.id == self.ann.id)

    def go_live(self):
        return self.services.live.open(self.id, material.for_live(HER_PACK)).round

    def step(self, back=False):
        live = self.services.live
        return live.step(self.id, live.room(self.id).round.step, back=back).round
