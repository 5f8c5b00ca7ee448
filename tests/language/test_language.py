import ast
from datetime import date
from string import Formatter

import pytest
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo

from messages import template
from tasksorter.errors import GameError
from tasksorter.language import (
    catalogues,
    date_text,
    listed,
    number,
    tr,
    tr_content,
    tr_n,
    use_language,
)
from tasksorter.language.pseudo import PLAIN_LETTERS, disguised
from tasksorter.protocol.my_list import MY_LIST
from tasksorter.protocol.save import SAVE
from tooling.shell import ROOT

DAY = date(2027, 3, 18)
MARKERS = ("tr", "tr_n", "tr_content", "message")


def test_english_fills_in_numbers_plurals_dates_and_lists():
    assert tr("Best {score} by {name}", score=12345, name="{x}") == "Best 12,345 by {x}"
    assert [tr_n("{count} box", "{count} boxes", n) for n in (0, 1, 1000)] == [
        "0 boxes",
        "1 box",
        "1,000 boxes",
    ]
    assert date_text(DAY, "yMMMMd") == "18 March 2027"
    assert listed(["a", "{b}", "c"]) == "a, {b} and c"


def test_a_compiled_catalogue_brings_its_own_words_plurals_numbers_and_dates(tmp_path, monkeypatch):
    polish = Catalog("pl", fuzzy=False)
    polish.add("Home", "Dom")
    polish.add("Feed the cat", "Nakarm kota", context="content")
    polish.add(("{count} cat", "{count} cats"), ("{count} kot", "{count} koty", "{count} kotów"))
    (tmp_path / "pl/LC_MESSAGES").mkdir(parents=True)
    with (tmp_path / "pl/LC_MESSAGES/messages.mo").open("wb") as file:
        write_mo(file, polish)
    monkeypatch.setattr(catalogues, "LOCALES", tmp_path)
    monkeypatch.setattr(catalogues, "_codes", catalogues._codes.__wrapped__)
    use_language("pl")
    assert (tr("Home"), tr_content("Home")) == ("Dom", "Home")
    assert tr_content("Feed the cat") == "Nakarm kota"
    assert [tr_n("{count} cat", "{count} cats", n) for n in (1, 2, 5)] == [
        "1 kot",
        "2 koty",
        "5 kotów",
    ]
    assert (number(12345), date_text(DAY, "yMMMMd")) == ("12\xa0345", "18 marca 2027")


def test_the_languages_are_listed_from_the_disk_only_once(tmp_path, monkeypatch):
    known = catalogues.languages()
    monkeypatch.setattr(catalogues, "LOCALES", tmp_path)
    assert (catalogues.languages(), catalogues.best_language(["es-MX"])) == (known, "es")


def test_a_weekday_is_as_long_as_was_asked_for():
    use_language("es")
    assert date_text(DAY, "MMMMEEEEd") == "jueves, 18 de marzo"
    assert date_text(DAY, "MMMMEd") == "jue, 18 de marzo"


def test_an_unknown_language_is_refused_with_the_choices():
    with pytest.raises(GameError, match=r"no language 'xx'; choose from en, .*pseudo"):
        use_language("xx")


def test_the_pseudo_language_disguises_the_game_and_leaves_users_text_alone():
    use_language("pseudo")
    assert tr("Hello {name}", name="Sam") == "Héééłłöö Sam"
    assert tr_content("The four trays") == disguised("The four trays")
    assert tr_content("Buy {milk}") == "Buy {milk}"
    assert date_text(DAY, "MMMM") == disguised("March")
    assert listed(["Sam", "Jo"]) == "Sam áááñđ Jo"


def fields(text):
    return sorted(name for _, name, _, _ in Formatter().parse(text) if name is not None)


def test_every_message_grows_by_two_fifths_and_keeps_its_named_placeholders():
    for entry in template():
        for text in entry.id if entry.pluralizable else [entry.id] * bool(entry.id):
            words, longer = (
                "".join(part[0] for part in Formatter().parse(t)) for t in (text, disguised(text))
            )
            assert fields(disguised(text)) == fields(text)
            assert all(name.isidentifier() for name in fields(text)), text
            assert not set(longer) & set(PLAIN_LETTERS)
            assert len(longer) >= 1.4 * len(words) or not any(map(str.isalpha, words)), text


def translations(node, in_function=False):
    if isinstance(node, ast.Call) and getattr(node.func, "id", "") in MARKERS:
        yield node, in_function
    for field, value in ast.iter_fields(node):
        inside = in_function or (isinstance(node, ast.FunctionDef | ast.Lambda) and field == "body")
        inside = inside or isinstance(node, ast.AsyncFunctionDef)
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ast.AST):
                yield from translations(child, inside)


def test_messages_are_whole_extracted_translated_when_shown_and_given_their_values():
    """The extractor skips a `message` that is written inside the first argument of `tr`."""
    faults, marked = [], {SAVE.title, MY_LIST.title}
    for path in (ROOT / "src").rglob("*.py"):
        for call, in_function in translations(ast.parse(path.read_bytes())):
            if call.func.id in ("tr", "message"):
                marked |= {first.value for first in call.args if isinstance(first, ast.Constant)}
            if call.func.id == "message":
                continue
            where, text = f"{path.name}:{call.lineno}", call.args[0]
            given = {keyword.arg for keyword in call.keywords} | {"count"}
            if not in_function:
                faults.append(f"{where} translates at import")
            if isinstance(text, ast.JoinedStr | ast.BinOp | ast.IfExp):
                faults.append(f"{where} cannot be extracted")
            if isinstance(text, ast.Constant) and None not in given:
                faults += [f"{where} lacks {name}" for name in set(fields(text.value)) - given]
    assert faults == []
    assert marked - {entry.id for entry in template()} == set()
