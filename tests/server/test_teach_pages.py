"""What the teacher's page does, through its forms."""

import csv
import io
import json
import re

import pytest

from support.classes import HER_PACK, fetched, hand_in, new_class, played
from support.servers import serving
from support.teachers import full_school, signed_in_teacher
from tasksorter.content.files import ENCODINGS
from tasksorter.language import languages
from tasksorter.language.pseudo import PLAIN_LETTERS
from tasksorter.protocol.classroom import Help
from tasksorter.protocol.classroom_codes import Invitation
from tasksorter.protocol.classroom_files import ResultFile, read_class_file
from tasksorter.protocol.classroom_work import content_of
from tasksorter.server.classes import material
from tasksorter.server.teach.report_tables import to_csv

AWKWARD = [
    "<script>alert(1)</script>",
    "'\"><b onclick=x>{{7*7}}{name}&amp;",
    "</textarea></title>",
    "=SUM(A1:A9)",
    "ليلى 李 Ωμέγα",
]


@pytest.fixture
def alone(tmp_path):
    with serving(f"sqlite:///{tmp_path}/server.db") as running:
        yield running


def cells(data):
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline="")))


def names_in(server, school_class):
    return [pupil.name for pupil in server.services.classes.pupils(school_class.id)]


def every_path(school):
    here = f"/classes/{school.ids['class_id']}"
    return [*school.paths("GET"), f"{here}/work/{school.ids['relay']}?tries=best"]


@pytest.mark.parametrize("words", AWKWARD)
def test_awkward_names_and_cards_stay_text_on_every_page_and_in_every_file(teacher, words):
    school, shown_on = full_school(teacher, words), 0
    for path in every_path(school):
        if path.endswith(".csv"):
            written = [cell for line in cells(teacher.get(path).content) for cell in line]
            assert (f"'{words}" if words[0] == "=" else words) in written
            assert not [cell for cell in written if cell.startswith("=")]
        elif path.endswith("file"):
            assert re.fullmatch(r"[\w; *='%.~-]+", teacher.get(path).headers["content-disposition"])
        else:
            page = teacher.page(path)
            assert page.status == (404 if path == "/x" else 200)
            assert all("src" in found for tag, found in page.tags if tag == "script")
            assert not [found for _, found in page.tags if {"onclick", "style"} & found.keys()]
            shown_on += words in page.text
    assert shown_on >= 20


@pytest.mark.parametrize(
    ("cell", "written"),
    [
        *((cell, f"'{cell}") for cell in ("=1+1", "+x", "-x", "@x", " =x", "＝x", "007", "1/2")),
        ("a;=1+1", "a;'=1+1"),
        *((cell, cell) for cell in ("Mary-Jo", '3 essays, "due"', "Zoë", "")),
    ],
)
def test_a_spreadsheet_takes_a_cell_as_text_and_a_mark_as_a_number(cell, written):
    assert cells(to_csv([[cell, 75]])) == [[written, "75"]]


def test_every_word_is_translated_and_the_language_is_each_browsers_own(alone):
    teacher = signed_in_teacher(alone)
    school = full_school(teacher, "***")
    teacher.get("?language=pseudo")
    as_they_are = [*ENCODINGS.values(), *languages().values(), "Text", "Tray", "Why"]
    theirs = r"Task (Sorter|Name)|Predecessors|Why|cards\.csv|http\S+|\b[0-9A-Z]{4}\b"
    for path in every_path(school):
        if not path.endswith(("file", ".csv")):
            page = teacher.page(path)
            named = [
                found.get(name, "") for _, found in page.tags for name in ("aria-label", "alt")
            ]
            shown = [piece for piece in page.pieces if piece not in as_they_are]
            words = re.sub(theirs, "", " ".join([*shown, *named]))
            assert not re.findall(rf"\w*[{PLAIN_LETTERS}]\w*", words), path
    other = signed_in_teacher(teacher.server)
    assert '<html lang="en">' in other.get("").text
    assert '<html lang="es">' in other.get("", headers={"accept-language": "xx,es-MX;q=0.8"}).text


@pytest.mark.parametrize(
    ("pasted", "names"),
    [
        ("Bob\r\n\r\n  Ann \r\n \r\n", ["Ann", "Bob"]),
        ("Name\n1. Ann\n2) Bob\n- Cy", ["Ann", "Bob", "Cy"]),
        ("Ann, Bob,Cy", ["Ann", "Bob", "Cy"]),
        ("Ann\nBob\nKing, Jr", ["Ann", "Bob", "King, Jr"]),
        ("ليلى\n李明\t\nОля", ["Оля", "ليلى", "李明"]),
    ],
)
def test_a_pasted_list_becomes_pupils(server, teacher, pasted, names):
    [made] = new_class(server)
    assert (
        f"{len(names)} pupils are added." in teacher.send(f"/classes/{made.id}", names=pasted).text
    )
    assert names_in(server, made) == names


@pytest.mark.parametrize(
    ("pasted", "changes", "names"),
    [
        ("No\tFirst name\tSurname\tHouse\n1\tAnn\tLee\tRed\n2\tBo\t\tRed", {}, ["Ann Lee", "Bo"]),
        ("Ann\tann@x.example\t8B\nBo\tbo@x.example\t8B", {}, ["Ann", "Bo"]),
        ("Lee, Ann\nRay, Bo", {"backwards": "1"}, ["Ann Lee", "Bo Ray"]),
        ("Lee;Ann\nRay;Bo", {"column": "1"}, ["Ann", "Bo"]),
    ],
)
def test_she_is_asked_which_pasted_columns_are_names(server, teacher, pasted, changes, names):
    [made] = new_class(server)
    asked = teacher.send(f"/classes/{made.id}", names=pasted)
    assert names_in(server, made) == []
    teacher.send(f"/classes/{made.id}", asked.fields | changes)
    assert names_in(server, made) == names


@pytest.mark.parametrize("pasted", ["a\t" + "b" * 200_000, "a\tb\n" * 501], ids=["long", "many"])
def test_far_too_much_pasted_text_is_refused_and_stays_in_the_box(server, teacher, pasted):
    [made] = new_class(server)
    page = teacher.send(f"/classes/{made.id}", names=pasted)
    assert "too much text for a class" in page.text
    assert pasted.strip() in page.text
    assert names_in(server, made) == []


def test_a_repeated_or_refused_name_stays_in_the_box(server, teacher):
    made, _ = new_class(server, "Sam")
    page = teacher.send(f"/classes/{made.id}", names="SAM\nAnn\nann")
    assert "SAM\nann" in page.pieces and "add an initial" in page.text
    typed = f"Bob\n{'x' * 41}"
    page = teacher.send(f"/classes/{made.id}", names=typed)
    assert page.status == 400 and typed in page.pieces
    assert names_in(server, made) == ["Ann", "Sam"]


def test_help_renaming_a_new_pin_and_removal_reach_the_pupil(server, teacher):
    made, ann, _ = new_class(server, "Ann", "Bob")
    path = f"/classes/{made.id}/pupils/{ann.pupil.id}"
    refused = teacher.send(path, name="bob", pace="50", read_aloud="off")
    assert (refused.status, refused.fields["name"], refused.fields["pace"]) == (
        409,
        ["bob"],
        ["50"],
    )
    saved = teacher.send(path, refused.fields, name="Annie")
    assert saved.fields["read_aloud"] == ["off"] and saved.fields["text_size"] == [""]
    home = ann.ok("GET", "/class")
    assert (home["name"], Help(**home["help"])) == ("Annie", Help(pace=50, read_aloud=False))
    page = teacher.send(f"{path}/new-pin")
    assert server.services.classes.pupil(made.id, ann.pupil.id).pin in page.pieces
    assert ann.refused("GET", "/class")[0] == 401
    assert "Annie is removed." in teacher.send(f"{path}/remove").text
    assert names_in(server, made) == ["Bob"]


def test_a_class_is_made_joined_renamed_given_a_new_code_and_deleted(server, teacher):
    path = teacher.send("/classes", name="8/B").path

    def joining():
        response = teacher.get(f"{path}/join-file")
        return response.headers["content-disposition"], read_class_file(response.json())

    name, file = joining()
    assert name.endswith("8%20B.tsclass") and Invitation.read(file.code).server == server.address
    teacher.send(f"{path}/settings", name="9B")
    teacher.send(f"{path}/new-code")
    assert joining()[1].name == "9B" and joining()[1].code != file.code
    assert "9B is deleted." in teacher.send(f"{path}/delete").text
    assert teacher.page(path).status == 404


def test_every_kind_of_work_can_be_set_and_played_from_its_file(server, teacher):
    school = full_school(teacher, "Ours")
    path, ids = f"/classes/{school.ids['class_id']}/work", school.ids
    offered = teacher.page(path).fields
    for fields, expected in (
        ({"kind": "level", "level": "day-to-day/2", "timed": "1"}, ("cards", True, True)),
        ({"kind": "pack", "pack": ids["packs"]}, ("cards", False, False)),
        ({"kind": "training", "training": "bait"}, ("training", True, False)),
        ({"kind": "relay", "relay": f"{ids['schedules']}/1"}, ("relay", False, False)),
    ):
        assert "is set." in teacher.send(path, offered | fields, due="2027-03-18").text
        label = server.services.work.all(ids["class_id"])[0]
        work = read_class_file(teacher.get(f"{path}/{label.id}/file").json()).work
        assert (work.kind, work.built_in, work.timed, str(work.due)) == (*expected, "2027-03-18")
        hand_in(school.pupil, work, wrong=[0], every_ms=5000)
        assert "1/1" in teacher.page(f"{path}/{work.id}").pieces
    refused = teacher.send(path, offered | fields, due="18 March")
    assert refused.status == 400
    assert (refused.fields["relay"], refused.fields["due"]) == ([fields["relay"]], ["18 March"])
    assert teacher.send(f"{path}/{work.id}", due="").fields["due"] == [""]
    teacher.send(f"{path}/{work.id}/delete")
    assert teacher.page(f"{path}/{work.id}").status == 404


def test_result_files_come_in_together_and_the_report_keeps_first_and_best_apart(server, teacher):
    made, ann, bob, _ = new_class(server, "Ann", "Bob", "Cy")
    work = server.services.work.set(made.id, material.from_level("day-to-day", 1, False), None)
    size = len(content_of(fetched(ann, work)).cards)

    def file(pupil, *tries):
        given = [played(work, pupil.home_code, n, **how) for n, how in enumerate(tries, 1)]
        return ResultFile.signed(work.id, given, pupil.home_code).to_bytes()

    anns = file(ann.pupil, {"wrong": [0, 1], "every_ms": 600}, {})
    bobs = file(bob.pupil, {"wrong": [0], "every_ms": 9000})
    changed = json.dumps(json.loads(bobs) | {"seat": json.loads(anns)["seat"]}).encode()
    sent = {"a": anns, "b": bobs, "again": anns, "changed": changed, "photo.jpg": b"\xff\xd8"}
    page = teacher.send(f"/classes/{made.id}/results", files=[("files", f) for f in sent.items()])
    assert "3 files are taken in" in page.text and "You had this already." in page.text
    assert {"changed", "photo.jpg"} <= set(page.pieces) and "does not fit Ann's" in page.text
    path = f"/classes/{made.id}/work/{work.id}"
    marks = [
        (*line[:3], line[5], line[8]) for line in cells(teacher.get(f"{path}/marks.csv").content)
    ]
    assert marks[1:] == [
        ("1", "Bob", str(size - 1), str(size - 1), "1"),
        ("2", "Ann", str(size - 2), str(size), "2"),
        ("", "Cy", "", "", "0"),
    ]
    answers = cells(teacher.get(f"{path}/answers.csv").content)[1:]
    assert len(answers) == 2 * size
    assert [line[0] for line in answers if line[2] != line[4]] == ["Bob", "Ann", "Ann"]
    for tries, misses in (("first", 3), ("best", 1)):
        drawn = [f for tag, f in teacher.page(f"{path}?tries={tries}").tags if tag == "i"]
        assert sum(f.get("aria-label", "Right answer") != "Right answer" for f in drawn) == misses


def test_the_projector_shows_no_name_and_nothing_early_and_a_double_click_steps_once(teacher):
    school = full_school(teacher, "Ours")
    made, zed = new_class(teacher.server, "Zebedee")
    path = f"/classes/{made.id}/projector"
    page = teacher.send(f"/classes/{made.id}/live", kind="pack", pack=school.ids["packs"])
    seen = []
    while "seen" in page.fields:
        live = zed.ok("GET", "/class/live")["round"]
        if live["phase"] == "sorting":
            answer = {"round": live["id"], "number": live["number"], "box": "now"}
            zed.ok("POST", "/class/live/answers", answer)
        classes = " ".join(found.get("class", "") for _, found in page.tags).split()
        seen.append(("pile" in classes, "right" in classes))
        page = [teacher.send(path, seen=page.fields["seen"]) for _ in range(2)][1]
        assert "Zebedee" not in page.text
    assert seen == [(False, False), *[(False, False), (True, False), (True, True)] * 2]
    assert "1 of the class's 2 answers were right." in page.text
    teacher.send(f"/classes/{made.id}/live", kind="level", level="day-to-day/1", cards="5")
    assert zed.ok("GET", "/class/live")["round"]["cards"] == 5
    assert "Another round" in teacher.send(f"{path}/end").text


def test_a_live_report_says_when_a_mark_is_for_only_some_of_the_cards(server):
    made, ann, bob = new_class(server, "Ann", "Bob")
    live = server.services.live
    shown = live.open(made.id, material.for_live(HER_PACK)).round
    for step in range(4):
        shown = live.step(made.id, step).round
        for pupil in {0: [ann], 3: [ann, bob]}.get(step, []):
            answer = {"round": shown.id, "number": shown.number, "box": "later"}
            pupil.ok("POST", "/class/live/answers", answer)
    teacher, here = signed_in_teacher(server), f"/classes/{made.id}"
    report = teacher.page(f"{here}/work/{shown.id}").text
    assert "Bob Sorted 1 of 2 100%" in report and "Ann 50%" in report
    assert "Ann 50% Bob 100% Sorted 1 of 2" in teacher.page(f"{here}/progress").text
    for table in ("progress.csv", f"work/{shown.id}/marks.csv"):
        lines = cells(teacher.get(f"{here}/{table}").content)
        assert [line[-1] for line in lines[1:]] == ["", "Sorted 1 of 2"]


def test_a_live_round_and_set_work_of_the_same_cards_have_their_own_headings(server):
    teacher = signed_in_teacher(server)
    progress = f"/classes/{full_school(teacher, 'Camp').ids['class_id']}/progress"
    headings = cells(teacher.get(f"{progress}.csv").content)[0]
    assert len([each for each in headings if each.startswith("Live round: Camp")]) == 3
    assert {"Camp", "Live round: Camp"} <= set(teacher.page(progress).pieces)


def test_a_year_typed_as_two_digits_does_not_make_the_whole_class_late(server):
    work = f"/classes/{new_class(server)[0].id}/work"
    page = signed_in_teacher(server).send(work, kind="training", training="all", due="0027-03-18")
    assert "like 2027-03-18" in page.text and "No work is set yet." in page.text
