"""Fills in the templates. Everything that they print is escaped."""

from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from tasksorter import language
from tasksorter.content.examples import EXAMPLES, in_language
from tasksorter.content.traps import TRAP_HINTS, TRAP_NAMES
from tasksorter.content.trays import TRAY_MEANINGS
from tasksorter.paths import RESOURCES
from tasksorter.rules.cards import Box
from tasksorter.rules.my_list import TRAY_NAMES
from tasksorter.server.teach import art, wording

FOLDER = RESOURCES / "teach"


def render(template: str, /, **values: object) -> str:
    return _templates().get_template(f"{template}.html").render(values)


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=FileSystemLoader(FOLDER / "pages"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals.update(
        tr=language.tr,
        tr_n=language.tr_n,
        tr_content=language.tr_content,
        date_text=language.date_text,
        languages=language.languages,
        language_in_use=language.language_in_use,
        example=lambda name: in_language(EXAMPLES / name).name,
        sprite=art.sprite,
        caption=art.caption,
        work_title=wording.work_title,
        answer_text=wording.answer_text,
        percent=wording.percent,
        day_of=wording.day_of,
        part_sorted=wording.part_sorted,
        BOXES=tuple(Box),
        TRAY_NAMES=TRAY_NAMES,
        TRAY_MEANINGS=TRAY_MEANINGS,
        TRAP_NAMES=TRAP_NAMES,
        TRAP_HINTS=TRAP_HINTS,
    )
    return templates
