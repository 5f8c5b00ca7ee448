"""Days, times and repeats as people type them, such as "essay due Friday"."""

from tasksorter.exchange.plain_dates.reading import read_plain as read_plain
from tasksorter.exchange.plain_dates.reading import read_repeat as read_repeat
from tasksorter.exchange.plain_dates.reading import read_repeat_time as read_repeat_time
