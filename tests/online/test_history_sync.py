from unittest import mock

import pytest
from sqlalchemy import delete

from support.commands import run
from support.histories import attempts, cards
from support.servers import PASSWORD, new_name
from tasksorter.app.online.sync import Pick
from tasksorter.protocol.history import PAGE_ROWS
from tasksorter.rules.facts import Named, ProgressReset
from tasksorter.server import tables
from tasksorter.server.accounts import Player
from tasksorter.server.histories import Histories
from tasksorter.server.refusals import RefusedError
from tasksorter.storage.folder import HOME_VARIABLE


def pair(house, address):
    home, school = house.device(), house.device()
    school.sign_in(address, home.sign_up(address).name)
    return home, school


def sort(device, name, count=1):
    device.core.player.history.add(attempts(name, count))
    device.settle()


def synced(*devices):
    """The cards that they all have, once each has heard from the others."""
    for device in (*devices, *devices):
        device.do("sync_now")
    first, *others = (cards(device.core) for device in devices)
    assert all(other == first for other in others)
    return first


def on_server(server, device):
    login = device.online.session.login
    rows = server.services.histories.rows_of(Player(login.account, login.name))
    return sorted(row["card"] for row in rows)


def test_rows_from_two_devices_reach_both_once_and_only_new_ones_travel(house, server):
    home, school = pair(house, server.address)
    home.core.player.history.add(attempts("home", PAGE_ROWS * 2 + 1))
    sort(school, "school", PAGE_ROWS + 1)
    everything = synced(home, school)
    assert len(everything) == len(set(everything)) == PAGE_ROWS * 3 + 2
    home.restart()
    travelled, real = [], Histories.exchange

    def exchange(histories, player, offer):
        answer = real(histories, player, offer)
        travelled.extend(row.card for row in (*offer.rows, *answer.rows))
        return answer

    with mock.patch.object(Histories, "exchange", exchange):
        sort(home, "new")
        assert synced(home, school) == on_server(server, home) == sorted([*everything, "new-0"])
    assert travelled == ["new-0"] * 2


def test_rows_made_offline_or_sent_with_no_answer_arrive_once(house, cable, lite):
    home, school = pair(house, cable.address)
    cable.unplug()
    sort(home, "home")
    sort(school, "school")
    home.crash()
    cable.cut_after = b"POST /v1/history"
    cable.plug()
    home.do("sync_now")
    cable.cut_after = None
    assert synced(home, school) == on_server(lite, home) == ["home-0", "school-0"]


def test_a_new_account_takes_the_offline_history_and_an_old_one_does_not(house, lite, monkeypatch):
    home, school = house.device(), house.device()
    sort(home, "home")
    sort(school, "school")
    school.sign_in(lite.address, home.sign_up(lite.address).name)
    sort(school, "signed-in")
    assert synced(home, school) == ["home-0", "signed-in-0"]
    monkeypatch.setenv(HOME_VARIABLE, str(school.folder.root))
    assert run("stats", "--json").json["attempts"] == 2
    school.do("sign_out")
    assert cards(school.core) == ["school-0"]
    folder = home.online.session.files.folder.root
    home.do("delete", PASSWORD, keep_progress=True)
    assert (cards(home.core), folder.exists()) == (["home-0", "signed-in-0"], False)
    home.sign_up(lite.address)
    assert on_server(lite, home) == ["home-0", "signed-in-0"]


def test_a_reset_made_offline_wipes_the_server_and_the_other_device(house, cable, lite):
    home, school = pair(house, cable.address)
    home.core.commit(Named("Gone"))
    sort(home, "old-home")
    sort(school, "old-school")
    synced(home, school)
    cable.unplug()
    home.core.commit(ProgressReset())
    sort(home, "new-home")
    sort(school, "unsent")
    home.crash()
    school.frozen = True
    cable.plug()
    home.do("sync_now")
    home.do("pick", Pick.HERE)
    school.frozen = False
    assert synced(home, school) == on_server(lite, home) == ["new-home-0", "unsent-0"]


def test_a_reset_that_gives_way_to_the_old_save_loses_no_history(house, lite):
    home, school = pair(house, lite.address)
    home.core.commit(Named("Kept"))
    sort(home, "old")
    home.core.commit(ProgressReset())
    sort(home, "new")
    home.restart()
    assert home.do("sync_now").save.conflict
    assert (cards(home.core), on_server(lite, home)) == (["new-0"], ["old-0"])
    home.do("pick", Pick.THERE)
    assert cards(home.core) == synced(home, school) == ["new-0", "old-0"]


def test_a_first_upload_and_download_that_are_cut_short_carry_on(house, lite):
    home, school = house.device(), house.device()
    sort(home, "old", PAGE_ROWS * 6)
    travelled, real = [], Histories.exchange

    def exchange(histories, player, offer):
        answer = real(histories, player, offer)
        travelled.extend((*offer.rows, *answer.rows))
        return answer

    with mock.patch.object(Histories, "exchange", exchange):
        name = new_name()
        for device, enter in ((home, "sign_up"), (school, "sign_in")):
            device.do("connect", lite.address)
            travelled.clear()
            getattr(device.account, enter)(name, PASSWORD)
            house.until(lambda: len(travelled) >= PAGE_ROWS * 4)
            device.crash()
            device.do("sync_now")
            assert len(cards(device.core)) == PAGE_ROWS * 6 <= len(travelled) <= PAGE_ROWS * 7


def test_an_answer_that_crosses_a_reset_brings_nothing_back(house, lite):
    home, school = pair(house, lite.address)
    home.core.commit(Named("Gone"))
    sort(school, "old")
    session = home.online.session
    sent = session.files.history_exchange.outgoing()
    answer = session.api.exchange_history(sent.offer).result()
    home.core.commit(ProgressReset())
    home.core.worker.wait()
    session.files.history_exchange.accept(sent, answer)
    assert (len(answer.rows), cards(home.core)) == (1, [])
    home.do("sync_now")
    home.do("pick", Pick.HERE)
    assert synced(home, school) == on_server(lite, home) == []


@pytest.mark.parametrize("lost", ["history.jsonl", "history-sync.json*", "history*"])
def test_a_lost_file_is_made_good_with_no_row_doubled(house, lite, lost):
    home, school = pair(house, lite.address)
    sort(home, "home")
    sort(school, "school")
    synced(home, school)
    for path in home.online.session.files.folder.root.glob(lost):
        path.unlink()
    home.restart()
    assert synced(home, school) == ["home-0", "school-0"]


def test_a_server_that_has_lost_rows_is_sent_them_again(house, lite):
    home, school = pair(house, lite.address)
    sort(home, "home")
    sort(school, "school")
    synced(home, school)
    account = home.online.session.login.account
    lite.services.database.write(delete(tables.attempts).filter_by(account=account))
    assert synced(home, school) == on_server(lite, home) == ["home-0", "school-0"]


def test_a_server_without_the_route_is_harmless_and_gets_the_rows_once_updated(house, lite):
    home = house.device()
    refusal = RefusedError("not-found", "The server has no such route.")
    with mock.patch.object(Histories, "exchange", side_effect=refusal):
        home.sign_up(lite.address)
        sort(home, "home")
        assert (home.notices(), home.account.state.save.problem) == ([], None)
    assert synced(home) == on_server(lite, home) == ["home-0"]
