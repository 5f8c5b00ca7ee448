"""Her own cards and schedules: typed in, read from files, and mended."""

import io
from pathlib import Path

import pytest
from openpyxl import Workbook

from support.classes import new_class
from tasksorter.errors import GameError
from tasksorter.exchange.intake import Kind, read_file
from tasksorter.server.teach.card_drafts import CardDraft, PackDraft
from tasksorter.server.teach.schedule_drafts import ScheduleDraft
from tasksorter.server.teach.shelf import Shelf

SCHEDULES = Path(__file__).parents[1] / "samples/schedules"


def upload(teacher, name, data):
    return teacher.send("/uploads", files={"file": (name, data)})


def take(teacher, preview, **changes):
    return teacher.send(preview.path, preview.fields | changes, take="1")


def stored(teacher, page, kind=PackDraft):
    services = teacher.server.services
    return Shelf(services.database, services.policy).get(kind, page.path.rpartition("/")[2])


def test_cards_are_added_changed_and_removed(teacher):
    page = teacher.send("/packs", title="Camp")
    for n, text in enumerate(["Pitch the tent", "Polish the pegs"], 1):
        typed = {f"text-{n}": text, f"tray-{n}": "now", f"why-{n}": "Do now, it rains."}
        page = teacher.send(page.path, page.fields | typed, add="1")
    assert "The reason names a tray." in page.text
    changes = {"remove": "1", "tray-2": "drop", "trap-2": "polishing", "title": "Tents"}
    pack = stored(teacher, teacher.send(page.path, page.fields | changes)).pack()
    assert [(c.text, c.box, c.trap) for c in pack.cards] == [
        ("Polish the pegs", "drop", "polishing")
    ]
    assert "Tents is deleted." in teacher.send(f"{page.path}/delete").text
    assert teacher.page(page.path).status == 404


def test_bad_rows_are_kept_and_the_pack_is_set_only_once_they_are_mended(server, teacher):
    rows = [
        "Text,Tray,Why",
        "Fine,Do Now,Yes.",
        "Odd,Soonish,Yes.",
        f"{'x' * 62},Drop,",
        "fine,Drop,No.",
    ]
    page = take(teacher, upload(teacher, "year-8.csv", "\n".join(rows)))
    page = teacher.send(page.path, page.fields)
    for words in (
        "3 cards need mending",
        "“Soonish” is not a tray.",
        "Shorten this by 2 characters.",
    ):
        assert words in page.text
    assert "Give the reason." in page.text and "Card 1 says the same." in page.text
    setting = f"/classes/{new_class(server)[0].id}/work", {"kind": "pack", "pack": page.path[7:]}
    assert "Year 8 has 3 cards to mend first" in teacher.send(*setting).text
    mended = {"tray-2": "later", "text-3": "Short", "why-3": "No.", "text-4": "Other"}
    assert "need mending" not in teacher.send(page.path, page.fields | mended).text
    assert "Year 8 is set." in teacher.send(*setting).text


def test_she_chooses_a_workbooks_sheet_and_columns(teacher):
    book = Workbook()
    book.active.append(["Text", "Tray", "Why"])
    book.active.append(["Last year's", "Drop", "It is over."])
    sheet = book.create_sheet("Now")
    sheet.append(["Text", "Tray", "Why", "Simpler"])
    sheet.append(["Extinguish the conflagration", "Do Now", "It spreads.", "Put out the fire"])
    book.save(data := io.BytesIO())
    page = upload(teacher, "cards.xlsx", data.getvalue())
    assert "Last year's" in page.pieces
    page = teacher.send(page.path, page.fields | {"sheet": "Now"})
    page = teacher.send(page.path, page.fields | {"column-text": "3"})
    [card] = stored(teacher, take(teacher, page)).pack().cards
    assert (card.text, card.box) == ("Put out the fire", "now")


@pytest.mark.parametrize(
    ("name", "data", "changes", "texts"),
    [
        ("a.txt", b"Feed the cat\n\nWalk the dog", {}, ["Feed the cat", "Walk the dog"]),
        ("a.csv", b"Text,Tray\nFeed the cat,Do Now", {}, ["Feed the cat"]),
        ("a.csv", "Text,Tray,Why\nКот,Drop,Да".encode("cp1251"), {"encoding": "cp1251"}, ["Кот"]),
        ("a.toml", b'[[cards]]\ntext = "Feed the cat"\nbox = "now"', {}, ["Feed the cat"]),
    ],
)
def test_a_file_with_less_than_it_needs_is_taken_too(teacher, name, data, changes, texts):
    page = take(teacher, upload(teacher, name, data), **changes)
    assert [card.text for card in stored(teacher, page).cards] == texts


@pytest.mark.parametrize("count", [501, 5001])
@pytest.mark.parametrize(
    ("head", "card"),
    [
        ("Text,Tray,Why", "Feed cat {},Drop,No."),
        ("Text,Tray", "Feed cat {},Drop"),
        ("", "Feed cat {}"),
        ("", '[[cards]]\ntext = "Feed cat {}"\nbox = "now"'),
    ],
)
def test_too_many_cards_are_refused_with_the_pages_own_limit(teacher, head, card, count):
    data = "\n".join([head, *map(card.format, range(count))])
    assert "more than the limit of 500 cards" in upload(teacher, "a.txt", data).text


def test_a_file_that_cannot_be_read_says_why_and_its_text_can_be_mended(teacher):
    assert "a.png is a picture, not text." in upload(teacher, "a.png", b"\x89PNG....").text
    broken = "Text,Tray,Why\nA cat,Drop,No.\nEat, then wash,Do Now,Yes.\nA dog,Drop,No."
    page = upload(teacher, "a.csv", broken)
    assert "Row 3 has more cells" in page.text and broken in page.pieces
    page = teacher.send(page.path, text=broken.replace("Eat,", "Eat"))
    assert len(stored(teacher, take(teacher, page)).pack().cards) == 3


def test_every_sample_schedule_makes_the_job_that_the_game_would_or_is_kept_to_be_mended(teacher):
    for file in sorted({*SCHEDULES.iterdir()} - {SCHEDULES / "expected.json"}):
        preview = upload(teacher, file.name, file.read_bytes())
        page = take(teacher, preview, kind="schedule")
        draft = stored(teacher, teacher.send(page.path, page.fields), ScheduleDraft)
        try:
            expected = read_file(file, Kind.SCHEDULE).job
        except GameError:
            assert not draft.is_ready(), file.name
        else:
            job = draft.job()
            assert (job.steps, job.links) == (expected.steps, expected.links), file.name


def test_a_schedules_bad_row_is_marked_and_mended(teacher):
    table = "ID,Task Name,Predecessors\n1,Dig,\n2,Pour,9\n3,Build,2"
    page = take(teacher, upload(teacher, "shed.csv", table))
    assert [found["value"] for _, found in page.tags if "aria-invalid" in found] == [
        "2",
        "Pour",
        "9",
    ]
    cells = ["1" if cell == "9" else cell for cell in page.fields["cell"]]
    assert (
        "Ready to set, with 3 steps" in teacher.send(page.path, page.fields | {"cell": cells}).text
    )


def test_a_schedule_can_be_typed_in(teacher):
    page = teacher.send("/schedules", title="Tea")
    cells = [
        *page.fields["cell"][:5],
        "1",
        "Boil",
        "",
        "",
        "",
        "2",
        "Pour",
        "",
        "1",
        "It must be hot.",
    ]
    [link] = (
        stored(teacher, teacher.send(page.path, page.fields, cell=cells), ScheduleDraft).job().links
    )
    assert (link.pair, link.why) == (("boil", "pour"), "It must be hot.")


def test_the_advice_names_what_gives_a_pack_away():
    trays = ["now"] * 3 + ["later"] * 2 + ["give"] * 3 + ["drop"] * 3
    texts = {"now": "Today {}", "give": "Mum {}"}
    cards = [
        CardDraft(text=texts.get(tray, "{}").format("abcdefghijk"[n] * 3), tray=tray, why="-")
        for n, tray in enumerate(trays)
    ]
    advice = " ".join(PackDraft(title="-", cards=tuple(cards)).advice())
    for words in (
        "Add cards for Do Later",
        "“today” is on 3 of the 3 Do Now",
        "name someone",
        "family",
    ):
        assert words in advice


@pytest.mark.parametrize("deleted", [False, True])
@pytest.mark.parametrize(
    ("folder", "kind", "written"),
    [
        ("/packs", PackDraft, lambda words: {"text-1": words}),
        ("/schedules", ScheduleDraft, lambda words: {"cell": [words, "", "", "", ""]}),
    ],
)
def test_what_two_tabs_write_is_all_kept(teacher, folder, kind, written, deleted):
    opened = teacher.send(folder, title="Camp")
    for _ in range(2):  # the same form twice is no clash
        first = teacher.send(opened.path, opened.fields | written("Pitch the tent"))
        assert first.path == opened.path
    if deleted:
        teacher.send(f"{opened.path}/delete")
    second = teacher.send(opened.path, opened.fields | written("Light the fire"))
    assert "saved as a copy" in second.text
    assert stored(teacher, second, kind).title == "Camp (copy)"
    assert "Light the fire" in str(stored(teacher, second, kind))
    assert deleted or "Pitch the tent" in str(stored(teacher, first, kind))
