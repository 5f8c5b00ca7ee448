"""The released names of Relay's numbers, such as `BEAT_MS`. They hold version 1's values."""

from tasksorter.rules.tuning import MOST_SLOTS as MOST_SLOTS
from tasksorter.rules.tuning import RELAY_1

globals().update({name.upper(): value for name, value in vars(RELAY_1).items()})
