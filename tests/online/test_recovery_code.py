import pytest

from support.servers import PASSWORD


def is_on_disk(device, code):
    device.settle()
    return any(code.encode() in file.read_bytes() for file in device.folder.root.rglob("*.json*"))


def test_the_code_returns_at_every_start_until_it_is_written_down(house, lite):
    home = house.device()
    state = home.sign_up(lite.address)
    for interrupt in (home.crash, home.restart, lambda: home.do("sign_in", state.name, PASSWORD)):
        interrupt()
        assert home.online.recovery_code == state.recovery_code is not None
    home.account.forget_recovery_code()
    home.restart()
    assert home.online.recovery_code is None
    assert not is_on_disk(home, state.recovery_code)


@pytest.mark.parametrize("leaving", [["sign_out"], ["forget_server"], ["delete", PASSWORD]])
def test_the_code_is_not_left_for_the_next_player(house, lite, leaving):
    school = house.device()
    code = school.sign_up(lite.address).recovery_code
    assert is_on_disk(school, code)
    assert school.do(*leaving).recovery_code is None
    assert not is_on_disk(school, code)


def test_a_signed_in_player_gets_a_new_code_with_the_password(house, lite):
    home = house.device()
    name = home.sign_up(lite.address).name
    home.account.forget_recovery_code()
    refused = home.do("renew_recovery_code", "a wrong guess")
    assert (refused.problem, refused.recovery_code) == ("That password is wrong.", None)
    home.do("renew_recovery_code", PASSWORD)
    home.restart()
    code = home.online.recovery_code
    assert home.do("recover", name, code, "a new password").problem is None
    home.restart()
    assert home.online.recovery_code not in (None, code)


def test_a_name_with_a_joiner_stays_whole(house, lite):
    home, name = house.device(), "علی\u200cرضا"
    home.sign_up(lite.address, name)
    home.restart()
    assert home.account.state.name == name
