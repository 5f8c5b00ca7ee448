"""What the player decides: each crew's steps in order, and which shortcuts to pay for."""

from dataclasses import dataclass, replace

from tasksorter.rules.sites.site import Site


@dataclass(frozen=True)
class Plan:
    lanes: tuple[tuple[str, ...], ...]  # one for each crew
    shortened: frozenset[str] = frozenset()

    @classmethod
    def empty(cls, site: Site) -> "Plan":
        return cls(((),) * len(site.crews))

    def crew_of(self, step: str) -> int | None:
        return next((crew for crew, lane in enumerate(self.lanes) if step in lane), None)

    def without(self, step: str) -> "Plan":
        lanes = tuple(tuple(each for each in lane if each != step) for lane in self.lanes)
        return replace(self, lanes=lanes)

    def with_step(self, step: str, crew: int, index: int | None = None) -> "Plan":
        """`index` counts the lane's other steps that come before it. With None, it goes last."""
        lanes = list(self.without(step).lanes)
        at = len(lanes[crew]) if index is None else index
        lanes[crew] = (*lanes[crew][:at], step, *lanes[crew][at:])
        return replace(self, lanes=tuple(lanes))

    def cost(self, site: Site) -> int:
        bought = (step.shortcut for step in site.steps if step.id in self.shortened)
        return sum(shortcut.cost for shortcut in bought if shortcut)
