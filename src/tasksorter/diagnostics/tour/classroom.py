"""The tour's stops as a pupil, with a scripted class."""

from collections.abc import Iterator
from datetime import timedelta
from functools import partial

from tasksorter.client.transport import RefusalError
from tasksorter.diagnostics.tour.career import veteran
from tasksorter.diagnostics.tour.driver import Driver
from tasksorter.diagnostics.tour.players import NAMES
from tasksorter.diagnostics.tour.rounds import sort_one
from tasksorter.diagnostics.tour.stop import Stop
from tasksorter.engine.input.events import Action
from tasksorter.protocol import classroom as wire
from tasksorter.protocol.classroom import LivePhase, WorkKind
from tasksorter.protocol.classroom_codes import new_home_code
from tasksorter.protocol.classroom_work import Content, sealed
from tasksorter.rules.cards import Box
from tasksorter.rules.facts import GUIDE_OFFER, Seen
from tasksorter.rules.packs import MAIN_PACK, Terms
from tasksorter.ui import routes
from tasksorter.views.round.view import RoundView

CODE, PIN = "localhost#7KQ2-M9XD", "204816"
_CLASS, _ROUND, _CLASS_NAME, _OWN_TITLE = "c" * 32, "d" * 32, "Year 8 Maple", "Fire drill cards"
_NAMES = (*NAMES, "Lars", "Nia", "Omar", "Priya")
_PUPILS = tuple(wire.Classmate(id=f"{n:032x}", name=name) for n, name in enumerate(_NAMES))
_FIRST_WORK = f"work/{0:032x}"


def stops() -> Iterator[Stop]:
    pupil, page = f"pupil/{_PUPILS[0].id}", routes.Classroom()
    yield Stop("class-join", routes.Roll())
    yield Stop("class-join-refused", routes.Roll(), "code", lambda d: d.type("7KQ2"), "done")
    yield Stop("class-roll", _joined, routes.Roll())
    yield Stop("class-roll-offline", _joined, _unplug, routes.Roll())
    yield Stop("class-pin", _joined, routes.Roll(), pupil, lambda d: d.type(PIN[:3]), 0.3)
    yield Stop("class-whose-player", veteran, _joined, routes.Roll(), pupil, _type_pin, 0.7)
    yield Stop("home-pupil", veteran, _signed_in, routes.Home())
    yield Stop("home-new-pupil", _signed_in, routes.Home())
    yield Stop("class-page", _signed_in, page)
    yield Stop("class-page-new-pin", _pin_reset, page)
    yield Stop("class-page-closed", _pin_reset, _close_class, page)
    yield Stop("class-page-live", partial(_live, LivePhase.WAITING), page, "no")
    yield Stop("class-leave", _signed_in, page, "leave")
    yield Stop("class-work", _signed_in, page, _FIRST_WORK)
    yield Stop("class-round", _signed_in, page, _FIRST_WORK, "play", 3)
    yield Stop("class-work-to-hand-in", _played_offline, page, _FIRST_WORK)
    yield Stop("class-work-results", partial(_played_offline, right=False), 8)
    yield Stop("class-account", _signed_in, routes.Home(), "settings", "tab/account")
    yield Stop("live-offer", partial(_live, LivePhase.WAITING), routes.Home())
    table = routes.LiveRound(_CLASS)
    yield Stop("live-waiting", partial(_live, LivePhase.WAITING), table)
    yield Stop("live-card", partial(_live, LivePhase.SORTING), table)
    yield Stop("live-sorted", partial(_live, LivePhase.SORTING), table, Action.TOP_RIGHT, 1.5)
    yield Stop(
        "live-cut-off", partial(_live, LivePhase.SORTING), table, _unplug, Action.TOP_LEFT, 2
    )
    yield Stop("live-piles", partial(_live, LivePhase.PILES), table, 2.2)
    yield Stop("live-reason", partial(_live, LivePhase.REASON), table)
    yield Stop("live-ended", partial(_live, LivePhase.ENDED), table)


def _work(driver: Driver) -> list[wire.Work]:
    pack, today = driver.core.catalogue.main_pack, driver.core.today()
    cards = Content(pack=MAIN_PACK, terms=Terms(cards=4, pass_percent=50), cards=pack.cards[:24])
    relay = Content(job=driver.core.catalogue.relay_jobs[1][0])
    assert relay.job
    kinds = (
        (WorkKind.CARDS, pack.levels[1].title, cards, 1),
        (WorkKind.TRAINING, "Training", cards, -2),
        (WorkKind.RELAY, relay.job.title, relay, 9),
        (WorkKind.CARDS, _OWN_TITLE, cards, -6),
    )
    return [
        wire.Work(
            id=f"{number:032x}",
            kind=kind,
            title=title,
            built_in=title != _OWN_TITLE,
            due=today + timedelta(days),
            set_at=number,
            class_id=_CLASS,
            class_name=_CLASS_NAME,
            rules=driver.core.catalogue.version,
            sealed=sealed(content),
        )
        for number, (kind, title, content, days) in enumerate(kinds)
    ]


def _joined(driver: Driver) -> wire.PupilHome:
    work, mark = _work(driver), wire.Mark(right=11, out_of=12)
    standings = [wire.Standing(work=each) for each in work[:-1]]
    home = wire.PupilHome(
        class_id=_CLASS,
        class_name=_CLASS_NAME,
        pupil=_PUPILS[0].id,
        name=_PUPILS[0].name,
        home_code=new_home_code("01"),
        help=wire.Help(),
        work=(*standings, wire.Standing(work=work[-1], next_try=2, first=mark, best=mark)),
    )
    driver.users_text |= {*_NAMES, _CLASS_NAME, _OWN_TITLE}
    driver.script.answers |= {
        "POST /v1/class/roster": wire.Roster(id=_CLASS, name=_CLASS_NAME, pupils=_PUPILS),
        "POST /v1/class/sessions": wire.PupilSignedIn(token="t" * 20, home=home),
        "GET /v1/class": home,
        **{f"GET /v1/class/work/{each.id}": each for each in work},
    }
    classroom = driver.core.classroom
    classroom.ask(classroom.computer.join(CODE)).result(0)
    return home


def _type_pin(driver: Driver) -> None:
    driver.type(PIN)
    driver.core.classroom.catch_up(20)


def _signed_in(driver: Driver) -> wire.PupilHome:
    home, classroom = _joined(driver), driver.core.classroom
    admission = classroom.ask(classroom.pins.check(_CLASS, home.pupil, PIN))
    classroom.catch_up(20)
    classroom.admit(admission.result(0).seat)
    classroom.catch_up(20)
    driver.core.commit(Seen(GUIDE_OFFER))
    return home


def _pin_reset(driver: Driver) -> None:
    _signed_in(driver)
    driver.script.answers["GET /v1/class"] = RefusalError("", "signed-out")


def _unplug(driver: Driver) -> None:
    driver.script.answers.clear()


def _close_class(driver: Driver) -> None:
    driver.script.answers["POST /v1/class/roster"] = RefusalError("", "not-found")


def _played_offline(driver: Driver, *, right: bool = True) -> None:
    work = _signed_in(driver).work[0].work
    _unplug(driver)
    driver.show(routes.PlayWork(work.id))
    view = driver.nav.view
    assert isinstance(view, RoundView)
    while not view.run.round.finished:
        sort_one(driver, view.run.round, right=right)
    driver.frame()


def _live(phase: LivePhase, driver: Driver) -> None:
    home, answers = _signed_in(driver), driver.script.answers
    card = next(c for c in driver.core.catalogue.main_pack.cards if c.trap and c.box is Box.NOW)
    shown = wire.LiveCard(**vars(card), pack=MAIN_PACK)
    has_card = phase not in (LivePhase.WAITING, LivePhase.ENDED)
    is_closed = phase in (LivePhase.PILES, LivePhase.REASON)
    round_ = wire.LiveRound(
        id=_ROUND,
        title=_OWN_TITLE,
        built_in=True,
        step=list(LivePhase).index(phase),
        phase=phase,
        number=3,
        cards=10,
        card=shown if has_card else None,
        piles=dict(zip(Box, (17, 9, 0, 2), strict=True)) if is_closed else None,
    )
    chosen, mark = Box.LATER if is_closed else None, wire.Mark(right=7, out_of=10)
    answers["GET /v1/class"] = home.model_copy(update={"live": _ROUND})
    answers["GET /v1/class/live"] = wire.Live(round=round_, chosen=chosen, mark=mark)
    answers["POST /v1/class/live/answers"] = wire.Live(round=round_, chosen=Box.LATER)
    driver.core.classroom.catch_up(20)
