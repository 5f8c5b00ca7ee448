"""From Home to How I sort, through a session and back."""

from support.histories import stored
from tasksorter.diagnostics.tour.career import STAR, play_through
from tasksorter.diagnostics.tour.training import finish_session
from tasksorter.rules.cards import Trap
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
