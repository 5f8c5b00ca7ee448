"""A computer joins a server once, and each of its players has an account of their own."""

import os
from contextlib import closing
from ipaddress import IPv4Address

from support.cores import played
from support.servers import PASSWORD, new_name
from tasksorter.app.core import Core
from tasksorter.diagnostics.scripted_server import ScriptedTransport
from tasksorter.protocol.codes import JoinCode, pin_of
from tasksorter.storage.connection import Connection, save_connection
from tasksorter.storage.folder import DataFolder


def test_each_player_syncs_with_their_own_account(house, lite):
    computer = house.device()
    core, first = computer.core, computer.sign_up(lite.address).name
    core.finish(played(core, core.level_mode(1)))
    coins = core.profile.coins
    computer.switch(core.players.add("Ana"))
    assert (computer.account.state.name, core.profile.coins) == (None, 0)
    ana = computer.do("sign_up", new_name(), PASSWORD).name  # with no address typed
    computer.switch(core.players.all()[0])
    assert computer.settle().name == first
    for name, earned in ((first, coins), (ana, 0)):
        elsewhere = house.device()
        elsewhere.sign_in(lite.address, name)
        assert elsewhere.core.profile.coins == earned


def test_a_player_who_forgets_the_server_is_not_given_it_again(house, lite):
    computer = house.device()
    computer.do("connect", lite.address)
    computer.switch(ana := computer.core.players.add("Ana"))
    computer.do("forget_server")
    computer.switch(ana)
    assert computer.account.state.server is None
    computer.switch(computer.core.players.all()[0])
    assert computer.account.state.server


def test_a_new_address_reaches_the_players_of_that_server_only(home):
    with closing(Core(DataFolder(home), transport=ScriptedTransport(lambda: 0))) as core:
        core.players.add("Other school")
        core.players.add("Typed the new code")
        players, servers = core.players.all(), []
        for age, (player, pin) in enumerate(zip(players, (b"a", b"b", b"a"), strict=True), 1):
            code = JoinCode(IPv4Address(f"127.0.0.{age}"), 8750, pin_of(pin))
            save_connection(player.folder, Connection(server=str(code)))
            os.utime(player.folder.connection, (age, age))
        for player in players:
            core.switch(player)
            servers.append(core.online.account.state.server)
    assert servers == ["127.0.0.3:8750", "127.0.0.2:8750", "127.0.0.3:8750"]
