"""What the screens of a player's own packs and own jobs share."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

from tasksorter.engine.input.events import Dropped, Input
from tasksorter.errors import GameError
from tasksorter.language import tr
from tasksorter.rules.packs import Pack
from tasksorter.rules.relay.jobs import Job
from tasksorter.ui.context import Context
from tasksorter.ui.dialog import Dialog
from tasksorter.ui.layout import Part, disc
from tasksorter.ui.paged import Paged
from tasksorter.ui.routes import Bring, Route
from tasksorter.ui.view import View
from tasksorter.ui.wording import shortened

T = TypeVar("T", Pack, Job)

A_PAGE = 4


class ShelfView(Paged, View, Generic[T]):
    """Pages through imported packs or jobs, imports dropped files, and asks before removing.

    A subclass draws them, with a control keyed `add` and one keyed `play/ID` for each.
    """

    here: Route  # where an import returns to
    removal: tuple[str, str, str]  # the dialog's title and question, as messages, and its picture

    def __init__(
        self, context: Context, wanted: str | None, remove: Callable[[str], object]
    ) -> None:
        super().__init__(context)
        self._remove_file = remove
        self.core.library.refresh()
        ids = [item.id for item in self.items()]
        index = ids.index(wanted) if wanted in ids else 0
        self.page, self.first_focus = index // A_PAGE, f"play/{ids[index]}" if ids else "add"

    def items(self) -> Sequence[T]:
        raise NotImplementedError

    def handle(self, event: Input) -> bool:
        if isinstance(event, Dropped) and event.paths:
            self.bring(*event.paths)
            return True
        return super().handle(event)

    def bring(self, *paths: Path) -> None:
        """With no paths, opens the file picker."""
        self.nav.go(Bring(paths, self.here))

    def remove_button(self, item: T) -> Part:
        name = shortened(" ".join(item.title.split()), 60)
        ask = partial(self._ask_to_remove, item.id, name)
        return disc(f"remove/{item.id}", tr("Remove {name}", name=name), "icons/bin", ask)

    def _ask_to_remove(self, item_id: str, name: str) -> None:
        title, question, picture = self.removal
        words = tr(title), tr(question, name=name), tr("Remove")
        remove = partial(self._remove, item_id)
        self.nav.open(
            Dialog(self.context, *words, remove, picture=picture, dangerous=True, may_clip=True)
        )

    def _remove(self, item_id: str) -> None:
        try:
            self._remove_file(item_id)
            self.feedback.play("delete")
        except GameError as error:
            self.feedback.toast(tr("Not removed: {reason}.", reason=error))
            self.core.library.refresh()
        self.refresh()
