"""The tour's stops in the account, the leaderboards and Online Boss."""

from collections.abc import Iterator
from dataclasses import replace

from pyglet.window import key

from tasksorter.app.online.duel_run import DuelRun
from tasksorter.client.transport import RefusalError
from tasksorter.diagnostics.tour.career import FAIR, become_veteran, play_through
from tasksorter.diagnostics.tour.driver import Driver
from tasksorter.diagnostics.tour.rounds import sort_one
from tasksorter.diagnostics.tour.stand_in import NAME, PASSWORD, RIVAL, ROOM, StandIn
from tasksorter.diagnostics.tour.stop import Stop
from tasksorter.protocol.api import Backup, Backups, Board, Row
from tasksorter.protocol.duel_messages import Decided, Rival, Struck, Ticket
from tasksorter.protocol.save import SAVE
from tasksorter.rules.gear import Loadout
from tasksorter.rules.profile import Profile
from tasksorter.rules.versus import Blow, Decision, Ending
from tasksorter.ui import routes
from tasksorter.views.sheets.settings import open_account

ONLINE_BOSS = routes.Bosses(5)
_CLASS = (RIVAL, "Zoë", "Moth Wizard", NAME, "W" * 20, "Тигр", "Noodle", "Big Al", "Pip", "Kit")
_GEAR = (
    Loadout(pet="dragon", shield="diamond-shield", weapon="gold-sword"),
    Loadout(pet="penguin", weapon="dagger"),
    Loadout(pet="teddy-bear", shield="wood-shield", weapon="longsword"),
)


def stops() -> Iterator[Stop]:
    yield Stop("account-no-server", routes.Home(), "settings", "tab/account")
    yield Stop("account-signed-out", signed_out)
    yield Stop("account-name-taken", _name_taken)
    yield Stop("account-recovery-code", sign_up)
    yield Stop("account", signed_in)
    yield Stop("account-more", signed_in, "more", 0.4)
    yield Stop("account-new-code", signed_in, "more", 0.4, "new-code", 0.4)
    yield Stop("account-conflict", conflict)
    yield Stop("account-backups", backups)
    yield Stop("board-no-server", routes.Map(), "leaderboard")
    yield Stop("board-empty", _empty_board, routes.Map(), 0, "leaderboard", 1)
    yield Stop("board", _fill_board, routes.Map(), 0, "leaderboard", 1)
    yield Stop("online-boss", lobby)
    yield Stop("online-room", _room)
    yield Stop("online-face-off", lambda driver: duel(driver, now_ms=-4000), 0.8)
    yield Stop("online-fight", _rival_away)
    yield Stop("online-result", won)


def signed_out(driver: Driver) -> StandIn:
    server = StandIn(driver).connect()
    _open_account(driver)
    return server


def sign_up(driver: Driver) -> StandIn:
    server = signed_out(driver)
    _fill_in_sign_up(driver, server)
    return server


def signed_in(driver: Driver) -> StandIn:
    become_veteran(driver.core)
    server = StandIn(driver).sign_in()
    _open_account(driver)
    return server


def conflict(driver: Driver) -> StandIn:
    core, server = driver.core, StandIn(driver).sign_in()
    play_through(core, core.level_mode(1), FAIR)
    server.save_elsewhere(replace(core.profile, coins=1240))
    play_through(core, core.level_mode(2), FAIR)
    server.catch_up()
    driver.show(routes.Map())
    return server


def lobby(driver: Driver) -> StandIn:
    server = StandIn(driver).sign_in()
    driver.show(ONLINE_BOSS, 0.2)
    return server


def duel(driver: Driver, now_ms: int = -500) -> tuple[StandIn, DuelRun]:
    server = lobby(driver)
    server.pair_next()
    driver.click("fight", 0)
    run = server.begin_bout(now_ms=now_ms)
    driver.wait(0.6)
    return server, run


def won(driver: Driver) -> StandIn:
    server, run = _trade_blows(driver)
    decision = Decision(0, Ending.KNOCKOUT, (run.game.health, 0), run.clock.now_ms())
    server.line.say(Decided(decision=decision), Rival(presence="here", wants_rematch=True))
    driver.wait_for(lambda: isinstance(driver.nav.route, routes.DuelResult), "the result")
    driver.wait(1)
    return server


def _open_account(driver: Driver) -> None:
    driver.show(routes.Home(), 0)
    open_account(driver.context)
    driver.wait(0.5)


def _fill_in_sign_up(driver: Driver, server: StandIn) -> None:
    driver.click("sign-up", 0.4)
    for text in (NAME, PASSWORD, PASSWORD):
        driver.type(text)
        driver.key(key.ENTER)
    server.catch_up()
    driver.wait(0.6)


def _name_taken(driver: Driver) -> None:
    server = signed_out(driver)
    server.answers["POST /v1/accounts"] = RefusalError("That name is taken.", "name-taken")
    _fill_in_sign_up(driver, server)


def backups(driver: Driver) -> StandIn:
    server, now = signed_in(driver), driver.core.online.env.unix_ms()
    saves = (replace(driver.core.profile, coins=12_480), Profile(coins=95))
    kept = tuple(
        Backup(id=f"{days:032x}", body=SAVE.to_json(save), saved_at=now - days * 90_000_000)
        for days, save in enumerate(saves, 1)
    )
    server.answers["GET /v1/cloud/*/backups"] = Backups(backups=kept)
    driver.click("backups", 0.1)
    server.catch_up()
    driver.wait(0.4)
    return server


def _empty_board(driver: Driver) -> None:
    StandIn(driver).sign_in().answers["GET /v1/boards/*"] = Board(players=0, rows=(), own=None)


def _fill_board(driver: Driver) -> None:
    rows = tuple(
        Row(rank=n + 1, name=name, score=118_450 - 9_170 * n, gear=_GEAR[n % 3], you=name == NAME)
        for n, name in enumerate(_CLASS)
    )
    driver.users_text.update(_CLASS)
    board = Board(players=len(rows), rows=rows, own=rows[_CLASS.index(NAME)])
    StandIn(driver).sign_in().answers["GET /v1/boards/*"] = board


def _room(driver: Driver) -> None:
    server, waiting = lobby(driver), Ticket(status="waiting", room=ROOM)
    server.answers |= {"PUT /v1/ticket": waiting, "GET /v1/ticket": waiting}
    driver.click("make-room")


def _trade_blows(driver: Driver) -> tuple[StandIn, DuelRun]:
    server, run = duel(driver)
    for hit in (True, False, True):
        sort_one(driver, run.round)
        server.line.say(Struck(blow=Blow(run.clock.now_ms(), 24, hit)))
    driver.wait(0.3)
    return server, run


def _rival_away(driver: Driver) -> None:
    server, _ = _trade_blows(driver)
    server.line.say(Rival(presence="away"))
    driver.wait(0.8)
