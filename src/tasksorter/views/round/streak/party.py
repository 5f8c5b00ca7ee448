"""Shows the stage that the streak has reached."""

from bisect import bisect_right
from enum import IntEnum
from math import ceil, sin

from tasksorter.engine.geometry import Point, Rect
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Effect, Fill, Picture
from tasksorter.rules.events import Event, Judged
from tasksorter.ui import feel, palette
from tasksorter.ui.table.table import Table
from tasksorter.ui.view import View
from tasksorter.views.round.scenery import Scenery
from tasksorter.views.round.streak.ornament import Ornament
from tasksorter.views.round.streak.tray_faces import TrayFace

_BUNTING_WIDTH = 380
_BALLOON_COLOURS = (palette.RED, palette.TEAL, palette.YELLOW, palette.PINK, palette.BLUE)
_BALLOON_LANES = (0.05, 0.24, 0.77, 0.95, 0.19, 0.81, 0.12, 0.72)  # shares of the width
_BALLOON_HEIGHT = 240
_BALLOON_SECONDS = 11
_RAYS_A_SECOND = 0.3  # that pass any one spot
_ONE_AFTER_ANOTHER = 0.05


class StreakStage(IntEnum):
    """Each begins at its number in `feel.STREAK_STAGES`, and keeps those before it."""

    QUIET = 0
    EYES = 1
    BUNTING = 2
    HATS = 3  # and the trays hop at each sort
    RAYS = 4
    CROWNS = 5  # and balloons, and the rays turn to gold


def stage_of(streak: int) -> StreakStage:
    return StreakStage(bisect_right(feel.STREAK_STAGES, streak))


class StreakParty(Node):
    """Add it under everything else. It adds the `scenery`, between its rays and its bunting."""

    def __init__(self, view: View, table: Table, streak: int, scenery: Scenery | None) -> None:
        super().__init__()
        self._view, self._table = view, table
        self._faces = [TrayFace(view, tray, box) for box, tray in table.rack.trays.items()]
        visible = view.stage.visible
        side = 1.2 * max(visible.width, visible.height)
        self.rays = self.add(Fill(Rect.around(*table.layout.centre, side, side), palette.PAPER, 0))
        self.rays.effect = Effect.DASHES
        if scenery:
            self.add(scenery)
        self._balloons: list[Picture] = []
        self._watched: list[Point] = []  # where the card and trays were when the faces last turned
        self.ornaments = {
            StreakStage.EYES: [eye for face in self._faces for eye in face.eyes],
            StreakStage.BUNTING: self._hang_bunting(visible),
            StreakStage.HATS: [face.hat for face in self._faces],
            StreakStage.CROWNS: self._release_balloons(visible),
        }
        self.stage = StreakStage.QUIET
        self._reach(stage_of(streak))
        view.motion.each_frame(self._animate)

    def show(self, event: Event) -> None:
        if not isinstance(event, Judged):
            return
        stage = stage_of(event.streak)
        if stage < self.stage:
            self._break()
        elif stage > self.stage:
            self._reach(stage)
        if stage >= StreakStage.HATS and event.right and not self._view.look.calm:
            for index, face in enumerate(self._faces):
                face.hop(index * _ONE_AFTER_ANOTHER)

    def _reach(self, stage: StreakStage) -> None:
        for needs, ornaments in self.ornaments.items():
            if self.stage < needs <= stage:
                for index, ornament in enumerate(ornaments):
                    ornament.rise(index * _ONE_AFTER_ANOTHER)
        self.stage, golden = stage, stage is StreakStage.CROWNS
        for face in self._faces:
            face.crown(golden)
        if stage >= StreakStage.RAYS:
            self.rays.tint = palette.YELLOW if golden else palette.NOTE_YELLOW
            self._view.motion.to(self.rays, feel.STREAK_RISE, alpha=0.42 if golden else 0.2)

    def _break(self) -> None:
        for needs, ornaments in self.ornaments.items():
            if needs <= self.stage:
                for ornament in ornaments:
                    ornament.fall()
        self._view.motion.to(self.rays, feel.STREAK_FALL, alpha=0.0)
        self._view.feedback.play("deflate")
        self.stage = StreakStage.QUIET

    def _animate(self, _: float) -> None:
        if self.stage:
            self._turn_faces()
        if self.stage < StreakStage.RAYS or self._view.look.calm:
            return
        now = self._view.motion.now
        self.rays.amount = now * _RAYS_A_SECOND % 1
        if self.stage is StreakStage.CROWNS:
            for index, balloon in enumerate(self._balloons):
                self._float(balloon, index, now)

    def _turn_faces(self) -> None:
        table = self._table
        (x, y), at = table.layout.centre, table.dealer.spring.position
        places = [at, *((tray.x, tray.y) for tray in table.rack.trays.values())]
        if places != self._watched:
            self._watched = places
            for face in self._faces:
                face.look_at((x + at[0], y + at[1]))
                face.turn_hat_from(x)

    def _float(self, balloon: Picture, index: int, now: float) -> None:
        way = self._view.stage.visible.height + 2 * _BALLOON_HEIGHT
        balloon.y = way * (0.5 - (index * 0.382 + now / _BALLOON_SECONDS) % 1)
        balloon.angle = 7 * sin(now * 1.7 + index * 2)

    def _hang_bunting(self, visible: Rect) -> list[Ornament]:
        count = ceil(visible.width / _BUNTING_WIDTH / 1.1)
        step, swags = visible.width / count, []
        for index in range(count):
            x, y = visible.left + index * step, visible.top + 30
            swags.append(self.add(Ornament(self._view, x, y, size=step / _BUNTING_WIDTH, tip=50)))
            swags[-1].add(Picture("streak/bunting", shadow=0.6))
        return swags

    def _release_balloons(self, visible: Rect) -> list[Ornament]:
        lanes = []
        for index, share in enumerate(_BALLOON_LANES):
            lane = self.add(
                Ornament(self._view, visible.left + share * visible.width, visible.y, tip=0)
            )
            colour = _BALLOON_COLOURS[index % len(_BALLOON_COLOURS)]
            self._balloons.append(lane.add(Picture("streak/balloon", tint=colour, shadow=1.5)))
            self._float(self._balloons[-1], index, 0)
            lanes.append(lane)
        return lanes
