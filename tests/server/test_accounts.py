from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from support.clocks import FakeTime
from support.servers import PASSWORD, Caller, new_name, quick, serving
from tasksorter.server.tables import metadata


def credentials(name, password=PASSWORD):
    return {"name": name, "password": password}


def sign_in(server, name, password=PASSWORD):
    answer = Caller(server).ok("POST", "/sessions", credentials(name, password))
    return Caller(server, answer["token"], answer["name"])


def is_signed_in(caller):
    return caller.call("GET", "/achievements").status_code == 200


def everything_stored(server, account):
    with server.services.database.reading(account) as connection:
        return repr([connection.execute(t.select()).all() for t in metadata.sorted_tables])


def test_a_name_is_one_however_it_is_cased_spaced_or_accented(server):
    name = new_name()
    ann = Caller.signed_up(server, f" Zoë  {name}")
    other_spelling = f"ZOE\u0308 {name}"
    assert sign_in(server, other_spelling).name == ann.name == f"Zoë {name}"
    taken = Caller(server).refused("POST", "/accounts", credentials(other_spelling))
    assert taken == (409, "name-taken", "That name is taken.")


@pytest.mark.parametrize("name", ["x'); DROP TABLE--", "<b>%s{0}</b>", "=1+1", "李小龙", "../../a"])
def test_names_stay_text(server, name):
    assert Caller.signed_up(server, name).name == sign_in(server, name).name == name


@pytest.mark.parametrize(
    ("name", "password", "words"),
    [
        ("a", PASSWORD, "2 to 20"),
        ("a" * 21, PASSWORD, "2 to 20"),
        ("ann\x00", PASSWORD, "invisible"),
        ("ann\x1b[2J", PASSWORD, "invisible"),
        ("ann\u202e", PASSWORD, "invisible"),
        ("ann", "short", "8 to 128"),
        ("ann", "x" * 129, "8 to 128"),
        (7, PASSWORD, "name: should be text"),
    ],
)
def test_a_bad_name_or_password_is_explained(server, name, password, words):
    status, _, message = Caller(server).refused("POST", "/accounts", credentials(name, password))
    assert status == 400
    assert words in message


def test_a_wrong_password_and_an_unknown_name_get_one_answer(server, ann):
    ask = Caller(server).refused
    wrong = ask("POST", "/sessions", credentials(ann.name, "not the one"))
    assert wrong[:2] == (403, "wrong-password")
    assert wrong == ask("POST", "/sessions", credentials(new_name(), ""))


def test_no_secret_is_stored_as_it_is(server, ann):
    stored = everything_stored(server, ann.account)
    assert ann.name in stored
    assert "$argon2id$" in stored
    for secret in (PASSWORD, ann.token, ann.recovery_code, ann.recovery_code.replace("-", "")):
        assert secret not in stored


def test_signing_out_revokes_that_token_alone(server, ann):
    elsewhere = sign_in(server, ann.name)
    ann.ok("DELETE", "/session")
    assert (is_signed_in(ann), is_signed_in(elsewhere)) == (False, True)


def test_a_recovery_code_works_once_and_signs_every_device_out(server, ann):
    given = {**credentials(ann.name, "a new password"), "code": ann.recovery_code.lower()}
    assert Caller(server).refused("POST", "/recoveries", {**given, "code": "AAAA"})[0] == 403
    answer = Caller(server).ok("POST", "/recoveries", given)
    assert answer["recovery_code"] not in (None, ann.recovery_code)
    assert not is_signed_in(ann)
    assert is_signed_in(sign_in(server, ann.name, "a new password"))
    assert Caller(server).refused("POST", "/recoveries", given)[0] == 403


def test_a_new_recovery_code_needs_the_password_and_replaces_the_old_one(server, ann):
    route, given = "/account/recovery-code", credentials(ann.name, "a new password")
    assert ann.refused("POST", route, {"password": "a wrong guess"})[1] == "wrong-password"
    code = ann.ok("POST", route, {"password": PASSWORD})["recovery_code"]
    assert is_signed_in(ann)
    old = {**given, "code": ann.recovery_code}
    assert Caller(server).refused("POST", "/recoveries", old)[0] == 403
    assert Caller(server).ok("POST", "/recoveries", {**given, "code": code})["name"] == ann.name


def test_changing_the_password_needs_the_old_one_and_signs_others_out(server, ann):
    elsewhere = sign_in(server, ann.name)
    change = {"password": "a wrong guess", "new_password": "a new password"}
    assert ann.refused("POST", "/account/password", change)[0] == 403
    ann.ok("POST", "/account/password", {**change, "password": PASSWORD})
    assert (is_signed_in(ann), is_signed_in(elsewhere)) == (True, False)
    assert is_signed_in(sign_in(server, ann.name, "a new password"))


def test_deleting_needs_the_password_and_leaves_no_trace(server, ann):
    body = {"format": 1, "profile": {"coins": 5}}
    ann.ok("PUT", "/cloud/save", {"base": 0, "body": body})
    ann.ok("POST", "/cloud/save/backups", {"saved_at": 0, "body": body})
    ann.ok("POST", "/achievements", {"achievements": ["flawless"]})
    assert ann.refused("POST", "/account/deletion", {"password": "a wrong guess"})[0] == 403
    ann.ok("POST", "/account/deletion", {"password": PASSWORD})
    stored = everything_stored(server, ann.account)
    assert ann.account not in stored
    assert ann.name not in stored
    assert Caller.signed_up(server, ann.name).ok("GET", "/cloud/save")["body"] is None


def test_a_flood_of_guesses_is_stopped_for_that_account_and_that_minute_only(database_url):
    time = FakeTime()
    with serving(database_url, quick(wall=time.wall)) as server, ThreadPoolExecutor(10) as pool:
        ann, bob = Caller.signed_up(server), Caller.signed_up(server)

        def guess(password):
            return Caller(server).call("POST", "/sessions", credentials(ann.name, password))

        answers = list(pool.map(guess, map(str, range(30))))
        assert Counter(answer.status_code for answer in answers) == {403: 8, 429: 22}
        blocked = guess(PASSWORD)
        assert blocked.json()["message"] == "Too many tries for that name. Try again in 61 s."
        assert blocked.headers["retry-after"] == "61"
        assert is_signed_in(sign_in(server, bob.name))
        time.pass_ms(60_000)
        assert guess(PASSWORD).status_code == 200


def test_a_whole_class_signs_in_at_once_from_one_address(server):
    with ThreadPoolExecutor(40) as pool:
        pupils = list(pool.map(lambda _: Caller.signed_up(server), range(40)))
        again = list(pool.map(lambda pupil: sign_in(server, pupil.name), pupils))
    assert [pupil.name for pupil in again] == [pupil.name for pupil in pupils]


def test_a_crowd_past_the_queue_is_told_to_wait(database_url):
    with serving(database_url, quick(most_hashes_waiting=0)) as server:
        status, code, message = Caller(server).refused("POST", "/sessions", credentials("ann"))
    assert (status, code) == (429, "too-many")
    assert "Try again in a moment" in message
