"""What the board can show beside the clipboard: the four trays, or one long page."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Final, Literal, TypeAlias

from tasksorter.engine.geometry import Colour
from tasksorter.language import date_text, tr
from tasksorter.rules.agenda import agenda_order, searched
from tasksorter.rules.cards import Box
from tasksorter.rules.my_list import MyList, Task
from tasksorter.ui import palette
from tasksorter.ui.table.layout import TRAY_COLOURS
from tasksorter.views.my_list.pile_pads import pile_name

TRAYS: Final = "trays"
SEARCH: Final = "search"

Page: TypeAlias = Literal["trays", "search"] | Box | date


def page_look(page: Page, today: date) -> tuple[str, Colour, str]:
    """A long page's title, its colour, and what it says while it is empty."""
    if isinstance(page, Box):
        return pile_name(page), TRAY_COLOURS[page], tr("Nothing here")
    if page == today:
        return tr("Today"), palette.DARK_RED, tr("Nothing planned, due or late")
    if isinstance(page, date):
        return date_text(page, "MMMMEEEEd"), palette.DARK_BLUE, tr("Nothing planned or due")
    return "", palette.DARK_GREEN, tr("Nothing found")


def tasks_on(
    page: Page | None,
    my_list: MyList,
    week: Mapping[date, Sequence[Task]],
    query: str,
    ticked: set[str],
) -> Sequence[Task]:
    """None is the clipboard. Tasks that were `ticked` since the page was opened stay in place."""
    if page is None or isinstance(page, Box):
        return sorted(my_list.plan[page], key=lambda task: task.done and task.id not in ticked)
    if isinstance(page, date):
        on_it = {task.id: task for task in week[page]}  # a repeat's copy has this day as its date
        tasks = (
            on_it.get(t.id, t)
            for t in my_list.tasks
            if t.id in on_it or (t.done and t.id in ticked)
        )
        return sorted(tasks, key=lambda task: agenda_order(task, page))
    return searched(my_list, query)
