"""A pupil's game, with no window, against a real server."""

import sys
from concurrent.futures import Future
from datetime import date, timedelta

import pytest

from support.classes import Teacher
from support.cores import notices, played
from support.disks import unreadable
from support.servers import new_database, quick, serving, wait_for
from tasksorter.app.classroom.homework import Status
from tasksorter.app.classroom.pupil_files import open_class_file
from tasksorter.app.classroom.teacher_settings import take_teacher_settings
from tasksorter.app.core import Core
from tasksorter.app.online.environment import Timings
from tasksorter.app.pupils_player import likely_player, unused_player
from tasksorter.client.background import BackgroundTransport
from tasksorter.client.transport import NoAnswerError
from tasksorter.diagnostics.bots import corner_for
from tasksorter.errors import GameError
from tasksorter.protocol.classroom import Help, LivePhase, Mark
from tasksorter.protocol.classroom_codes import Invitation
from tasksorter.protocol.classroom_files import WorkFile
from tasksorter.rules.cards import Box
from tasksorter.server.policy import Rate
from tasksorter.storage.classes import Enrolment
from tasksorter.storage.folder import DataFolder


class Computer(BackgroundTransport):
    """It is its game's transport. `line` is "up", "down", "deaf" (no answers) or "stalled"."""

    def __init__(self, folder):
        super().__init__()
        self.folder, self.line, self.calls, self.now = DataFolder(folder), "up", [], 0.0
        self.start()

    def start(self):
        self.core = Core(self.folder, seconds=lambda: self.now, transport=self)

    def kill(self):
        """What the worker has been given is written, and nothing else is done."""
        self.core.worker.close()
        self.start()

    def call(self, call):
        self.calls.append(call)
        if self.line == "up":
            return super().call(call)
        answer = Future()
        if self.line == "deaf" and call.method == "GET":
            return super().call(call)
        if self.line == "deaf":
            super().call(call).exception()
        if self.line != "stalled":
            answer.set_exception(NoAnswerError("The server cannot be reached."))
        return answer

    @property
    def room(self):
        return self.core.classroom

    def sync(self):
        self.room.catch_up(15)
        self.core.worker.wait()

    def do(self, flow):
        answer = self.room.ask(flow)
        self.sync()
        return answer.result(0)

    def check(self, pupil, pin=None):
        return self.do(self.room.pins.check(pupil.class_id, pupil.id, pin or pupil.pin))

    def sign_in(self, pupil, pin=None):
        given = self.check(pupil, pin)
        self.core.switch(given.player or self.core.players.add(given.seat.name))
        self.room.admit(given.seat)
        self.sync()

    def play(self, work, answers):
        """`answers` is like "++-". Fewer than there are cards leaves the try unfinished."""
        run = self.room.homework.start_cards(work.id, self.core.clock())
        for answer in [*answers, None]:
            self.now += 1
            run.tick()
            if answer:
                self.now += 1
                run.move(corner_for(run.round.hand, right=answer == "+"))
            self.room.update()

    def watch(self, class_id, condition):
        def after_a_frame():
            self.now += 0.25
            self.room.update(watching=class_id)
            return condition(self.room.lesson(class_id))

        wait_for(after_a_frame)
        return self.room.lesson(class_id)

    def status(self, work):
        return self.room.homework.piece(work.id).status


def teacher_with_work(server, name="Year 8"):
    teacher = Teacher(server, name, ann="Ann Lee")
    teacher.set()
    return teacher


@pytest.fixture
def teacher(server):
    return teacher_with_work(server)


@pytest.fixture
def blank(tmp_path):
    made = Computer(tmp_path / "data")
    yield made
    made.line = "down"
    made.core.close()


@pytest.fixture
def computer(blank, teacher):
    """With Ann signed in, as its second player."""
    blank.do(blank.room.computer.join(teacher.code))
    blank.sign_in(teacher.ann)
    return blank


def test_a_wrong_code_joins_nothing(blank, teacher, server):
    for code in ("7KQ2", str(Invitation(server.address, "AAAAAAAA"))):
        with pytest.raises(GameError, match="code"):
            blank.do(blank.room.computer.join(code))
    blank.kill()
    assert not blank.core.has_classroom


def test_a_killed_try_and_an_offline_one_are_handed_in_by_whoever_plays_next(computer, teacher):
    computer.line = "down"
    computer.play(teacher.work, "-")
    computer.kill()
    computer.sign_in(teacher.ann)
    computer.play(teacher.work, "++++")
    assert computer.status(teacher.work) is Status.WAITING
    computer.kill()
    computer.line = "up"
    computer.sync()  # as the first player, who is in no class
    result = teacher.result()
    assert (result.tries, result.first.right, result.best.right) == (2, 3, 4)
    computer.sign_in(teacher.ann)
    assert computer.status(teacher.work) is Status.DONE


@pytest.mark.parametrize("when", ["another plays", "it is locked", "it is closing"])
def test_a_refused_try_stays_until_its_owner_can_be_told(computer, teacher, when):
    computer.line = "stalled"
    computer.play(teacher.work, "-")
    files = computer.room.files
    (begun,) = files.tries(teacher.id, teacher.work.id).unsent
    files.keep_try(teacher.work, begun.model_copy(update={"seed": begun.seed ^ 1}), finished=False)
    ann = computer.core.players.at(computer.core.folder)
    computer.kill()
    if when != "another plays":
        computer.core.switch(ann)
    computer.line = "up"
    if when == "it is closing":
        computer.room.admit(computer.room.seats[teacher.id])
        computer.core.online.env.timings = Timings(quitting=15)
        computer.core.switch(computer.core.players.all()[0])
    computer.sync()
    assert notices(computer.core.worker) == []
    computer.sign_in(teacher.ann)
    (notice,) = notices(computer.core.worker)
    assert notice.startswith("A try could not be handed in.")
    assert not computer.room.files.tries(teacher.id, teacher.work.id).unsent


def test_seeing_the_first_card_is_a_try_but_making_the_run_is_not(computer, teacher):
    computer.room.homework.start_cards(teacher.work.id, computer.core.clock(1000))
    computer.sync()
    assert teacher.result().tries == 0
    computer.play(teacher.work, "")
    computer.sync()
    assert teacher.result().tries == 1


def test_a_lost_answer_doubles_no_try(computer, teacher):
    computer.line = "deaf"
    computer.play(teacher.work, "+++-")
    computer.sync()
    assert computer.status(teacher.work) is Status.WAITING
    computer.line = "up"
    computer.sync()
    assert (teacher.result().tries, computer.status(teacher.work)) == (1, Status.DONE)


def test_a_server_that_never_answers_holds_up_nothing(computer, teacher):
    computer.line = "stalled"
    computer.room.hurry()
    computer.play(teacher.work, "++++")
    assert computer.status(teacher.work) is Status.WAITING


def test_work_is_listed_by_what_presses_most_and_goes_when_withdrawn(computer, teacher):
    today = date.today()
    later, late, soon = (teacher.set(due=today + timedelta(days)) for days in (9, -1, 0))
    computer.sync()
    pieces = computer.room.homework.pieces()
    assert [each.id for each in pieces] == [late.id, soon.id, later.id, teacher.work.id]
    assert [each.status for each in pieces[:2]] == [Status.LATE, Status.DUE]
    computer.line = "down"
    computer.play(late, "++++")
    teacher.services.work.remove(teacher.id, late.id)
    computer.line = "up"
    computer.sync()
    assert computer.room.homework.counts() == {Status.DUE: 3}
    assert not computer.room.files.record.tries[late.id].unsent


def test_a_reset_pin_keeps_unsent_work_until_the_new_one_is_typed(computer, teacher):
    new = teacher.classes.reset_pin(teacher.id, teacher.ann.id)
    computer.play(teacher.work, "++++")
    computer.sync()
    assert computer.room.seats[teacher.id].enrolment is Enrolment.NEW_PIN
    with pytest.raises(GameError, match="not your PIN"):
        computer.check(teacher.ann)
    computer.line = "down"
    assert computer.check(teacher.ann).player.name == "Ann Lee"  # the old one, while offline
    computer.line = "up"
    computer.sign_in(new)
    assert teacher.result().best == Mark(right=4, out_of=4)
    assert len(computer.core.players.all()) == 2


@pytest.mark.parametrize("gone", [Enrolment.REMOVED, Enrolment.CLOSED])
@pytest.mark.parametrize("forgot_pin", [False, True])
def test_a_pupil_who_has_left_keeps_their_player_and_tries(computer, teacher, gone, forgot_pin):
    computer.line = "down"
    computer.play(teacher.work, "++++")
    computer.kill()
    if gone is Enrolment.REMOVED:
        teacher.classes.remove_pupil(teacher.id, teacher.ann.id)
    else:
        teacher.classes.delete(teacher.id)
    computer.line = "up"
    computer.sign_in(teacher.ann, "0" if forgot_pin else None)
    assert computer.room.seats[teacher.id].enrolment is gone
    assert computer.do(computer.room.homework.save_result(teacher.work.id)).exists()
    computer.room.lock()
    assert not computer.room.is_locked


def test_a_new_class_key_lets_no_wrong_pin_in_and_signs_nobody_out(computer, teacher):
    teacher.classes.change_key(teacher.id)
    with pytest.raises(GameError, match="not the PIN"):
        computer.check(teacher.ann, "0")
    with pytest.raises(GameError, match="join code"):
        computer.check(teacher.bob)
    computer.play(teacher.work, "++++")
    computer.sync()
    assert teacher.result().tries == 1


def test_a_rename_follows_and_keeps_the_same_player(computer, teacher):
    teacher.classes.rename_pupil(teacher.id, teacher.ann.id, "Anne Li")
    computer.sync()
    computer.sync()
    assert computer.check(teacher.ann).player.name == "Anne Li"
    assert notices(computer.core.worker) == ["Your name in the class is now Anne Li."]


def test_offline_guesses_are_slowed_and_the_home_code_works(computer, teacher):
    computer.line = "down"
    for _ in range(5):
        with pytest.raises(GameError, match="not the PIN"):
            computer.check(teacher.ann, "0")
    computer.now += 10
    with pytest.raises(GameError, match="Wait 20 seconds, or use your home code"):
        computer.check(teacher.ann)
    assert computer.check(teacher.ann, teacher.ann.home_code).player
    computer.now += 20
    assert computer.check(teacher.ann).player
    with pytest.raises(GameError, match="first time"):
        computer.check(teacher.bob)


def test_the_wait_after_wrong_pins_is_the_servers_unless_the_pin_is_known_here(blank, tmp_path):
    policy = quick(pin_guesses=(Rate(1, 3600),))
    with new_database("sqlite", tmp_path) as url, serving(url, policy) as server:
        teacher = teacher_with_work(server)
        blank.do(blank.room.computer.join(teacher.code))
        blank.sign_in(teacher.ann)
        for pupil, words in (teacher.ann, "not the PIN"), (teacher.bob, "60 minutes, or use your"):
            with pytest.raises(GameError, match="not your PIN"):
                blank.check(pupil, "0")
            with pytest.raises(GameError, match=words):
                blank.check(pupil, "0")


def test_leaving_the_class_neither_hides_a_first_try_nor_passes_it_on(computer, teacher):
    computer.line = "down"
    computer.play(teacher.work, "-")
    computer.room.leave(teacher.id)
    computer.line = "up"
    assert likely_player(computer.core, computer.check(teacher.bob).seat) is None
    computer.sign_in(teacher.ann)
    computer.play(teacher.work, "++++")
    computer.sync()
    assert (teacher.result().first.right, len(computer.core.players.all())) == (3, 2)


def test_a_first_player_who_left_a_class_is_not_unused(blank, teacher):
    blank.room.take_home_code(teacher.id, "Year 8", teacher.ann.home_code)
    blank.room.leave(teacher.id)
    assert unused_player(blank.core) is None


def test_nobody_can_play_the_work_of_a_pupil_whose_player_has_no_pin_now(computer, teacher):
    computer.play(teacher.work, "++++")
    teacher.set()
    computer.sync()
    teacher.classes.reset_pin(teacher.id, teacher.ann.id)
    teacher.classes.change_key(teacher.id)
    computer.sync()
    assert [piece.status for piece in computer.room.homework.pieces()] == [Status.DONE]
    with pytest.raises(GameError, match="no longer in"):
        computer.play(teacher.work, "")


def test_a_try_on_a_mistaken_home_code_spoils_no_later_result(blank, teacher):
    blank.room.take_home_code(teacher.id, "Year 8", teacher.bob.home_code)
    blank.room.files.take_file(teacher.work)
    blank.play(teacher.work, "++++")
    blank.room.take_home_code(teacher.id, "Year 8", teacher.ann.home_code)
    with pytest.raises(GameError, match="another home code"):
        blank.do(blank.room.homework.save_result(teacher.work.id))
    blank.play(teacher.work, "+-++")
    path = blank.do(blank.room.homework.save_result(teacher.work.id))
    teacher.services.work.take_result(path.read_bytes())
    assert (teacher.result().best.right, teacher.result().missing_tries) == (3, 1)


def test_one_player_can_be_in_two_classes_but_is_offered_to_no_other_pupil(computer, server):
    other = teacher_with_work(server, "Chess club")
    computer.do(computer.room.computer.join(other.code))
    assert unused_player(computer.core) is None
    assert likely_player(computer.core, computer.check(other.bob).seat) is None
    seat = computer.check(other.ann).seat
    assert likely_player(computer.core, seat).folder == computer.core.folder
    computer.room.lock()
    assert likely_player(computer.core, seat) is None
    computer.room.admit(seat)
    computer.sync()
    assert computer.room.homework.counts() == {Status.DUE: 2}


def test_work_done_from_a_file_is_handed_in_once_the_pupil_signs_in(blank, teacher):
    blank.room.take_home_code(teacher.id, "Year 8", teacher.ann.home_code)
    blank.room.files.take_file(teacher.work)
    blank.play(teacher.work, "+-++")
    path = blank.do(blank.room.homework.save_result(teacher.work.id))
    assert (blank.calls, blank.status(teacher.work)) == ([], Status.FILED)
    blank.do(blank.room.computer.join(teacher.code))
    blank.sign_in(teacher.ann)
    assert len(blank.core.players.all()) == 1
    assert teacher.result().best == Mark(right=3, out_of=4)
    assert not teacher.services.work.take_result(path.read_bytes()).new


def test_a_damaged_copy_of_work_is_fetched_again(computer, teacher):
    (path,) = computer.core.folder.set_work.iterdir()
    path.write_bytes(WorkFile(work=teacher.work).to_bytes()[:-40])
    with pytest.raises(GameError, match=path.name):
        open_class_file(path)
    computer.kill()
    computer.sign_in(teacher.ann)
    with pytest.raises(GameError, match="not on this computer"):
        computer.play(teacher.work, "")
    computer.sync()
    computer.play(teacher.work, "+")


def test_work_from_a_file_outlasts_a_moment_when_it_cannot_be_read(blank, teacher):
    blank.room.take_home_code(teacher.id, "Year 8", teacher.ann.home_code)
    blank.room.files.take_file(teacher.work)
    blank.kill()
    with unreadable(".tswork"), pytest.raises(GameError, match="not on this computer"):
        blank.play(teacher.work, "")
    blank.play(teacher.work, "++++")
    assert blank.status(teacher.work) is Status.WAITING


def test_a_player_who_has_only_a_history_is_not_given_to_a_pupil(blank):
    assert unused_player(blank.core)
    blank.core.remember_run(played(blank.core, blank.core.level_mode(1)))
    assert unused_player(blank.core) is None


def test_no_answer_or_pin_can_be_read_on_disk_and_no_task_is_sent(computer, teacher):
    computer.core.my_list.add("See the dentist")
    computer.play(teacher.work, "++++")
    computer.sync()
    files = [path for path in computer.folder.root.rglob("*") if path.is_file()]
    stored = b"".join(path.read_bytes() for path in files)
    assert b"It spreads" not in stored
    assert f'"{teacher.ann.pin}"'.encode() not in stored
    assert not computer.core.library.packs
    assert not any("dentist" in c.body.model_dump_json() for c in computer.calls if c.body)
    assert sys.platform == "win32" or not computer.core.folder.pupil.parent.stat().st_mode & 0o77


def test_help_is_given_once_and_the_pupils_own_settings_return(computer, teacher):
    def settings_after(**given):
        teacher.classes.set_help(teacher.id, teacher.ann.id, Help(**given))
        computer.sync()
        computer.core.configure(
            **take_teacher_settings(computer.room.files, computer.core.settings)
        )
        settings = computer.core.settings
        return settings.pace, settings.text_size, settings.read_cards

    computer.core.configure(pace=75)
    assert settings_after(pace=50, text_size=150, read_aloud=True) == (50, 150, True)
    computer.play(teacher.work, "++++")
    computer.core.configure(text_size=125)
    assert settings_after(pace=50, text_size=150) == (50, 125, False)
    assert settings_after() == (75, 125, False)
    assert teacher.result().best.percent == 100
    computer.sign_in(teacher.bob)
    assert computer.core.settings.pace == 100


def test_a_live_answer_survives_a_kill_and_a_late_one_is_let_go(computer, teacher):
    def unplugged_answer(number):
        computer.watch(teacher.id, lambda lesson: lesson.state.round)
        lesson = computer.watch(teacher.id, lambda lesson: lesson.state.round.number == number)
        computer.line = "down"
        lesson.sort(Box.LATER)
        lesson.sort(Box.DROP)
        computer.watch(teacher.id, lambda lesson: lesson.is_cut_off)

    teacher.go_live()
    teacher.step()
    unplugged_answer(1)
    computer.kill()
    computer.line = "up"
    computer.sign_in(teacher.ann)
    assert computer.watch(teacher.id, lambda lesson: lesson.is_taken).chosen is Box.LATER
    assert teacher.step().piles[Box.LATER] == 1
    assert [teacher.step().phase, teacher.step().number] == [LivePhase.REASON, 2]
    unplugged_answer(2)
    teacher.step()
    computer.line = "up"
    lesson = computer.watch(teacher.id, lambda _: not computer.room.seats[teacher.id].answer)
    assert (lesson.chosen, lesson.is_taken) == (Box.LATER, False)
    computer.room.update()  # the pupil leaves the round, and comes back
    teacher.step(back=True)
    computer.watch(teacher.id, lambda lesson: lesson.state.round)
    computer.watch(teacher.id, lambda lesson: not lesson.chosen).sort(Box.GIVE)
    assert computer.watch(teacher.id, lambda lesson: lesson.is_taken).chosen is Box.GIVE
