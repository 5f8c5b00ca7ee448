"""A pupil's screens, against a real server."""

from datetime import date, timedelta

import pytest
from pyglet.window import key

from support.classes import Teacher
from support.pads import Pad
from support.pupils import PupilWindow
from support.servers import new_database, serving
from tasksorter.app.classroom.computer_classes import DAYS_UNUSED
from tasksorter.app.online.environment import Environment
from tasksorter.diagnostics.tour.career import become_veteran
from tasksorter.engine.input.events import Action, Edit
from tasksorter.engine.labels import Label
from tasksorter.protocol.classroom import Help, Mark
from tasksorter.protocol.classroom_files import JoinFile, WorkFile
from tasksorter.rules.cards import Box
from tasksorter.server.classes import material
from tasksorter.ui import routes
from tasksorter.ui.props.characters import Hero
from tasksorter.ui.wallet import Wallet
from tasksorter.views.class_prompts import LiveOffer
from tasksorter.views.classroom.pin_sheet import PinSheet
from tasksorter.views.my_list.local_routes import Browse


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with new_database("sqlite", tmp_path_factory.mktemp("server")) as url, serving(url) as running:
        yield running


@pytest.fixture
def teacher(server):
    return Teacher(server)


@pytest.fixture
def window_(driver):
    return PupilWindow(driver)


@pytest.fixture
def ann(window_, teacher):
    window_.join(teacher.code)
    window_.sign_in("Ann", teacher.ann.pin)
    return window_


def words(pupil):
    nodes = pupil.nav.top.root.walk(visible_only=True)
    return " ".join(node.text for node in nodes if isinstance(node, Label))


def playing(pupil):
    return pupil.core.players.at(pupil.core.folder).name


def test_home_has_nothing_of_a_class_and_nothing_is_called_until_one_is_joined(driver):
    driver.wait(2)
    assert not driver.nav.view.focus.find("class")
    assert not driver.core.has_classroom
    driver.show(routes.Roll(), 5)
    assert driver.script.calls == []


def test_each_pupil_has_their_own_player_and_needs_the_pin_even_offline(ann, teacher):
    driver = ann.driver
    assert [each.name for each in ann.core.players.all()] == ["Ann"]
    ann.sign_in("Bob", teacher.bob.pin)
    assert playing(ann) == "Bob"
    ann.cable.plugged = False
    driver.click("players")
    driver.click("player/1")
    assert "not the PIN" in ann.type_pin(teacher.bob.pin)
    assert playing(ann) == "Bob"
    assert ann.type_pin(teacher.ann.pin) is None
    ann.arrive(routes.Home)
    assert playing(ann) == "Ann"


def test_no_route_opens_a_pupils_player_before_the_pin(ann, teacher, tmp_path):
    driver = ann.driver
    driver.click("class")
    driver.click("sign-out")
    (tasks := tmp_path / "tasks.txt").write_text("Buy milk")
    for route in (routes.Home(), routes.Bring((tasks,)), routes.MyList()):
        driver.show(route)
        assert driver.nav.route == routes.Players(must_choose=True, then=route)
    driver.key(key.ENTER)
    assert ann.type_pin(teacher.ann.pin) is None
    ann.arrive(routes.MyList)


def test_a_dropped_file_joins_and_a_controller_types_the_pin(window_, teacher, tmp_path):
    driver, pad = window_.driver, Pad(window_.driver).plug_in()
    become_veteran(driver.core)
    coins = driver.core.profile.coins
    (path := tmp_path / "Year 8.tsclass").write_bytes(
        JoinFile(name="", code=teacher.code).to_bytes()
    )
    driver.show(routes.Title())
    window_.join_by_file(path)
    pad.press("a", then_wait=0.7)
    assert isinstance(driver.nav.top, PinSheet)
    pad.press("a", "x", then_wait=0.4)
    for digit in teacher.ann.pin:
        down, across = divmod(int(digit) - 1, 3) if int(digit) else (3, 1)
        driver.nav.top.focus.move_to(driver.widget("digit/2"))
        pad.press(*["dpdown"] * down, *[["dpleft"], [], ["dpright"]][across], "a")
    window_.until(lambda: driver.nav.top.focus.find("keep"))
    driver.wait_for_sheet()
    pad.press("dpleft", "a")
    window_.arrive(routes.Home)
    assert (len(driver.core.players.all()), driver.core.profile.coins) == (1, coins)
    assert driver.nav.view.focus.find("class")


def test_the_picker_joins_a_class_while_the_last_pupil_is_signed_out(ann, server, tmp_path):
    (tmp_path / "b.tsclass").write_bytes(JoinFile(name="", code=Teacher(server).code).to_bytes())
    ann.core.classroom.lock()
    ann.driver.show(Browse((), routes.Roll(), tmp_path))
    ann.until(lambda: ann.nav.top.focus.find("item/1"))
    ann.driver.click("item/1")
    ann.until(lambda: ann.nav.top.focus.find("next-class") and "Bob" in words(ann))
    assert len(ann.core.classroom.computer.classes) == 2


def test_a_class_can_be_forgotten_once_it_is_deleted_and_not_while_its_server_is_away(ann, teacher):
    ann.cable.plugged = False
    ann.driver.show(routes.Roll())
    ann.until(lambda: ann.nav.top.problem)
    assert not ann.nav.top.focus.find("forget")
    ann.cable.plugged = True
    teacher.services.classes.delete(teacher.id)
    ann.driver.show(routes.Roll())
    ann.until(lambda: ann.nav.top.focus.find("forget"))
    for name in ("forget", "yes"):
        ann.driver.click(name)
    assert not ann.core.classroom.computer.classes


def test_a_class_can_be_forgotten_once_no_pupil_here_has_reached_it_for_long(ann, monkeypatch):
    def is_offered(days_on):
        monkeypatch.setattr(Environment, "today", lambda _: joined + timedelta(days_on))
        ann.driver.show(routes.Roll())
        return bool(ann.nav.top.focus.find("forget"))

    joined = ann.core.today()
    is_offered(10)
    ann.core.classroom.catch_up(5)
    ann.cable.plugged = False
    assert [is_offered(10 + days) for days in (DAYS_UNUSED - 1, DAYS_UNUSED)] == [False, True]
    for name in ("forget", "yes"):
        ann.driver.click(name)
    assert not ann.core.classroom.computer.classes


def test_a_letter_turns_to_a_name_on_a_later_page(window_, teacher):
    teacher.services.classes.add_pupils(teacher.id, [*(f"Kim {n}" for n in range(40)), "Zoë"])
    window_.join(teacher.code)
    window_.driver.type("z")
    window_.driver.key(key.ENTER)
    assert "Zoë" in words(window_)
    assert isinstance(window_.nav.top, PinSheet)


def test_a_locked_level_plays_and_earns_nothing_and_a_quit_try_counts(ann, teacher):
    work, before = teacher.set(material.from_level("office", 1, timed=False)), ann.core.profile
    ann.play_work(work.title, wrong=[0], stop_after=1)
    assert teacher.result(work).first == Mark(right=0, out_of=teacher.result(work).first.out_of)
    assert "TO DO" in words(ann)
    ann.play_work(work.title)
    assert isinstance(ann.nav.route, routes.Results)
    result = teacher.result(work)
    assert (result.tries, result.best.percent) == (2, 100)
    assert ann.core.profile == before
    ann.driver.wait(6)
    ann.driver.click("next")
    ann.arrive(routes.Classroom)
    assert "DONE" in words(ann)


def test_training_and_relay_are_played_offline_and_handed_in_later(ann, teacher):
    job = ann.core.catalogue.relay_jobs[1][0]
    training = teacher.set(material.from_training(), date(2027, 3, 1))
    relay, before = teacher.set(material.from_job(job)), ann.core.profile
    ann.sync()
    ann.cable.plugged = False
    ann.play_work("Training", wrong=[3])
    ann.play_work(job.title)
    ann.driver.show(routes.Classroom())
    assert words(ann).count("TO HAND IN") == 2
    ann.cable.plugged = True
    ann.sync()
    assert words(ann).count("DONE") == 2
    assert teacher.result(training).best == Mark(right=11, out_of=12)
    assert teacher.result(relay).best.percent == 100
    assert ann.core.profile == before


def test_work_comes_and_goes_as_files_with_no_server(window_, teacher, tmp_path):
    driver, work = window_.driver, teacher.set()
    window_.cable.call = None  # so that any call fails the test
    (path := tmp_path / "work.tswork").write_bytes(WorkFile(work=work).to_bytes())
    window_.drop(path)
    window_.until(lambda: driver.nav.sheets)
    driver.wait_for_sheet()
    driver.type(teacher.ann.home_code.lower())
    driver.click("done")
    window_.play_work("Her pack", wrong=[1])
    window_.open_work("Her pack")
    driver.click("save")
    saved = window_.until(lambda: driver.nav.top.saved)
    assert teacher.services.work.take_result(saved.read_bytes()).pupil.name == "Ann"
    assert teacher.result(work).first == Mark(right=3, out_of=4)
    assert not any("work" in name for name in driver.core.catalogue.packs)


def test_a_live_round_survives_a_dropped_line(ann, teacher):
    teacher.go_live()
    ann.until(lambda: isinstance(ann.nav.top, LiveOffer))
    ann.join_live()
    teacher.step()
    ann.wait_for_phase("sorting")
    ann.cable.plugged = False
    ann.sort_live(Box.NOW)
    assert "SENDING" in words(ann)
    ann.cable.plugged = True
    ann.until(lambda: "HANDED IN" in words(ann))
    assert teacher.step().piles[Box.NOW] == 1
    ann.wait_for_phase("piles")
    assert "It spreads." not in words(ann)
    teacher.step()
    ann.wait_for_phase("reason")
    assert "It spreads." in words(ann)
    ann.join_live()
    ann.wait_for_phase("reason")
    ann.core.worker.wait()
    assert len(ann.core.folder.history.read_text().split('"mode":"live"')) == 2
    teacher.services.live.end(teacher.id)
    ann.wait_for_phase("ended")
    assert "1 of 1" in words(ann)
    ann.driver.act(Action.CONFIRM)
    ann.arrive(routes.Home)


def test_neither_a_live_round_nor_new_help_interrupts_a_timed_round(ann, teacher):
    ann.driver.show(routes.Play(ann.core.level_mode(1)), 3)
    teacher.go_live()
    teacher.services.classes.set_help(teacher.id, teacher.ann.id, Help(text_size=150))
    ann.sync()
    ann.driver.wait(1)
    assert (ann.nav.sheets, ann.driver.loop.notices.texts, ann.core.settings.text_size) == (
        [],
        [],
        100,
    )
    ann.driver.show(routes.Home())
    assert isinstance(ann.nav.top, LiveOffer)
    assert ann.nav.view.look.text_scale == 1.5


def test_a_new_pin_is_asked_for_on_the_class_page(ann, teacher):
    pin = teacher.services.classes.reset_pin(teacher.id, teacher.ann.id).pin
    ann.sync()
    ann.driver.click("class")
    ann.driver.click("new-pin")
    assert "not your PIN" in ann.type_pin(teacher.ann.pin)
    assert ann.type_pin(pin) is None
    ann.until(lambda: "handed in as you go" in words(ann))


def test_changing_another_pupils_badge_needs_their_pin(ann, teacher):
    driver = ann.driver
    ann.sign_in("Bob", teacher.bob.pin)
    for each in ("players", "edit", "player/1"):
        driver.click(each)
    assert "not your PIN" in ann.type_pin(teacher.bob.pin)
    assert ann.type_pin(teacher.ann.pin) is None
    driver.wait_for_sheet()
    driver.click("rename")
    driver.act(Action.BACK)
    driver.click("player/2")
    assert (playing(ann), bool(ann.nav.top.focus.find("remove"))) == ("Bob", True)


def test_a_player_opens_if_their_class_was_deleted_while_they_were_signed_out(ann, teacher):
    ann.driver.click("class")
    ann.driver.click("sign-out")
    teacher.services.classes.delete(teacher.id)
    ann.sync()
    ann.core.worker.wait()
    ann.driver.click("player/1", 1.5)
    assert ann.nav.route == routes.Home()


def test_a_classs_code_in_the_accounts_form_leads_to_the_class(window_, teacher):
    for each in ("settings", "tab/account", "connect"):
        window_.driver.click(each)
    window_.driver.type(teacher.code)
    window_.driver.click("send", 1.5)
    assert isinstance(window_.nav.route, routes.Roll)
    window_.until(lambda: "Bob" in words(window_))


def test_a_pupil_connects_with_no_second_code_and_can_still_reach_the_class(ann):
    for each in ("settings", "tab/account"):
        ann.driver.click(each)
    assert "calls nobody" not in words(ann)
    ann.driver.click("connect")
    ann.until(lambda: ann.nav.top.focus.find("sign-up"))
    ann.driver.click("class")
    ann.arrive(routes.Roll)


@pytest.mark.parametrize("pasted", [False, True])
def test_the_join_screen_takes_the_code_with_no_press_first(window_, teacher, monkeypatch, pasted):
    driver = window_.driver
    driver.show(routes.Roll())
    if pasted:
        copied = f"{teacher.code}\0\n"  # a control code becomes a space, as in any paste
        monkeypatch.setattr(driver.loop.display.window, "read_clipboard", lambda: copied)
        driver.loop.handle(Edit.PASTE)
    else:
        driver.type(teacher.code)
    driver.wait_for_sheet()
    assert driver.nav.top.field.text.strip() == teacher.code
    driver.key(key.ENTER)
    window_.until(lambda: "Bob" in words(window_))


def test_set_works_report_has_nothing_of_speed_or_coins(ann, teacher):
    ann.play_work(teacher.set().title, wrong=[0, 1, 2])
    ann.driver.wait(6)
    assert "RIGHT ANSWERS" in words(ann) and "ACCURACY" in words(ann)
    assert "SCORE" not in words(ann) and "PERFECTS" not in words(ann)
    nodes = list(ann.nav.view.root.walk())
    assert not any(isinstance(node, Wallet) for node in nodes)
    assert "sad" not in [node.resting for node in nodes if isinstance(node, Hero)]


def test_enter_after_a_wrong_pin_adds_no_digit_to_the_next(window_, teacher):
    window_.join(teacher.code)
    window_.driver.click("Ann")
    assert window_.type_pin(teacher.bob.pin)
    window_.driver.key(key.ENTER)
    assert window_.type_pin(teacher.ann.pin) is None


def test_speech_turned_on_to_sign_in_is_the_next_pupils_and_not_the_last(ann, teacher):
    ann.open_roll()
    ann.driver.act(Action.SPEECH)
    ann.sign_in("Bob", teacher.bob.pin)
    assert ann.core.settings.speak_everything
    ann.sign_in("Ann", teacher.ann.pin)
    assert not ann.core.settings.speak_everything
    ann.sign_in("Bob", teacher.bob.pin)
    assert ann.core.settings.speak_everything
