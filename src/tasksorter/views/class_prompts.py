"""Keeps a pupil's classes up to date, applies the teacher's help, and offers a live round."""

from functools import partial

from tasksorter.app.classroom.teacher_settings import take_teacher_settings
from tasksorter.language import tr
from tasksorter.ui import routes
from tasksorter.ui.context import Context
from tasksorter.ui.dialog import Dialog
from tasksorter.ui.navigator import Navigator
from tasksorter.ui.watch import Watch


class LiveOffer(Dialog):
    first_focus = "yes"

    def __init__(self, context: Context, class_id: str) -> None:
        words = tr("Your teacher has started a live round. Everyone sorts the same card.")
        join = partial(context.nav.go, routes.LiveRound(class_id))
        title, yes, no = tr("Time for class!"), tr("Join in"), tr("Not now")
        super().__init__(context, title, words, yes, join, no=no, picture="class/bell")
        self._class_id = class_id

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._class_id not in self.core.classroom.open_rounds:
            self.close()


class ClassPrompts:
    """For one player. It never interrupts a round. Only home and the class page get a sheet."""

    def __init__(self, context: Context, nav: Navigator) -> None:
        self._context, self._nav, self._classroom = context, nav, context.core.classroom
        self._offered: set[str] = set()
        self._announced: set[str] = set()
        self._helps: object = None
        self._route = Watch(lambda: type(nav.route))

    def update(self) -> None:
        nav, classroom, route = self._nav, self._classroom, self._nav.route
        offers = isinstance(route, routes.Home | routes.Classroom)
        watching = route.class_id if isinstance(route, routes.LiveRound) else None
        if self._route.changed() and offers:
            classroom.hurry()
        classroom.update(eager=offers, watching=watching)
        if classroom.is_locked or nav.leaving or nav.view.is_busy:
            return
        self._give_help()
        for class_id, round_id in classroom.open_rounds.items():
            if class_id == watching:
                self._offered.add(round_id)
            elif round_id not in self._offered:
                self._offer(class_id, round_id, by_sheet=offers)

    def _give_help(self) -> None:
        if (helps := [seat.help for seat in self._classroom.seats.values()]) != self._helps:
            self._helps = helps
            if changes := take_teacher_settings(self._classroom.files, self._context.core.settings):
                self._context.loop.configure(**changes)

    def _offer(self, class_id: str, round_id: str, *, by_sheet: bool) -> None:
        nav, feedback = self._nav, self._context.feedback
        if by_sheet and all(isinstance(sheet, Dialog) for sheet in nav.sheets):
            self._offered.add(round_id)
            feedback.play("bell")
            nav.open(LiveOffer(self._context, class_id))
        elif round_id not in self._announced and nav.view.takes_prompts:
            self._announced.add(round_id)
            feedback.toast(tr("A live round has begun. Join it from Home."), "icons/bang")
