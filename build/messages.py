"""Bring the translations' template, catalogues and compiled catalogues up to date with the game."""

import argparse
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from tasksorter.language.sources import CONTENT, DOMAIN, LOCALES, content_texts
from tooling.shell import ROOT

TEMPLATE = LOCALES / f"{DOMAIN}.pot"
_KEYWORDS = {"tr": None, "message": None, "gettext": None, "Phrase": None, "tr_n": (1, 2)}
_SOURCES = {"src": ("**.py", "python"), "resources/teach": ("**.html", "jinja2.ext:babel_extract")}


@cache
def template() -> Catalog:
    catalogue = Catalog(project="Task Sorter")
    for folder, (pattern, method) in _SOURCES.items():
        options = {pattern: {"silent": "false"}}  # Jinja would skip a template with a mistake
        found = extract_from_dir(
            ROOT / folder, [(pattern, method)], options, _KEYWORDS, ["Translators:"]
        )
        for file, line, text, comments, _ in found:
            catalogue.add(text, locations=[(f"{folder}/{file}", line)], auto_comments=comments)
    for text, file in content_texts().items():
        catalogue.add(text, locations=[(file, None)], context=CONTENT)
    return catalogue


def catalogues() -> list[Path]:
    return sorted(LOCALES.glob(f"*/LC_MESSAGES/{DOMAIN}.po"))


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file)


def write(path: Path, catalogue: Catalog) -> None:
    """With no line numbers, so that only a new text changes it."""
    with path.open("wb") as file:
        write_po(file, catalogue, width=0, include_lineno=False)


def faults(catalogue: Catalog, wanted: Catalog) -> list[str]:
    """What keeps a catalogue from being a whole translation of today's game."""
    have, need = ({(m.context, m.id): m for m in each if m.id} for each in (catalogue, wanted))
    found = [f"no longer in the game: {text!r}" for _, text in have.keys() - need.keys()]
    for (context, text), source in need.items():
        entry = have.get((context, text))
        if not entry or entry.fuzzy or not all(_forms(entry.string or "")):
            found.append(f"not translated: {text!r}")
        elif _placeholders(entry.string) != _placeholders(source.id):
            found.append(f"has other placeholders: {text!r}")
    return found


def _forms(text: str | Sequence[str]) -> Sequence[str]:
    return [text] if isinstance(text, str) else text


def _placeholders(text: str | Sequence[str]) -> set[str]:
    return {found for form in _forms(text) for found in re.findall(r"\{[^{}]*\}|[{}]", form)}


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    wanted = template()
    wanted.creation_date = read(TEMPLATE).creation_date
    write(TEMPLATE, wanted)
    for path in catalogues():
        catalogue = read(path)
        catalogue.update(wanted, no_fuzzy_matching=True)
        catalogue.obsolete.clear()
        write(path, catalogue)
        with path.with_suffix(".mo").open("wb") as file:
            write_mo(file, catalogue)
        print(path.relative_to(ROOT), *faults(catalogue, wanted) or ["complete"], sep="\n  ")


if __name__ == "__main__":
    main()
