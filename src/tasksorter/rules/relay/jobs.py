"""A building job: its steps, and the links that say which must come before which."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Step:
    id: str
    title: str
    description: str = ""
    trade: str = ""
    picture: str = "wrench"
    days: int = 1


@dataclass(frozen=True)
class Link:
    before: str
    after: str
    why: str = ""


@dataclass(frozen=True)
class ChangeOrder:
    """Its links replace all of the job's own."""

    description: str
    affected: tuple[str, ...]
    links: tuple[Link, ...]


@dataclass(frozen=True)
class Job:
    id: str
    title: str
    steps: tuple[Step, ...]
    links: tuple[Link, ...] = ()
    change_order: ChangeOrder | None = None
    brief: str = ""
    picture: str = "house"

    @property
    def step_ids(self) -> tuple[str, ...]:
        return tuple(step.id for step in self.steps)

    @property
    def final_links(self) -> tuple[Link, ...]:
        """A change order always arrives before the slots are full, so these judge the job."""
        return self.change_order.links if self.change_order else self.links

    def step(self, step_id: str) -> Step:
        return self.steps[self.step_ids.index(step_id)]
