"""Missions and badges."""

from functools import partial

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import LiveLabel
from tasksorter.rules.facts import GoalsOpened, Rerolled
from tasksorter.rules.figures import badge_progress
from tasksorter.rules.goals import Badge, Mission
from tasksorter.rules.missions import mission_text
from tasksorter.ui import palette
from tasksorter.ui.context import Context
from tasksorter.ui.props.mission_note import MissionNote
from tasksorter.ui.props.papers import fitted, rule
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.widgets.buttons import Disc
from tasksorter.ui.widgets.widget import Widget


class GoalsSheet(Sheet):
    title = "Missions and badges"
    colour = palette.DARK_RED
    wide_size = (1640, 980)
    tall_size = (1000, 1680)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.core.commit(GoalsOpened())
        self.first_focus = next(iter(self.core.catalogue.badges.values())).name

    def fill(self, body: Rect) -> None:
        missions, badges = self.stage.pick(
            (body.trimmed(right=body.width - 560), body.trimmed(left=600)),
            (body.trimmed(bottom=body.height - 700), body.trimmed(top=730)),
        )
        cells = missions.grid(1, 3, 22)
        for number, (mission, cell) in enumerate(
            zip(self.core.profile.missions, cells, strict=False)
        ):
            self._add_mission(number, mission, cell)
        self._add_badges(badges)

    def _add_mission(self, number: int, mission: Mission, cell: Rect) -> None:
        text, colour = mission_text(mission, self.core.catalogue), palette.NOTE_COLOURS[number]
        self.add(
            MissionNote(
                self.look, mission, text, cell.trimmed(right=110), colour, angle=(-1, 1)[number % 2]
            )
        )
        if self.core.profile.rerolled_on != self.core.today():
            swap = partial(self._reroll, mission)
            self.add(
                Disc(
                    f"Swap mission {number + 1}",
                    f"Swap mission {number + 1}",
                    "icons/dice",
                    cell.right - 48,
                    cell.y,
                    swap,
                    size=0.9,
                )
            )

    def _reroll(self, mission: Mission) -> None:
        self.core.commit(Rerolled(mission.kind, self.core.today()))
        self.feedback.play("swap")
        self.refresh()

    def _add_badges(self, area: Rect) -> None:
        badges = list(self.core.catalogue.badges.values())
        caption = area.trimmed(top=area.height - 130)
        self.add(rule(caption.left, caption.right, caption.top - 6))
        self._name = self.add(LiveLabel(caption.trimmed(top=10, bottom=64), self.look.heading(40)))
        self._text = self.add(LiveLabel(caption.trimmed(top=68), self.look.hand(36)))
        cells = area.trimmed(bottom=150).grid(6, -(-len(badges) // 6), 6)
        for badge, cell in zip(badges, cells, strict=False):
            medal = self.add(Widget(badge.name, cell))
            medal.sound, medal.on_focus = None, partial(self._describe, badge)
            earned = badge.id in self.core.profile.badges
            picture = medal.face.add(
                fitted(f"badges/{badge.id}", medal.box.grown(-4), shadow=0.5 if earned else None)
            )
            if not earned:
                picture.silhouette(palette.FADED).amount = 0.86

    def _describe(self, badge: Badge) -> None:
        progress = badge_progress(self.core.profile, badge)
        under_way = badge.id not in self.core.profile.badges and badge.target > 1
        self._name.write(badge.name)
        self._text.write(
            f"{badge.text} ({progress:,}/{badge.target:,})" if under_way else badge.text
        )
