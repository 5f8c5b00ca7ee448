"""The Account tab, the choice between two saves, and the leaderboards."""

import pytest
from pyglet.window import key

from support.screens import says, shown
from tasksorter.app.online.sync import Status
from tasksorter.client.transport import RefusalError
from tasksorter.diagnostics.scripted_server import ScriptedTransport
from tasksorter.diagnostics.tour import connected as tour
from tasksorter.diagnostics.tour.career import STAR, play_through
from tasksorter.diagnostics.tour.stand_in import NAME, NEW_CODE, PASSWORD, StandIn
from tasksorter.engine.input.events import Action
from tasksorter.engine.pictures import Picture
from tasksorter.protocol.api import DONE, Stored, Uploaded
from tasksorter.protocol.my_list import MY_LIST
from tasksorter.protocol.save import SAVE
from tasksorter.rules.profile import Profile
from tasksorter.ui import routes
from tasksorter.views.sheets.account.forms import KEEP_PROGRESS
from tasksorter.views.sheets.settings import SettingsSheet, open_account
from tasksorter.views.sync_prompts.conflict import ConflictSheet
from tasksorter.views.sync_prompts.recovery_code import RecoveryCodeSheet

WRONG = RefusalError("That name and password do not match.", "wrong-password")


def fill_in(driver, *texts):
    for text in texts:
        driver.type(text)
        driver.key(key.ENTER)


def settle(driver):
    driver.core.online.catch_up(15)
    driver.wait(0.4)


def sent(driver, path):
    return [call.body for call in driver.script.calls if call.path == f"/v1{path}"]


def test_signing_in_is_type_tab_type_enter_and_the_password_never_shows(driver):
    server = tour.signed_out(driver)
    server.save_elsewhere(Profile(coins=777))
    welcome, server.answers["POST /v1/sessions"] = server.answers["POST /v1/sessions"], WRONG
    driver.click("SIGN IN")
    driver.type(NAME)
    driver.key(key.TAB)
    driver.type("a wrong one")
    assert not says(driver, "wrong")
    driver.key(key.ENTER)
    settle(driver)
    assert says(driver, str(WRONG))
    server.answers["POST /v1/sessions"] = welcome
    driver.type("two")
    driver.key(key.SPACE)
    fill_in(driver, " words")
    settle(driver)
    assert [(body.name, body.password) for body in sent(driver, "/sessions")] == [
        (NAME, "a wrong one"),
        (NAME, "two words"),
    ]
    assert says(driver, "comes back when you sign out")
    assert driver.core.profile.coins == 777


@pytest.mark.parametrize(
    ("refusal", "blamed"),
    [
        (RefusalError("No coinciden.", "wrong-password"), "password"),
        (RefusalError("Too many password tries.", "too-many"), "name"),
    ],
)
def test_a_refusal_sends_the_caret_to_a_box_by_its_code_not_its_words(driver, refusal, blamed):
    tour.signed_out(driver).answers["POST /v1/sessions"] = refusal
    driver.click("sign-in")
    fill_in(driver, NAME, PASSWORD)
    settle(driver)
    assert driver.nav.top.focus.current.key == blamed
    assert driver.widget("password").text == ("" if blamed == "password" else PASSWORD)


@pytest.mark.parametrize("keep", [False, True])
def test_deleting_an_account_keeps_its_progress_here_unless_unticked(driver, keep):
    server = StandIn(driver)
    server.save_elsewhere(Profile(coins=777))
    server.sign_in().answers["POST /v1/account/deletion"] = DONE
    open_account(driver.context)
    driver.wait(0.4)
    driver.click("more")
    driver.click("delete")
    if not keep:
        driver.click("keep", 0)
    fill_in(driver, PASSWORD)
    settle(driver)
    assert says(driver, "Account deleted")
    assert driver.core.profile.coins == (777 if keep else 0)


def test_a_controller_signs_in_on_the_keys_on_screen(driver, pad):
    tour.signed_out(driver)
    pad.press("dpright", "a", then_wait=0.4)
    for _ in range(2):
        pad.press("a", "a", "a", "start", then_wait=0.4)
    pad.press("a")
    settle(driver)
    assert [(body.name, body.password) for body in sent(driver, "/sessions")] == [("Qq", "qq")]
    assert driver.core.online.account.state.name == NAME


@pytest.mark.parametrize(
    ("typed", "problem"),
    [((NAME, "short", "short"), "A password needs"), ((NAME, PASSWORD, "a slip"), "not the same")],
)
def test_a_slip_in_a_new_password_is_caught_before_it_is_sent(driver, typed, problem):
    tour.signed_out(driver)
    driver.click("SIGN UP")
    fill_in(driver, *typed)
    assert driver.nav.top.problem
    assert says(driver, problem)
    assert sent(driver, "/accounts") == []


def test_the_recovery_code_comes_back_until_it_is_written_down(driver):
    tour.sign_up(driver)
    code = driver.nav.top.code
    for presses in ((key.ESCAPE, key.ESCAPE), (key.ESCAPE, key.ENTER)):
        for symbol in presses:
            driver.key(symbol)
            driver.wait(0.4)
        assert isinstance(driver.nav.top, RecoveryCodeSheet)
    driver.click("Copy", 0)
    assert driver.loop.display.window.read_clipboard() == code
    driver.click("Done")
    driver.click("Yes, I have")
    assert isinstance(driver.nav.top, SettingsSheet)
    assert driver.core.online.recovery_code is None


def test_the_recovery_code_finds_a_player_who_closed_the_form(driver):
    server = tour.signed_out(driver)
    driver.click("SIGN UP")
    fill_in(driver, NAME, PASSWORD, PASSWORD)
    driver.show(routes.Gear(), 0)
    server.catch_up()
    driver.frame()
    assert isinstance(driver.nav.top, RecoveryCodeSheet)


@pytest.mark.parametrize("device", ["mouse", "keyboard", "controller"])
def test_a_signed_in_player_gets_a_new_recovery_code(driver, pad, device):
    tour.signed_in(driver)
    driver.click("more", 0.7)
    driver.nav.top.focus.move_to(driver.widget("Recovery code"))
    if device == "mouse":
        driver.click("Recovery code")
        driver.type("qq")
        driver.click("Get a new code")
    elif device == "keyboard":
        driver.key(key.ENTER)
        driver.wait(0.7)
        fill_in(driver, "qq")
    else:
        pad.press("a", "a", "a", "a", "start", "a", then_wait=0.7)
    settle(driver)
    assert [body.password for body in sent(driver, "/account/recovery-code")] == ["qq"]
    assert says(driver, NEW_CODE)


def test_a_server_that_cannot_make_a_new_code_is_explained(driver):
    server = tour.signed_in(driver)
    server.answers["POST /v1/account/recovery-code"] = RefusalError("No such route.", "not-found")
    driver.click("more")
    driver.click("Recovery code")
    fill_in(driver, PASSWORD)
    settle(driver)
    assert says(driver, "too old to make a new code")


def test_an_export_that_fails_is_explained_on_the_tab(driver):
    server = tour.signed_in(driver)
    server.answers["GET /v1/account/export"] = RefusalError("Try later.", "busy")
    driver.click("more")
    driver.click("export")
    settle(driver)
    assert says(driver, "That did not work")


def test_a_driver_calls_nobody_and_a_new_game_forgets_the_server(driver):
    open_account(driver.context)
    driver.wait(0.4)
    driver.click("CONNECT")
    fill_in(driver, "localhost:1")
    settle(driver)
    assert says(driver, "cannot be reached")
    assert [call.path for call in driver.script.calls] == ["/health"]
    tour.duel(driver)
    driver.new_game()
    online = driver.core.online
    assert isinstance(online.env.transport, ScriptedTransport)
    assert (online.account.state.server, online.lobby.run) == (None, None)
    assert driver.core.player.progress.account is None


@pytest.mark.parametrize("keep", [False, True])
def test_signing_out_brings_back_this_computers_progress_unless_told_to_keep(driver, keep):
    server = StandIn(driver)
    server.save_elsewhere(Profile(coins=777))
    server.sign_in()
    open_account(driver.context)
    driver.wait(0.4)
    driver.click("Sign out")
    if keep:
        driver.click(KEEP_PROGRESS, 0)
    driver.click("Sign out", 0)
    settle(driver)
    assert says(driver, "Signed out")
    assert driver.core.profile.coins == (777 if keep else 0)


def test_a_conflict_waits_for_the_round_to_end_and_the_map_follows_the_pick(driver):
    core, server = driver.core, StandIn(driver).sign_in()
    server.save_elsewhere(Profile(coins=777))
    play_through(core, core.level_mode(1), STAR)
    driver.show(routes.Play(core.level_mode(2)), 0)
    settle(driver)
    assert core.online.conflicts
    assert (driver.nav.sheets, driver.loop.notices.texts) == ([], [])
    driver.show(routes.Map())
    assert isinstance(driver.nav.top, ConflictSheet)
    assert says(driver, "777 coins")
    assert says(driver, "3 stars")
    assert driver.nav.view.chosen == 1
    driver.click("keep/there", 0)
    settle(driver)
    assert (driver.nav.sheets, driver.nav.view.chosen, core.profile.coins) == ([], 0, 777)
    assert not driver.widget("Level 2").enabled
    assert SAVE.from_json(sent(driver, "/cloud/save/backups")[0].body).stars() == 3


def test_a_conflict_put_off_waits_behind_the_cog(driver):
    server = tour.conflict(driver)
    driver.act(Action.CONFIRM)
    driver.show(routes.Home())
    assert driver.nav.sheets == []
    for name in ("Settings", "Choose", "keep/here"):
        driver.click(name)
    settle(driver)
    assert driver.core.online.account.state.save.status is Status.SAVED
    assert SAVE.from_json(server.save.body).record(2) == driver.core.profile.record(2) is not None


def test_a_backup_is_brought_back(driver):
    server = tour.backups(driver)

    def restore(call):
        server.save_elsewhere(Profile(coins=95))
        return Uploaded(revision=server.save.revision, saved_at=server.save.saved_at)

    server.answers[f"POST /v1/cloud/save/backups/{2:032x}/restoration"] = restore
    driver.click("restore/2")
    driver.click("Swap", 0)
    settle(driver)
    assert driver.core.profile.coins == 95
    assert "It is back" in driver.loop.notices.texts[0]


def test_list_sync_asks_first_and_two_lists_are_told_apart_by_their_tasks(driver):
    core, server = driver.core, StandIn(driver).sign_in()
    core.my_list.paste("Feed the cat\nFind my boots")
    core.worker.wait()
    theirs = Stored(revision=1, saved_at=0, body=MY_LIST.to_json(MY_LIST.empty))
    server.answers["GET /v1/cloud/list"] = theirs
    open_account(driver.context)
    driver.wait(0.4)
    driver.click("Sync My List: On")
    assert core.online.account.state.list is None
    driver.click("Sync it", 0)
    settle(driver)
    driver.click("Choose")
    assert {"Which list?", "2 tasks", "0 tasks"} <= set(shown(driver))


def test_a_lost_password_is_traded_for_a_new_one_and_a_new_code(driver):
    server = tour.signed_out(driver)
    server.answers["POST /v1/recoveries"] = server.answers["POST /v1/accounts"]
    driver.click("Lost password")
    fill_in(driver, NAME, "old-code", PASSWORD)
    settle(driver)
    assert [(b.code, b.password) for b in sent(driver, "/recoveries")] == [("old-code", PASSWORD)]
    assert isinstance(driver.nav.top, RecoveryCodeSheet)


def test_the_tab_says_when_the_server_is_down_or_has_signed_the_player_out(driver):
    server = StandIn(driver).sign_in()
    open_account(driver.context)
    driver.wait(0.4)
    del server.answers["GET /v1/cloud/save"]
    driver.click("Sync now")
    assert says(driver, "Saved here only")
    server.answers["GET /v1/cloud/save"] = RefusalError("Sign in again.", "signed-out")
    driver.click("Sync now")
    assert says(driver, "wants your password again")
    driver.click("Sign in")
    assert driver.nav.top.focus.current.key == "password"


def test_a_board_with_no_server_shows_the_players_own_best_for_each_level(driver):
    play_through(driver.core, driver.core.level_mode(1), STAR)
    driver.show(routes.Map(), 0)
    driver.click("Leaderboard")
    assert {"None yet", "No account yet", "LEVEL 2"} <= set(shown(driver))
    driver.click("Board before")
    assert says(driver, f"{driver.core.profile.record(1).score:,}")
    driver.click("Connect")
    assert driver.nav.top.tab == "account"


def test_each_trophy_asks_for_its_own_board_and_says_what_came_of_it(driver):
    core, server = driver.core, StandIn(driver).sign_in()
    play_through(core, core.level_mode(1), STAR)
    driver.show(routes.Home(), 0)
    driver.click("Daily")
    driver.click("Leaderboard")
    assert says(driver, "Nobody here yet")
    drawn = [node.name for node in driver.nav.top.root.walk() if isinstance(node, Picture)]
    assert drawn.count("online/podium") == 1
    del server.answers["GET /v1/boards/*"]
    driver.show(routes.RelayMenu(), 0)
    driver.click("play")
    driver.click("Leaderboard")
    assert says(driver, "cannot be reached")
    server.answers["GET /v1/boards/*"] = None
    driver.click("Board after")
    assert says(driver, "One moment")
    asked = [call.path for call in driver.script.calls if "/boards/" in call.path]
    boards = (f"daily/{core.today()}", "relay/total", "relay/1")
    assert asked == [f"/v1/boards/{board}?rules=2" for board in boards]
