"""What the readers say is translated, and what a user wrote is not."""

import pytest

from tasksorter.content.catalogue import load_catalogue
from tasksorter.content.own_jobs import job_from_toml
from tasksorter.content.own_packs import pack_from_toml
from tasksorter.errors import GameError
from tasksorter.exchange.intake import read_file
from tasksorter.language import cause_of, tr, tr_content, use_language
from tasksorter.language.pseudo import disguised
from tasksorter.rules.my_list import TRAY_NAMES, task_text

STEP = '[[steps]]\nid = "{}"\ntitle = "1"\ndescription = ""\n'
LINK = '[[links]]\nbefore = "{}"\nafter = "{}"\nwhy = ""\n'


@pytest.fixture(autouse=True)
def pseudo_language():
    use_language("pseudo")


def plain_words(text):
    return {word for word in text.split() if word.isascii() and word.isalpha()}


@pytest.mark.parametrize(
    "content",
    [
        "",
        "%PDF-1",
        '{"1": 2 "3"}',
        '[{"text": "1", "due": "03/04/2027"}]',
        "Task,Due\n1,2,3\n",
        "Task Name,Predecessors\n11,2\n22,1\n",
        "<?xml?><Project><1></Project>",
        STEP.format(1) + STEP.format(2) + LINK.format(1, 2) + LINK.format(2, 1),
        STEP.format(1) + STEP.format(1),
    ],
)
def test_a_refusal_is_translated(tmp_path, content):
    (path := tmp_path / "file").write_text(content, "utf-8")
    with pytest.raises(GameError) as refusal:
        read_file(path)
    assert not cause_of(refusal.value).isascii()
    assert plain_words(cause_of(refusal.value)) <= {"JSON", "XML"}


def test_notes_and_the_name_of_the_format_are_translated(tmp_path):
    (path := tmp_path / "file").write_text("Task,Due,Status\n11,?1,\n22,,cancelled\n", "utf-8")
    found = read_file(path)
    assert len(found.notes) == 2
    assert not plain_words(" ".join([tr(found.format), *found.notes]))


def test_a_refusal_from_the_rules_is_english_until_it_is_shown():
    with pytest.raises(GameError, match=r"^a task needs some text$") as refusal:
        task_text("")
    assert cause_of(refusal.value) == disguised("a task needs some text")


def test_a_users_text_is_left_alone_even_if_the_game_has_the_same():
    text = load_catalogue().main_pack.cards[0].text
    pack = pack_from_toml(f'[[cards]]\ntext = "{text}"\nwhy = "{text}"\nbox = "now"', text)
    written = f'brief = ""\n{STEP.format(1)}{STEP.format(2)}{LINK.format(1, 2)}'
    job = job_from_toml(
        written.replace('title = "1"', 'title = ""').replace('""', f'"{text}"'), text
    )
    own = (pack.title, pack.cards[0].text, pack.cards[0].why, job.title, job.steps[0].title)
    own += (job.brief, job.steps[0].description, job.links[0].why)
    assert {tr_content(one) for one in own} == {text} != {tr_content(text)}
    assert tr_content(pack.levels[0].title) == disguised("No Clock")


def test_the_words_that_the_spanish_screens_give_are_read(saved):
    use_language("es")
    trays, tiers = [*map(tr, TRAY_NAMES.values())], ("fácil", "medio", "difícil", "fácil")
    rows = "".join(f"Carta de {a};{a};Porque sí;{b}\n" for a, b in zip(trays, tiers, strict=True))
    cards = read_file(saved(f"Texto;Bandeja;Por qué;Nivel\n{rows}")).pack.cards
    assert [card.box for card in cards] == list(TRAY_NAMES)
    assert [card.tier for card in cards] == ["easy", "medium", "hard", "easy"]
    page = saved("".join(f"## {tray}\n- Leer\n" for tray in trays), "a.md")
    assert [entry.box for entry in read_file(page).entries] == list(TRAY_NAMES)
    for name in ("Tarea", "Nombre de tarea"):
        job = read_file(saved(f"{name};Días;Predecesoras\nCavar;2;\nVerter;3;1\n")).job
        assert [(step.title, step.days) for step in job.steps] == [("Cavar", 2), ("Verter", 3)]
        assert [link.pair for link in job.links] == [("cavar", "verter")]
