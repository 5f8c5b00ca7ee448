from concurrent.futures import ThreadPoolExecutor


def save(coins):
    return {"format": 1, "profile": {"coins": coins}}


def upload(caller, base, coins, **more):
    return caller.call("PUT", "/cloud/save", {"base": base, "body": save(coins), **more})


def backups(caller):
    return caller.ok("GET", "/cloud/save/backups")["backups"]


def kept_coins(caller):
    return [backup["body"]["profile"]["coins"] for backup in backups(caller)]


def test_an_upload_must_build_on_the_latest_revision(ann):
    assert ann.ok("GET", "/cloud/save") == {"revision": 0, "saved_at": 0, "body": None}
    assert [upload(ann, base, base).status_code for base in (0, 1, 1, 9)] == [200, 200, 409, 409]
    stored = ann.ok("GET", "/cloud/save")
    assert (stored["revision"], stored["body"]) == (2, save(1))


def test_of_uploads_that_race_exactly_one_wins(ann):
    with ThreadPoolExecutor(8) as pool:
        statuses = list(pool.map(lambda coins: upload(ann, 0, coins).status_code, range(8)))
    assert sorted(statuses) == [200] + [409] * 7
    assert ann.ok("GET", "/cloud/save")["body"] == save(statuses.index(200))


def test_the_last_five_backups_are_kept_and_a_retry_is_not_one_more(ann):
    for coins in range(8):
        upload(ann, coins, coins, keep_replaced=True)
    for _ in range(3):
        ann.ok("POST", "/cloud/save/backups", {"saved_at": 5, "body": save(50)})
    assert kept_coins(ann) == [50, 6, 5, 4, 3]


def test_the_last_five_routine_backups_are_kept_apart_and_push_no_other_out(ann):
    upload(ann, 0, 100)
    for coins in range(1, 9):
        upload(ann, coins, coins, keep_replaced=coins == 1)
    for coins in (100, 7, 50):
        ann.ok("POST", "/cloud/save/backups", {"saved_at": 5, "body": save(coins), "routine": True})
    assert kept_coins(ann) == [100, 50, 7, 6, 5, 4]
    ann.ok("POST", f"/cloud/save/backups/{backups(ann)[-1]['id']}/restoration")
    assert kept_coins(ann) == [8, 100, 50, 7, 6, 5]
    ann.ok("DELETE", "/cloud/save")
    assert backups(ann) == []


def test_a_list_is_backed_up_whenever_an_upload_loses_some_of_it_and_unasked(ann):
    for base, ids in enumerate(["a", "abc", "ab", "m", "mn", "n"]):
        body = {"format": 1, "tasks": [{"id": letter, "text": letter} for letter in ids]}
        ann.ok("PUT", "/cloud/list", {"base": base, "body": body})
    kept = [backup["body"]["tasks"] for backup in ann.ok("GET", "/cloud/list/backups")["backups"]]
    assert ["".join(task["id"] for task in tasks) for tasks in kept] == ["ab", "mn", "abc"]


def test_restoring_swaps_a_backup_with_the_save(ann):
    upload(ann, 0, 1)
    upload(ann, 1, 2, keep_replaced=True)
    restored = ann.ok("POST", f"/cloud/save/backups/{backups(ann)[0]['id']}/restoration")
    assert restored["revision"] == 3
    assert (ann.ok("GET", "/cloud/save")["body"], kept_coins(ann)) == (save(1), [2])


def test_what_is_no_save_is_refused_but_a_newer_format_is_kept(ann):
    status, _, message = ann.refused("PUT", "/cloud/save", {"base": 0, "body": save("many")})
    assert status == 400
    assert "not a Task Sorter save (profile coins" in message
    future = {"format": 99, "anything": [1]}
    ann.ok("PUT", "/cloud/save", {"base": 0, "body": future})
    assert ann.ok("GET", "/cloud/save")["body"] == future


def test_lists_stay_text_and_can_be_taken_away(ann):
    texts = ["'); DELETE FROM documents;--", "<script>%(a)s :b \\ \x00", "=SUM(A1)", "牛奶 🥛"]
    body = {"format": 1, "tasks": [{"id": str(n), "text": t} for n, t in enumerate(texts)]}
    upload(ann, 0, 3)
    for base in (0, 1):
        ann.ok("PUT", "/cloud/list", {"base": base, "body": body, "keep_replaced": True})
    assert ann.ok("GET", "/cloud/list")["body"] == body
    ann.ok("DELETE", "/cloud/list")
    export = ann.ok("GET", "/account/export")
    assert (export["documents"]["list"]["body"], export["backups"]["list"]) == (None, [])
    assert export["documents"]["save"]["body"] == save(3)
