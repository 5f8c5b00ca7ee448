"""Every language that ships is whole, and is of today's game."""

import gettext
import json
from threading import Thread

import pytest
from babel.messages.catalog import Catalog

import messages
from support.commands import run
from tasksorter.content.examples import EXAMPLE_LIST, EXAMPLE_PACK, EXAMPLE_SCHEDULE, in_language
from tasksorter.exchange.intake import read_file
from tasksorter.language import best_language, language_in_use, languages, tr, using_language
from tasksorter.systems import languages as system

HINT = "run python build/messages.py, and translate what it lists"


@pytest.fixture(scope="module")
def wanted():
    return messages.template()


def keys(catalogue):
    return {(entry.context, entry.id) for entry in catalogue}


def test_the_template_is_of_todays_game(wanted):
    assert keys(messages.read(messages.TEMPLATE)) == keys(wanted), HINT


@pytest.mark.parametrize("path", messages.catalogues(), ids=lambda path: path.parents[1].name)
def test_a_language_is_whole_and_compiled(wanted, path):
    catalogue = messages.read(path)
    assert messages.faults(catalogue, wanted) == [], HINT
    with path.with_suffix(".mo").open("rb") as file:
        compiled = gettext.GNUTranslations(file)
    for entry in list(catalogue)[1:]:
        if entry.pluralizable:
            assert {compiled.ngettext(*entry.id, n) for n in range(9)} <= set(entry.string), HINT
        elif entry.context:
            assert compiled.pgettext(entry.context, entry.id) == entry.string, HINT
        else:
            assert compiled.gettext(entry.id) == entry.string, HINT


def test_each_kind_of_fault_in_a_translation_is_found():
    game, spanish = Catalog(), Catalog("es")
    for text in (
        "Sound",
        "Missing",
        "Empty",
        "Fuzzy",
        "Level {n}",
        ("{count} cat", "{count} cats"),
    ):
        game.add(text)
    for text, translation in (("Sound", "Sonido"), ("Empty", ""), ("Level {n}", "Nivel {x}")):
        spanish.add(text, translation)
    spanish.add("Fuzzy", "Borroso", flags=["fuzzy"])
    spanish.add("Reworded since", "Viejo")
    spanish.add(("{count} cat", "{count} cats"), ("{count} gato", ""))
    assert messages.faults(spanish, game) == [
        "no longer in the game: 'Reworded since'",
        "not translated: 'Missing'",
        "not translated: 'Empty'",
        "not translated: 'Fuzzy'",
        "has other placeholders: 'Level {n}'",
        "not translated: ('{count} cat', '{count} cats')",
    ]


def test_each_language_has_its_own_name():
    assert languages() == {"en": "English", "es": "Español"}


@pytest.mark.parametrize(
    ("wishes", "best"),
    [
        (["es_MX.UTF-8"], "es"),
        (["fr-CA", " ES-419;q=0.8", "en"], "es"),
        (["en-US", "es"], "en"),
        (["", "C.UTF-8", "est", "../es", "pseudo"], "en"),
    ],
)
def test_the_first_wish_that_can_be_met_is_taken(wishes, best):
    assert best_language(wishes) == best


def test_the_system_is_asked_in_its_own_way(monkeypatch, tmp_path):
    monkeypatch.setattr(system.sys, "platform", "linux")
    monkeypatch.setenv("LANGUAGE", "")
    monkeypatch.setenv("LC_ALL", "es_AR.UTF-8")
    assert system.system_languages() == ["es_AR.UTF-8"]
    monkeypatch.setenv("LANGUAGE", "gn:es")
    assert system.system_languages() == ["gn", "es"]
    preferences = tmp_path / "Library/Preferences/.GlobalPreferences.plist"
    preferences.parent.mkdir(parents=True)
    preferences.write_bytes(system.plistlib.dumps({"AppleLanguages": ["es-419", "en"]}))
    monkeypatch.setattr(system.sys, "platform", "darwin")
    monkeypatch.setattr(system.Path, "home", lambda: tmp_path)
    assert system.system_languages() == ["es-419", "en"]


def test_speaking_one_language_leaves_other_threads_in_theirs():
    elsewhere = []
    with using_language("es"):
        other = Thread(target=lambda: elsewhere.append(tr("Close")))
        other.start()
        other.join()
        assert tr("Close") == "Cerrar"
    assert (elsewhere, language_in_use()) == (["Close"], "en")


def shape_of(value, field=""):
    """A report with its texts blanked."""
    if isinstance(value, dict):
        return {name: shape_of(item, name) for name, item in value.items()}
    if isinstance(value, list):
        return [shape_of(item, field) for item in value]
    texts = "brief description how lesson name news rank sender text title warning why"
    return None if field in texts.split() else value


@pytest.mark.parametrize("command", ["status", "crunch show", "pack list"])
def test_json_changes_only_its_texts_and_only_when_asked(monkeypatch, command):
    monkeypatch.setenv("LANGUAGE", "es")
    english, asked, spanish = (
        json.loads(run(*command.split(), "--json", *option).out)
        for option in ((), ("--language", "en"), ("--language", "es"))
    )
    assert english == asked != spanish
    assert shape_of(english) == shape_of(spanish)


@pytest.mark.parametrize("english", [EXAMPLE_LIST, EXAMPLE_PACK, EXAMPLE_SCHEDULE])
def test_each_example_has_a_spanish_twin_that_reads_alike(english):
    def outline(found):
        if hasattr(found, "pack"):
            return [(card.box, card.tier) for card in found.pack.cards]
        if hasattr(found, "job"):
            return [s.days for s in found.job.steps], [link.lag for link in found.job.links]
        return [entry.done for entry in found.entries]

    with using_language("es"):
        spanish = in_language(english)
    assert spanish != english == in_language(english)
    assert outline(read_file(spanish)) == outline(read_file(english))
