"""The teacher's packs and schedules, and their editors. Saving never refuses a card or a step."""

from starlette.responses import Response

from tasksorter.content.pack_check import LONGEST_TEXT, LONGEST_WHY
from tasksorter.errors import GameError
from tasksorter.exchange.schedules.rows import BadRowsError
from tasksorter.exchange.words import tidy
from tasksorter.language import tr
from tasksorter.server.teach.card_drafts import MOST_DRAFTED, CardDraft, PackDraft
from tasksorter.server.teach.gate import Pages
from tasksorter.server.teach.schedule_drafts import MOST_CELLS, ScheduleDraft
from tasksorter.server.teach.shelf import LONGEST_TITLE, Draft
from tasksorter.server.teach.visit import Visit
from tasksorter.server.teach.wording import about_file

pages = Pages()

_SPARE_ROWS = 3
_COPY_MARK_ROOM = 12


@pages.get("/library")
def library(visit: Visit) -> Response:
    shelf = visit.shelf
    return visit.page("library", packs=shelf.all(PackDraft), schedules=shelf.all(ScheduleDraft))


@pages.post("/packs", library)
def new_pack(visit: Visit) -> Response:
    return visit.go(f"/packs/{visit.shelf.add(PackDraft(title=_title(visit)))}?add=1")


@pages.get("/packs/{key}")
def pack_editor(visit: Visit) -> Response:
    draft = visit.shelf.get(PackDraft, visit["key"])
    has_room = len(draft.cards) < MOST_DRAFTED
    blank = CardDraft() if has_room else None
    most = {"text": LONGEST_TEXT, "why": LONGEST_WHY}
    return visit.page("pack", draft=draft, faults=draft.faults(), blank=blank, most=most)


@pages.post("/packs/{key}")
def save_pack(visit: Visit) -> Response:
    removed, cards = set(visit.every("remove")), []
    for number in visit.every("card")[:MOST_DRAFTED]:
        typed = {name: tidy(visit.typed(f"{name}-{number}")) for name in CardDraft.model_fields}
        typed["tray"] = typed["tray"] or visit.typed(f"unknown-tray-{number}")
        if number not in removed and not (card := CardDraft(**typed)).is_blank:
            cards.append(card)
    adding = "?add=1" if visit.typed("add") else ""
    return _save(visit, PackDraft(title=_title(visit), cards=tuple(cards)), adding)


@pages.post("/schedules", library)
def new_schedule(visit: Visit) -> Response:
    return visit.go(f"/schedules/{visit.shelf.add(ScheduleDraft(title=_title(visit)))}")


@pages.get("/schedules/{key}")
def schedule_editor(visit: Visit) -> Response:
    draft, found = visit.shelf.get(ScheduleDraft, visit["key"]), None
    faults, blamed = [], set[int]()
    try:
        found = draft.read()
    except BadRowsError as error:
        faults = [about_file(draft.title, BadRowsError([fault])) for fault in error.faults]
        blamed = {number for fault in error.faults for number in fault.rows}
    except GameError as error:
        faults = [about_file(draft.title, error)]
    width = len(draft.rows[0])
    spare = [("",) * width] * _SPARE_ROWS if len(draft.rows) * width < MOST_CELLS else []
    rows = [*draft.rows, *spare]
    return visit.page("schedule", draft=draft, rows=rows, found=found, faults=faults, blamed=blamed)


@pages.post("/schedules/{key}")
def save_schedule(visit: Visit) -> Response:
    """Blank rows in the middle stay, because links may count rows."""
    width, cells = len(visit.every("column")), visit.every("cell")
    if not (cells and width) or len(cells) % width:
        raise GameError(tr("That form is out of date, or from another site. Nothing was changed."))
    rows = [tuple(cells[start : start + width]) for start in range(0, len(cells), width)]
    while len(rows) > 1 and not any(rows[-1]):
        rows.pop()
    stored = visit.shelf.all(ScheduleDraft).get(visit["key"])
    columns = stored.columns if stored else {}
    return _save(visit, ScheduleDraft(title=_title(visit), rows=tuple(rows), columns=columns))


def _save(visit: Visit, draft: Draft, query: str = "") -> Response:
    key, notice = visit["key"], tr("Saved.")
    if not visit.shelf.replace(key, visit.typed("version"), draft):
        title = tr("{title} (copy)", title=draft.title[: LONGEST_TITLE - _COPY_MARK_ROOM])
        key = visit.shelf.add(draft.model_copy(update={"title": title}))
        notice = tr("This was changed or deleted in another tab, so your work is saved as a copy.")
    return visit.go(f"/{draft.kind}s/{key}{query}", notice)


def _deleting(kind: type[Draft], folder: str) -> None:
    @pages.get(f"/{folder}/{{key}}/delete")
    def ask(visit: Visit) -> Response:
        question = tr("Delete {name}?", name=visit.shelf.get(kind, visit["key"]).title)
        consequence = tr("Work that is already set keeps its own copy.")
        return visit.ask(question, consequence, tr("Delete"), f"/{folder}/{visit['key']}")

    @pages.post(f"/{folder}/{{key}}/delete")
    def delete(visit: Visit) -> Response:
        title = visit.shelf.get(kind, visit["key"]).title
        visit.shelf.remove(visit["key"])
        return visit.go("/library", tr("{name} is deleted.", name=title))


_deleting(PackDraft, "packs")
_deleting(ScheduleDraft, "schedules")


def _title(visit: Visit) -> str:
    return tidy(visit.typed("title"))[:LONGEST_TITLE] or tr("Untitled")
