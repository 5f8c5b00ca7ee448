"""The board's buttons: sort, import, export, undo and clear."""

from datetime import date
from functools import partial

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Figure, Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.errors import GameError
from tasksorter.language import number, tr
from tasksorter.rules.my_list import MyList
from tasksorter.ui import bursts, palette, routes
from tasksorter.ui.props.papers import paper
from tasksorter.ui.view import View
from tasksorter.ui.widgets.buttons import Button, Ticket
from tasksorter.ui.widgets.widget import Command, Widget
from tasksorter.views.my_list.export_sheet import ExportSheet
from tasksorter.views.my_list.local_routes import SortList

_IDLE_LIGHT = 0.8


class BoardButtons(Node):
    def __init__(self, view: View) -> None:
        super().__init__()
        self._view, self._planner = view, view.core.my_list
        look, nav, pick = view.look, view.nav, view.stage.pick
        ticket = pick(Rect(104, 734, 430, 122), Rect(662, 190, 360, 116))
        self._sort = self.add(Ticket(look, "sort", tr("SORT"), ticket, partial(nav.go, SortList())))
        self._sort.on_refusal = lambda: view.feedback.toast(
            tr("Write a task first."), "icons/pencil"
        )
        self._add_stickers(self._sort)
        tools: tuple[tuple[str, str, str, Command, float], ...] = (
            ("import", tr("Import"), "list/in", partial(nav.go, routes.Bring()), -1),
            ("export", tr("Export"), "list/out", lambda: nav.open(ExportSheet(view.context)), 1),
            ("undo", tr("Undo"), "icons/undo", self.undo, 0.8),
            ("clear", tr("Clear ticked"), "list/sweep", self._clear, -0.8),
        )
        cells = pick(
            Rect(58, 870, 524, 164).grid(2, 2, 12), Rect(676, 334, 340, 312).grid(1, 4, 12)
        )
        _, self._export, self._undo, self._sweep = (
            self.add(Button(look, key, text, cell, command, icon=icon, angle=angle))
            for (key, text, icon, command, angle), cell in zip(tools, cells, strict=True)
        )
        self._undo.sound = self._sweep.sound = None

    def show(self, my_list: MyList, today: date) -> None:
        waiting = sum(not task.done for task in my_list.plan[None])
        ticked = sum(task.done for task in my_list.tasks)
        coming = len(my_list.coming_due(today))
        for button, usable in (
            (self._sort, ticked < len(my_list.tasks)),
            (self._export, bool(my_list.tasks)),
            (self._undo, self._planner.can_undo),
            (self._sweep, ticked > 0),
        ):
            button.enabled, button.light = usable, 1.0 if usable else _IDLE_LIGHT
        self._count.write(number(waiting + coming))
        self._sticker.visible, self._due_tag.visible = waiting + coming > 0, coming > 0

    def undo(self) -> None:
        feedback = self._view.feedback
        try:
            undone = self._planner.undo()
            feedback.play("undo" if undone else "refusal")
            feedback.say(tr("Undone") if undone else "")
        except GameError as error:
            feedback.play("refusal")
            feedback.toast(tr("That cannot be undone: {reason}.", reason=error))

    def _clear(self) -> None:
        self._planner.clear_ticked()
        self._view.feedback.play("delete")
        self._view.burst(bursts.SCRAPS, self._sweep.x, self._sweep.y)

    def _add_stickers(self, ticket: Widget) -> None:
        look, box = self._view.look, ticket.box
        self._sticker = ticket.face.add(Node(box.right - 36, -4, angle=8))
        self._sticker.add(Picture("props/disc", size=0.86, shadow=0.4))
        self._count = self._sticker.add(Figure("", look.heading(36), width=60))
        tag = Rect.around(0, 0, 190, 48)
        self._due_tag = ticket.face.add(Node(box.left + 56, box.top - 2, angle=-7))
        self._due_tag.add(paper("chip", tag, tint=palette.YELLOW, shadow=0.4))
        self._due_tag.add(Label(tr("DUE SOON"), look.label(24), width=tag.width - 30, height=28))
