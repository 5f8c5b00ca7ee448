from concurrent.futures import ThreadPoolExecutor

import pytest

from support.servers import PASSWORD, Caller, serving

ORDINARY = [
    *("Ali", "All", "Mia", "Zoe", "Zoë", "Nguyễn", "İpek", "Ann \u2764\ufe0f", "🦊🦊"),
    *("Вера", "Сергей", "Ігор", "Νίκος", "Ελένη", "محمد", "فاطمة", "דוד", "สมชาย"),
    *("علی\u200cرضا", "प्रिया", "श्री", "ශ්\u200dරී", "അവന്\u200d", "முருகன்"),
    *("李明", "さくら", "タロウ", "葛\U000e0100城", "김민수"),
]
BLANK = [
    *("\u3164\u3164", "\u2800\u2800", "\uffa0\uffa0", "\u115f\u1160", "\u034f\u034f"),
    *("\ufe0f\ufe0f", "\u0301\u0301", "\u200c\u200d", "\U0001d159\U0001d159"),
    *("a\u034f", "Ann\u2800", "A\u200cnn"),
]
DOUBLES = {
    "p0": ["p0\u034f", "\u04400", "pO", "p\ufe000", "\u03c10", "\u04200"],
    "Ian": ["lan", "\u0406an", "i\u0430n"],
    "Bo Hay": ["\u0412o \u041day", "Bo \u034f Hay"],
    "Zoë": ["Zo\u0451"],
    "力士": ["\u30ab士"],
}


def asking(name):
    return {"name": name, "password": PASSWORD}


def test_ordinary_names_of_many_scripts_register_side_by_side_and_sign_in(empty_database):
    with serving(empty_database) as server:
        for name in ORDINARY:
            assert Caller.signed_up(server, name).name == name
            assert Caller(server).ok("POST", "/sessions", asking(name))["name"] == name
        assert Caller(server).ok("POST", "/sessions", asking("علیرضا"))["name"] == "علی\u200cرضا"


@pytest.mark.parametrize("name", BLANK, ids=ascii)
def test_a_name_that_is_blank_or_padded_with_blanks_is_refused(server, name):
    status, _, message = Caller(server).refused("POST", "/accounts", asking(name))
    assert status == 400
    assert "invisible" in message or "can be seen" in message


def test_a_look_alike_is_refused_for_as_long_as_the_name_is_taken(empty_database):
    with serving(empty_database) as server:
        for name, doubles in DOUBLES.items():
            owner = Caller.signed_up(server, name)
            for double in doubles:
                refusal = Caller(server).refused("POST", "/accounts", asking(double))
                assert refusal[:2] == (409, "name-taken")
                assert "looks too much like" in refusal[2]
                assert Caller(server).refused("POST", "/sessions", asking(double))[0] == 403
            owner.ok("POST", "/account/deletion", {"password": PASSWORD})
            assert Caller.signed_up(server, doubles[0]).name == doubles[0]


def test_of_look_alikes_that_sign_up_at_once_one_gets_in(empty_database):
    names = [f"{p}{a}{x}" for p in "p\u0440" for a in "a\u0430" for x in "x\u0445"]
    with serving(empty_database) as server, ThreadPoolExecutor(8) as pool:
        answers = pool.map(lambda n: Caller(server).call("POST", "/accounts", asking(n)), names)
        assert sorted(answer.status_code for answer in answers) == [200] + [409] * 7
