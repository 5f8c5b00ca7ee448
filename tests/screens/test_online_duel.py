"""Online Boss on screen: against a script, and against another game on a real server."""

import time

import pytest
from pyglet.window import key

from support.devices import BRISK, House
from support.screens import says
from support.servers import PASSWORD, new_database, quick, serving, wait_for
from tasksorter.app.online.duel_run import Result
from tasksorter.app.online.lobby import Phase
from tasksorter.client.background import BackgroundTransport
from tasksorter.client.transport import RefusalError
from tasksorter.diagnostics.bots import corner_for
from tasksorter.diagnostics.tour import connected as tour
from tasksorter.diagnostics.tour.rounds import sort_one
from tasksorter.diagnostics.tour.stand_in import RIVAL, StandIn
from tasksorter.engine.input.events import Action
from tasksorter.protocol.duel_messages import Closed, Decided, Leave, Rival, Struck, Ticket
from tasksorter.rules.versus import Blow, Decision, Ending
from tasksorter.ui import routes
from tasksorter.ui.table.layout import action_of
from tasksorter.views.round.health import HealthBar


def bars(driver):
    found = [node for node in driver.nav.view.root.walk() if isinstance(node, HealthBar)]
    return [round(bar._left.amount * 400) for bar in found]


def at_the_result(driver):
    driver.wait_for(lambda: isinstance(driver.nav.route, routes.DuelResult), "the result", 30)
    driver.wait(1)


def test_the_page_says_exactly_why_there_is_nobody_to_fight(driver):
    driver.show(routes.Bosses(1), 0)
    driver.click("Previous page")
    assert says(driver, "No account yet")
    server = StandIn(driver).connect()
    driver.frame()
    assert says(driver, "Sign in to fight")
    server.sign_in()
    driver.wait(0.1)
    driver.click("fight")
    assert says(driver, "cannot be reached")
    server.answers["PUT /v1/ticket"] = RefusalError("No room has that code.")
    driver.click("Join room")
    driver.type("bcdf")
    driver.key(key.ENTER)
    driver.wait(0.4)
    assert driver.script.calls[-1].body.room == "bcdf"
    assert says(driver, "No room has that code.")
    server.answers["PUT /v1/ticket"] = server.answers["GET /v1/ticket"] = Ticket(status="waiting")
    driver.click("fight")
    driver.act(Action.PAGE_ON)
    assert says(driver, "Nobody else is waiting")
    driver.key(key.ESCAPE)
    driver.wait(0.5)
    assert (driver.script.calls[-1].method, driver.script.calls[-1].path) == (
        "DELETE",
        "/v1/ticket",
    )


def test_opening_the_page_goes_back_into_a_running_duel(driver):
    server = StandIn(driver).sign_in()
    server.answers["GET /v1/ticket"] = Ticket(status="paired", match="d" * 32)
    driver.show(tour.ONLINE_BOSS, 0)
    run = server.begin_bout(now_ms=25_000)
    driver.wait(0.6)
    assert driver.nav.view.table.controls.hand == run.round.hand is not None


def test_nothing_pauses_the_fight_and_back_asks_before_giving_up(driver):
    server, run = tour.duel(driver)
    driver.loop.input.on_deactivate()
    assert driver.nav.sheets == []
    driver.key(key.ESCAPE)
    before = run.round.now_ms
    driver.wait(1)
    assert run.round.now_ms >= before + 990
    driver.nav.rebuild()
    driver.key(key.ENTER)
    assert (driver.nav.sheets, run.result) == ([], None)
    assert driver.nav.view.table.dealer.card.visible
    driver.click("Give up")
    driver.click("Give up")
    assert Leave() in server.line.outgoing.items
    assert driver.nav.route == tour.ONLINE_BOSS


def test_both_bars_follow_every_blow_and_the_servers_record(driver):
    server, run = tour.duel(driver)
    sort_one(driver, run.round)
    server.line.say(Struck(blow=Blow(100, 30, hit=True)), Struck(blow=Blow(600, 10, hit=False)))
    driver.wait(0.7)
    assert bars(driver) == [370, 390 - run.game.lane.blows[0].damage]
    server.line.say(None)
    driver.wait(0.6)
    assert says(driver, "The line has dropped")
    server.line.say(server.record(1, run.clock.now_ms()))
    driver.wait(0.5)
    assert not says(driver, "The line has dropped")
    assert bars(driver) == [400, 400]
    sort_one(driver, run.round)
    assert bars(driver)[1] < 400


@pytest.mark.parametrize(
    ("message", "words"),
    [
        (Decided(decision=Decision(1, Ending.KNOCKOUT, (0, 400), 5)), f"{RIVAL} knocked you out"),
        (Decided(decision=Decision(None, Ending.TIME, (9, 9), 60_000)), "A draw"),
        (Closed(reason="void", message="Gone."), "Nobody won or lost"),
        (None, "cannot tell who won"),
    ],
)
def test_every_ending_is_told_even_over_the_question(driver, message, words):
    server, _ = tour.duel(driver)
    driver.key(key.ESCAPE)
    server.line.say(message)
    at_the_result(driver)
    assert says(driver, words)


def test_a_rival_who_has_left_cannot_be_asked_again(driver):
    server = tour.won(driver)
    driver.click("REMATCH")
    assert says(driver, f"Waiting for {RIVAL}")
    server.line.say(Rival(presence="gone"))
    driver.wait(0.2)
    assert says(driver, f"{RIVAL} has left")
    driver.click("NEW DUEL")
    assert driver.core.online.lobby.state.phase is Phase.IDLE
    assert says(driver, "Fight whoever is waiting")


def test_new_rival_leads_to_the_choice_of_anyone_or_a_room(driver):
    tour.won(driver)
    driver.click("New rival")
    assert says(driver, "Fight whoever is waiting")


def test_a_duel_and_its_rematch_on_a_real_server(driver, tmp_path):
    nav, online, began = driver.nav, driver.core.online, time.perf_counter() - driver.seconds
    online.use_transport(BackgroundTransport(driver.core.seconds))
    online.env.timings = BRISK

    def until(condition):
        def after_a_frame():
            driver.frame(time.perf_counter() - began - driver.seconds)
            friend.frame()
            return condition()

        return wait_for(after_a_frame, 40)

    def sort():
        run = nav.view.run
        if (hand := run.round.hand) and run.clock.now_ms() - hand.dealt_ms > 300:
            driver.act(action_of(corner_for(hand, right=True)))
        return run.result

    def arrived(kind):
        return isinstance(nav.route, kind) and not nav.leaving

    with (
        new_database("sqlite", tmp_path) as url,
        serving(url, quick({"health": 30, "forfeit_ms": 40_000})) as server,
        House(tmp_path) as house,
    ):
        friend = house.device()
        friend.sign_up(server.address, "Friend")
        online.account.connect(server.address)
        online.catch_up(15)
        online.account.sign_up("Player", PASSWORD)
        online.catch_up(15)
        online.account.forget_recovery_code()
        driver.show(tour.ONLINE_BOSS, 0)
        driver.click("Make room", 0)
        room = until(lambda: online.lobby.state.room)
        assert says(driver, room)
        friend.lobby.join(room)
        until(lambda: arrived(routes.PlayDuel))
        assert until(sort) is Result.WON
        assert until(lambda: friend.lobby.run.result) is Result.LOST
        friend.lobby.rematch()
        until(lambda: arrived(routes.DuelResult) and online.lobby.state.rival_wants_rematch)
        assert says(driver, "You knocked out Friend.")
        driver.click("REMATCH", 0)
        until(lambda: arrived(routes.PlayDuel))
        assert nav.view.run.bout == 2
        friend.lobby.leave()
        assert until(lambda: nav.view.run.result) is Result.WON
        assert nav.view.run.ending is Ending.FORFEIT
        driver.new_game()
