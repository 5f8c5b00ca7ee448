"""From Home to How I sort, through a session and back."""

from support.histories import stored
from support.screens import says
from tasksorter.diagnostics.tour.career import STAR, play_through
from tasksorter.diagnostics.tour.training import finish_session
from tasksorter.rules.cards import Box, Trap
from tasksorter.rules.history import Attempt
from tasksorter.ui import routes


def test_a_session_is_remembered_and_pays_nothing(driver):
    core = driver.core
    driver.show(routes.Home(), 0.1)
    assert driver.nav.view.focus.find("training") is None
    play_through(core, core.level_mode(1), STAR)
    driver.show(routes.Home(), 0.1)
    profile, before = core.profile, core.player.history.learner
    driver.click("training")
    driver.click("trap/bait")
    trainer = driver.nav.view.trainer
    finish_session(driver)
    driver.click("done")
    driver.click("how-i-sort")
    learner = core.player.history.learner
    assert (driver.nav.route, core.profile) == (routes.HowISort(), profile)
    assert (learner, learner.attempts) == (trainer.learner, before.attempts + 12)
    assert [(row["pack"], row["card"], row["mode"]) for row in stored(core)[-12:]] == [
        (each.pack, each.card.id, "training") for each in trainer.dealt
    ]
    assert learner.traps[Trap.BAIT].attempts >= 4
    driver.click("train-it")
    assert driver.nav.route == routes.Training(learner.weakest_trap(learner.commonest_mistake[0]))


def test_how_i_sort_shows_every_tray_that_a_trays_cards_went_to(driver):
    went, today = {Box.NOW: 120, Box.LATER: 1000, Box.GIVE: 30, Box.DROP: 1}, driver.core.today()
    driver.core.player.history.add(
        Attempt("day-to-day", "a", None, None, Box.LATER, chosen, 900, today, "level")
        for chosen, cards in went.items()
        for _ in range(cards)
    )
    driver.show(routes.HowISort(), 0.1)
    said = " ".join(driver.nav.view.status())
    assert says(driver, "1,000/1,151")
    assert all(slip in said for slip in ("120 in Do Now", "30 in Give Away", "1 in Drop"))
