"""Whose choice decides the window's language."""

import pytest

from tasksorter.engine.labels import Label
from tasksorter.ui import routes
from tasksorter.views import game_loop


def words(screen):
    return {node.text.casefold() for node in screen.root.walk() if isinstance(node, Label)}


def switch_to(driver, player):
    """This reads the player's files again."""
    driver.loop.switch_player(player)
    driver.show(routes.Home())
    return words(driver.nav.view)


@pytest.fixture
def system(driver, monkeypatch):
    """What the system asks for, in a game that was started without `--language`."""
    wishes = ["en_GB"]
    monkeypatch.setattr(game_loop, "system_languages", lambda: wishes)
    driver.loop.language = None
    return wishes


def test_a_choice_shows_at_once_and_is_kept_for_that_player_alone(driver, system):
    first, second = driver.core.players.all()[0], driver.core.players.add("Ana")
    driver.click("settings")
    driver.click("language/es")
    assert "idioma" in words(driver.nav.top)
    assert {"jugar", "play"} & words(driver.nav.view) == {"jugar"}
    assert "play" in switch_to(driver, second)
    assert "jugar" in switch_to(driver, first)


@pytest.mark.parametrize(
    ("wishes", "chosen", "word"),
    [
        (["xx_XX", "es_MX.UTF-8"], None, "jugar"),
        (["xx_XX"], None, "play"),
        (["es_MX"], "en", "play"),
        (["es_MX"], "gone", "jugar"),
    ],
)
def test_the_system_decides_until_a_player_does(driver, system, wishes, chosen, word):
    system[:] = wishes
    driver.core.configure(language=chosen)
    assert word in switch_to(driver, driver.core.players.all()[0])
