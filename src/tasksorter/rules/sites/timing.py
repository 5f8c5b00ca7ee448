"""When one step can start and when it ends, with or without the site's mishap."""

from dataclasses import dataclass

from tasksorter.rules.sites.site import Mishap, MishapKind, SiteStep


@dataclass(frozen=True)
class Timing:
    """A later start never gives an earlier end, which the search relies on."""

    days: int  # of work
    not_before: int = 0
    rain: range = range(0)  # the days on which it cannot be worked on

    def start(self, ready: int) -> int:
        day = max(ready, self.not_before)
        return self.rain.stop if day in self.rain else day

    def end(self, start: int) -> int:
        caught = start < self.rain.start < start + self.days
        return start + self.days + (len(self.rain) if caught else 0)

    def latest_start(self, end: int) -> int:
        start = end - self.days
        while start in self.rain or self.end(start) > end:
            start -= 1
        return start


def timing_of(step: SiteStep, shortened: bool, mishap: Mishap | None) -> Timing:
    days = step.days - (step.shortcut.saves if shortened and step.shortcut else 0)
    match mishap:
        case Mishap(MishapKind.RAIN, lost, day=day) if step.outdoors:
            return Timing(days, step.not_before, range(day, day + lost))
        case Mishap(MishapKind.DELIVERY, lost, step=step.id):
            return Timing(days, step.not_before + lost)
        case Mishap(MishapKind.INSPECTION, lost, step=step.id):
            return Timing(days + lost, step.not_before)
    return Timing(days, step.not_before)
