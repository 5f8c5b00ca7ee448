import tomllib
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.samples import FORMAT_1
from support.student_week import MONDAY, TYPED
from tasksorter.exchange.plain_dates import meanings, phrases, read_plain, read_repeat, reading
from tasksorter.rules.my_list import Entry
from tasksorter.rules.repeats import repeat_rule

ENGLISH = {
    "Jan 8": "Jan 8|2027-01-08",
    "report due Dec 30": "report|2026-12-30",
    "party Feb 29": "party|2028-02-29",
    "visa on Friday, March 5th 2027 at 09:15": "visa|2027-03-05|09:15",
    "form due 1/13": "form|2027-01-13",
    "form due 2/3": "form|2027-02-03",
    "tax 2027-04-05": "tax|2027-04-05",
    "film tonight at 8": "film|2027-01-04|20:00",
    "bus at 7:15": "bus|2027-01-04|07:15",
    "bus at 3:15": "bus|2027-01-04|15:15",
    "call Jo at 7": "call Jo|2027-01-04|19:00",
    "cinema at 7:30": "cinema|2027-01-04|19:30",
    "call at 12am": "call|2027-01-04|00:00",
    "call her Friday": "call her|2027-01-08",
    "do part a tomorrow": "do part a|2027-01-05",
    "exam a week on Friday": "exam|2027-01-15",
    "meeting 3pm-4pm tomorrow": "meeting|2027-01-05|15:00",
    "shift sat 11-1pm": "shift|2027-01-09|11:00",
    "submit 17:00": "submit|2027-01-04|17:00",
    "quiz Monday": "quiz|2027-01-04",
    "move Tuesday meeting notes by Friday": "move Tuesday meeting notes|2027-01-08",
    "swim on sat with Jo": "swim with Jo|2027-01-09",
    "bins every other Thursday": "bins|2027-01-07|FREQ=WEEKLY;INTERVAL=2;BYDAY=TH",
    "water plants every 3 days": "water plants|2027-01-04|FREQ=DAILY;INTERVAL=3",
    "rent every month on the 31st": "rent|2027-01-31|FREQ=MONTHLY;BYMONTHDAY=-1",
    "Ann's birthday 3 May every year": "Ann's birthday|2027-05-03|FREQ=YEARLY",
    "run Mondays and Fridays": "run|2027-01-04|FREQ=WEEKLY;BYDAY=MO,FR",
    "Café İ ẞ tomorrow": "Café İ ẞ|2027-01-05",
}
NOT_ENGLISH = (
    "sit in the sun", "read the Daily Mail", "weekly shop", "march 5 miles", "learn John 3:16",
    "open monday.com", "see example.org/friday", "Black Friday deals", "meet on the 3rd floor",
    "buy 1/2 kg flour", "Feb 30", "everyday shoes", "mark today's quiz", "I sat down", "SATs",
    "print friday-notes.pdf", "put on sun cream", "wait for 2nd class stamps", "ensayo el viernes",
)  # fmt: skip
SPANISH = {
    "ensayo para el viernes": "ensayo|2027-01-08",
    "llamar a mamá mañana a las 5": "llamar a mamá|2027-01-05|17:00",
    "examen 8 de enero": "examen|2027-01-08",
    "gimnasio cada martes": "gimnasio|2027-01-05|FREQ=WEEKLY;BYDAY=TU",
    "correr mañana por la mañana": "correr|2027-01-05",
    "correr a las 7 de la mañana": "correr|2027-01-04|07:00",
    "dentista pasado manana a las cuatro y media": "dentista|2027-01-06|16:30",
    "cena el sábado por la noche a las 9": "cena|2027-01-09|21:00",
    "autobús a las 7 y cuarto": "autobús|2027-01-04|07:15",
    "tutoría el próximo lunes": "tutoría|2027-01-11",
    "piano los lunes y jueves": "piano|2027-01-04|FREQ=WEEKLY;BYDAY=MO,TH",
    "fútbol todos los sábados": "fútbol|2027-01-09|FREQ=WEEKLY;BYDAY=SA",
    "entregar antes del 3/2": "entregar|2027-02-03",
    "alquiler el 5 de cada mes": "alquiler|2027-01-05|FREQ=MONTHLY;BYMONTHDAY=5",
    "estudiar para el examen del jueves": "estudiar para el examen del jueves|2027-01-07",
    "viaje el 4 de julio": "viaje|2027-07-04",
    "essay due Friday 5pm": "essay|2027-01-08|17:00",
}
NOT_SPANISH = (
    "hablar con Julio", "correr por la mañana", "leer el capítulo 3/4", "llamar a Domingo",
    "apuntes del viernes pasado", "ir al mar", "regalo para Abril", "invitar a las 3 primas",
    "llamar al SAT", "comprar el diario", "vuelo a Santo Domingo", "ir a la avenida 9 de Julio",
)  # fmt: skip


def read(typed, today=MONDAY):
    found = read_plain(Entry(typed), today)
    parts = (found.text, found.due, found.time and f"{found.time:%H:%M}", found.repeat)
    return "|".join(str(part) for part in parts if part)


@pytest.fixture
def spanish(monkeypatch):
    monkeypatch.setattr(reading, "language_in_use", lambda: "es")


@pytest.mark.parametrize(("typed", "text", "day", "time", "repeat"), TYPED)
def test_a_students_tasks(typed, text, day, time, repeat):
    assert read(typed) == "|".join(filter(None, (text, day and f"2027-{day}", time, repeat)))


@pytest.mark.parametrize("typed", [*ENGLISH, *NOT_ENGLISH])
def test_english(typed):
    assert read(typed) == ENGLISH.get(typed, typed)


@pytest.mark.parametrize("typed", [*SPANISH, *NOT_SPANISH])
def test_spanish_with_the_english_that_is_safe(typed, spanish):
    assert read(typed) == SPANISH.get(typed, typed)


@pytest.mark.parametrize("language", ["en", "es"])
def test_more_tasks_typed_on_a_wednesday(language, monkeypatch):
    """Each line is a task, and after ">" its model-labelled reading if it has a date."""
    monkeypatch.setattr(reading, "language_in_use", lambda: language)
    lines = (FORMAT_1.parent / f"typed-{language}.txt").read_text(encoding="utf-8").splitlines()
    expected = {line.split(" > ")[0]: line.split(" > ")[-1] for line in lines}
    assert {typed: read(typed, date(2027, 3, 10)) for typed in expected} == expected


def test_a_task_with_a_date_keeps_its_words():
    entry = Entry("book for Friday", date(2027, 1, 5))
    assert read_plain(entry, MONDAY) == entry


def test_another_programs_repeat_is_read_only_if_all_of_it_is_understood():
    assert read_repeat("every Tuesday at 9am") == "FREQ=WEEKLY;BYDAY=TU"
    assert read_repeat("every month on the last Friday") is None


@pytest.mark.parametrize("path", sorted(phrases.FOLDER.glob("*.toml")), ids=lambda path: path.stem)
def test_every_list_in_a_languages_file_has_a_meaning(path):
    data = tomllib.loads(path.read_text(encoding="utf-8"))
    assert data["day"].keys() <= meanings.DAYS.keys()
    assert data["time"].keys() <= meanings.TIMES.keys() | meanings.FIXED_TIMES.keys()
    assert data["repeat"].keys() <= meanings.REPEATS.keys()
    assert [len(data["names"][name]) for name in ("weekdays", "short", "months")] == [7, 7, 12]


WORDS = sorted({word for line in (*ENGLISH, *SPANISH) for word in line.split()})


@settings(max_examples=300)
@given(
    st.lists(st.sampled_from(WORDS) | st.text(max_size=3), min_size=1, max_size=6), st.booleans()
)
def test_any_words_give_a_task(words, in_spanish):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(reading, "language_in_use", lambda: "es" if in_spanish else "en")
        found = read_plain(Entry(typed := " ".join(words)), MONDAY)
    assert found.text if found.due else found == Entry(typed)
    assert found.repeat is None or repeat_rule(found.repeat) == found.repeat
