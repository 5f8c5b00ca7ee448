"""A whole new mode: this file, and one line in `MODES`."""

from dataclasses import dataclass
from unittest import mock

from tasksorter.rules.modes import MODES, Material, Mode
from tasksorter.rules.packs import Terms


@dataclass(frozen=True)
class SprintMode(Mode):
    id = "sprint"

    seed: int
    length: int = 12

    def material(self, catalogue):
        return Material(Terms(cards=self.length, pass_percent=50), catalogue.main_pack.cards)

    @property
    def board(self):
        return f"{self.id}/{self.length}"

    @classmethod
    def on_board(cls, detail):
        return cls(0, int(detail))


def registered():
    return mock.patch.dict(MODES, {SprintMode.id: SprintMode})
