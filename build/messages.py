"""Write the template that a translation starts from: every message and every text of content."""

import argparse
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

from tasksorter.language.sources import CONTENT, content_texts
from tooling.shell import ROOT

_KEYWORDS = {"tr": None, "message": None, "Phrase": None, "tr_n": (1, 2)}


def template() -> Catalog:
    catalogue = Catalog(project="Task Sorter")
    found = extract_from_dir(ROOT / "src", keywords=_KEYWORDS, comment_tags=["Translators:"])
    for file, line, text, comments, _ in found:
        catalogue.add(text, locations=[(f"src/{file}", line)], auto_comments=comments)
    for text, file in content_texts().items():
        catalogue.add(text, locations=[(file, None)], context=CONTENT)
    return catalogue


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="where to write it, such as messages.pot")
    path, catalogue = parser.parse_args().file, template()
    with path.open("wb") as file:
        write_po(file, catalogue, sort_by_file=True)
    print(f"{len(catalogue)} messages written to {path}")


if __name__ == "__main__":
    main()
