"""A pupil at a real game window, with a real server, working only the controls on screen."""

from concurrent.futures import Future

from support.servers import wait_for
from tasksorter.client.background import BackgroundTransport
from tasksorter.client.transport import NoAnswerError
from tasksorter.diagnostics.relay_bot import RelayBot
from tasksorter.diagnostics.tour.rounds import sort_one
from tasksorter.engine.input.events import Action, Dropped
from tasksorter.protocol.classroom import LivePhase
from tasksorter.rules.cards import HOME_CORNERS
from tasksorter.ui import routes
from tasksorter.ui.table.layout import action_of
from tasksorter.views.class_prompts import LiveOffer
from tasksorter.views.classroom.pin_sheet import PinSheet
from tasksorter.views.classroom.signing_in import WhosePlayerSheet
from tasksorter.views.relay.run.view import RunView
from tasksorter.views.round.drill import DrillView


class UnpluggableTransport(BackgroundTransport):
    """The real network. While it is not `plugged`, every call fails."""

    plugged = True

    def call(self, call):
        if self.plugged:
            return super().call(call)
        failed = Future()
        failed.set_exception(NoAnswerError("The server cannot be reached."))
        return failed


class PupilWindow:
    """Wraps a `Driver`. The game runs only during these calls, and `driver.wait`."""

    def __init__(self, driver):
        self.driver, self.nav, self.core = driver, driver.nav, driver.core
        self.cable = UnpluggableTransport(driver.core.seconds)
        driver.core.online.use_transport(self.cable)

    def until(self, condition):
        def after_a_frame():
            self.driver.frame(0.1)
            return condition()

        return wait_for(after_a_frame)

    def arrive(self, kind):
        self.until(lambda: isinstance(self.nav.route, kind) and not self.nav.leaving)

    def join(self, code):
        """From anywhere: the players' board, "I'm in a class", and the code."""
        self.open_roll()
        if not self.nav.top.focus.find("code"):
            self.driver.click("join")
        self.driver.click("code")
        self.driver.type(code)
        self.driver.click("done")
        self.until(lambda: self.nav.top.focus.find("join"))

    def join_by_file(self, path):
        self.drop(path)
        self.arrive(routes.Roll)
        self.until(lambda: self.nav.top.focus.find("join"))

    def drop(self, *paths):
        self.driver.loop.handle(Dropped(paths))
        self.driver.wait(1)

    def open_roll(self):
        self.driver.show(routes.Players(must_choose=True))
        self.driver.click("class")
        self.arrive(routes.Roll)
        self.until(lambda: not self.core.classroom.pending)
        self.driver.frame()

    def sign_in(self, name, pin, *, keep_player=False):
        """Ends at home, as that pupil's player. The name must be on the roll's first page."""
        self.open_roll()
        self.driver.click(name)
        assert self.type_pin(pin) is None
        if isinstance(self.nav.top, WhosePlayerSheet):
            self.driver.click("keep" if keep_player else "new")
        self.arrive(routes.Home)
        self.sync()
        self.driver.wait(1)
        if self.nav.sheets and not isinstance(self.nav.top, LiveOffer):
            self.driver.click("no")  # the Guide Book's offer

    def type_pin(self, pin):
        """Returns the refusal, if there is one."""
        sheet = self.nav.top
        assert isinstance(sheet, PinSheet)
        sheet.problem = None
        self.driver.type(pin)
        self.until(lambda: sheet.problem or sheet not in self.nav.sheets)
        return sheet.problem

    def sync(self):
        """Waits until the game has handed in what it can, and has heard the server's news."""
        self.core.classroom.hurry()
        self.until(lambda: not self.core.classroom.pending)
        self.driver.frame()

    def open_work(self, title):
        """From home's slate to the work's sheet. The title must be on the first page."""
        self.driver.show(routes.Home(), 0)
        self.sync()
        self.driver.click("class")
        self.arrive(routes.Classroom)
        rows = (w for w in self.nav.top.focus.widgets if w.key.startswith("work/"))
        self.driver.click(next(row.key for row in rows if title in row.spoken_name))

    def play_work(self, title, *, wrong=(), stop_after=None):
        """Any kind of work. `wrong` has the indexes of cards to miss, and `stop_after` quits."""
        self.open_work(title)
        self.driver.click("play")
        self.arrive(routes.PlayWork)
        if isinstance(self.nav.view, RunView):
            self._build(self.nav.view)
        else:
            self._sort_all(self.nav.view, wrong, stop_after)
        self.sync()

    def join_live(self):
        """Takes home's offer, or goes by the class page if that was turned down before."""
        if not isinstance(self.nav.top, LiveOffer):
            self.driver.show(routes.Home(), 0)
        self.until(lambda: self.core.classroom.open_rounds)
        self.driver.wait(0.2)
        for key in ["yes"] if isinstance(self.nav.top, LiveOffer) else ["class", "live"]:
            self.driver.click(key)
        self.arrive(routes.LiveRound)
        self.until(lambda: self.lesson.state.round)

    @property
    def lesson(self):
        return self.nav.view.lesson

    def wait_for_phase(self, phase, number=None):
        def is_there():
            round_ = self.lesson.state.round
            return round_ and round_.phase is LivePhase(phase) and number in (None, round_.number)

        self.until(is_there)
        self.driver.wait(0.8)

    def sort_live(self, box):
        """Waits for a card, sorts it by key, and if plugged in waits until it has been taken."""
        self.until(lambda: self.nav.view.table.controls.hand)
        self.driver.act(action_of(HOME_CORNERS[box]))
        self.until(lambda: self.lesson.is_taken or not self.cable.plugged)
        self.driver.wait(0.8)

    def _sort_all(self, view, wrong, stop_after):
        round_ = view.run.round
        while not round_.finished:
            if len(round_.judged) == stop_after:
                self.driver.wait(1)
                self.driver.act(Action.PAUSE)
                self.driver.click("quit")
                return self.arrive(routes.Classroom)
            if isinstance(view, DrillView) and view.focus.find("next"):
                self.driver.wait(0.6)
                self.driver.click("next")
            sort_one(self.driver, round_, right=len(round_.judged) not in wrong)
        return self.driver.wait(3)

    def _build(self, view):
        while not view.game.finished:
            self.driver.wait(0.5)
            if self.nav.sheets:
                self.driver.wait_for_sheet()
                self.driver.act(Action.CONFIRM)
            elif move := RelayBot().next_move(view.game):
                view._move(move)
        self.driver.wait(1)
