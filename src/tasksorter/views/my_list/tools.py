"""The board's buttons: sort, bring a file, export, undo and clear."""

from datetime import date
from functools import partial

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Figure, Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.errors import GameError
from tasksorter.rules.my_list import MyList
from tasksorter.ui import bursts, palette, routes
from tasksorter.ui.props.papers import paper
from tasksorter.ui.view import View
from tasksorter.ui.widgets.buttons import Button, Ticket
from tasksorter.ui.widgets.widget import Command, Widget
from tasksorter.views.my_list.export_sheet import ExportSheet
from tasksorter.views.my_list.layout import BoardLayout
from tasksorter.views.my_list.own_routes import SortList

_IDLE_LIGHT = 0.8


class Tools(Node):
    def __init__(self, view: View, layout: BoardLayout) -> None:
        super().__init__()
        self._view, self._planner = view, view.core.my_list
        look, nav = view.look, view.nav
        self._sort = self.add(
            Ticket(look, "SORT", "SORT", layout.sort, partial(nav.go, SortList()))
        )
        self._sort.on_refusal = partial(view.feedback.toast, "Write a task first.", "icons/pencil")
        self._add_marks(self._sort)
        tools: tuple[tuple[str, str, Command, float], ...] = (
            ("Import", "list/in", partial(nav.go, routes.Bring()), -1),
            ("Export", "list/out", lambda: nav.open(ExportSheet(view.context)), 1),
            ("Undo", "icons/undo", self.undo, 0.8),
            ("Clear ticked", "list/sweep", self._clear, -0.8),
        )
        _, self._export, self._undo, self._sweep = (
            self.add(Button(look, text, text, cell, command, icon=icon, angle=angle))
            for (text, icon, command, angle), cell in zip(tools, layout.tools, strict=True)
        )
        self._undo.sound = self._sweep.sound = None

    def show(self, my_list: MyList, today: date) -> None:
        waiting = sum(not task.done for task in my_list.plan[None])
        ticked = sum(task.done for task in my_list.tasks)
        coming = len(my_list.coming_due(today))
        for button, usable in (
            (self._sort, ticked < len(my_list.tasks)),
            (self._export, bool(my_list.tasks)),
            (self._undo, self._planner.undo_label is not None),
            (self._sweep, ticked > 0),
        ):
            button.enabled, button.light = usable, 1.0 if usable else _IDLE_LIGHT
        self._count.write(f"{waiting + coming:,}")
        self._sticker.visible, self._due_tag.visible = waiting + coming > 0, coming > 0

    def undo(self) -> None:
        context = self._view.context
        try:
            context.feedback.play("undo" if self._planner.undo() else "refusal")
        except GameError as error:
            context.feedback.play("refusal")
            context.feedback.toast(f"That cannot be undone: {error}.")

    def _clear(self) -> None:
        self._planner.clear_ticked()
        self._view.feedback.play("delete")
        self._view.burst(bursts.SCRAPS, self._sweep.x, self._sweep.y)

    def _add_marks(self, ticket: Widget) -> None:
        look, box = self._view.look, ticket.box
        self._sticker = ticket.face.add(Node(box.right - 36, -4, angle=8))
        self._sticker.add(Picture("props/disc", size=0.86, shadow=0.4))
        self._count = self._sticker.add(Figure("", look.heading(36), width=60))
        tag = Rect.around(0, 0, 170, 48)
        self._due_tag = ticket.face.add(Node(box.left + 56, box.top - 2, angle=-7))
        self._due_tag.add(paper("chip", tag, tint=palette.YELLOW, shadow=0.4))
        self._due_tag.add(Label("DUE SOON", look.label(24), width=tag.width - 30, height=28))
