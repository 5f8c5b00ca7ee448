"""Released names. `Mode.enter` writes a finished run into the profile's records."""

from tasksorter.rules.facts import RunFinished
from tasksorter.rules.modes.base import Entered as Entered
from tasksorter.rules.modes.daily import daily_bonus as daily_bonus
from tasksorter.rules.profile import Profile


def enter_run(profile: Profile, run: RunFinished) -> Entered:
    return run.mode.enter(profile, run.outcome, run.pace)
