"""One level on the list, with the player's bests."""

from tasksorter.engine.geometry import Rect, blend
from tasksorter.engine.labels import Label
from tasksorter.engine.pictures import Effect, Picture
from tasksorter.engine.typesetting import Align
from tasksorter.rules.relay.progress import RelayProgress, RelayRecord
from tasksorter.rules.relay.scoring import chain_percent
from tasksorter.rules.relay.spec import RelayLevel, Sector
from tasksorter.rules.tuning import FULL_PACE
from tasksorter.ui import palette
from tasksorter.ui.look import Look
from tasksorter.ui.props.papers import fitted, paper, star_row
from tasksorter.ui.widgets.widget import Command, Widget
from tasksorter.ui.wording import clock_text
from tasksorter.views.relay.wording import times

_COLOURS = {
    Sector.RESIDENTIAL: (255, 196, 92),
    Sector.COMMERCIAL: (142, 196, 245),
    Sector.RENOVATION: (140, 214, 160),
}
_TILTS = (-0.9, 0.7, -0.4, 1.0, -0.7)
_FOOT = 52


class LevelCard(Widget):
    def __init__(
        self, look: Look, level: RelayLevel, area: Rect, progress: RelayProgress, play: Command
    ) -> None:
        tilt = _TILTS[level.number % len(_TILTS)]
        super().__init__(f"Level {level.number}", area, play, angle=tilt)
        self.enabled = progress.level_open(level.number)
        self._look, self._level = look, level
        head = round(area.height * 0.29)
        self.face.add(
            paper("index", self.box, tint=palette.WHITE if self.enabled else palette.FADED)
        )
        self._add_heading(self.box.trimmed(bottom=area.height - head))
        body = self.box.trimmed(left=18, top=head + 4, right=18, bottom=10 + _FOOT)
        self._add_picture(body.trimmed(right=body.width * 0.58))
        standing, foot = (
            body.trimmed(left=body.width * 0.45),
            Rect(body.left, body.bottom, body.width, _FOOT),
        )
        if record := progress.records.get(level.number):
            self._add_record(record, standing, foot)
        else:
            self._add_terms(standing, foot)

    def _add_heading(self, area: Rect) -> None:
        level, look, face = self._level, self._look, self.face
        colour = _COLOURS[level.sector]
        tint = colour if self.enabled else blend(colour, palette.FADED, 0.5)
        face.add(paper("chip", area, tint=tint, shadow=None))
        face.add(Label(str(level.number), look.loud(42), area.left + 38, area.y, width=52))
        words = area.trimmed(left=76, right=62, top=8, bottom=8)
        face.add(Label.within(words, level.title, look.hand(31), Align.LEFT))
        face.add(Picture(f"relay/{level.sector}", area.right - 36, area.y - 2, size=0.54))

    def _add_picture(self, area: Rect) -> None:
        picture = self.face.add(fitted(f"jobs/{self._level.picture}", area, shadow=0.3))
        picture.angle = -2
        if not self.enabled:
            picture.effect, picture.amount, picture.tint = Effect.FLAT, 0.55, palette.FADED

    def _add_record(self, record: RelayRecord, standing: Rect, foot: Rect) -> None:
        look, face = self._look, self.face
        face.add(star_row(record.stars, standing.x, standing.y - 28, standing.width / 480))
        score = Rect.around(standing.x, standing.y + 30, standing.width, 46)
        if record.pace != FULL_PACE:
            face.add(Picture("icons/snail", score.left + 18, score.y, size=0.55))
            score = score.trimmed(left=42)
        face.add(
            Label.line(
                score, f"{record.score:,}", look.heading(40, palette.DARK_BLUE), Align.CENTRE
            )
        )
        facts = (
            ("icons/clock", clock_text(record.ms // 1000)),
            ("icons/target", f"{record.accuracy_percent}%"),
            ("icons/flame", times(chain_percent(record.chain))),
        )
        for (icon, text), cell in zip(facts, foot.grid(3, 1), strict=True):
            side = cell.width * 0.27
            face.add(Picture(icon, cell.left + side / 2, cell.y, size=side / 62))
            face.add(Label.line(cell.trimmed(left=side + 3, right=2), text, look.hand(30)))

    def _add_terms(self, standing: Rect, foot: Rect) -> None:
        level, face = self._level, self.face
        icon = "icons/play" if self.enabled else "icons/lock"
        face.add(Picture(icon, standing.x, standing.y, size=1.35, shadow=0.4))
        text = f"{level.sector.capitalize()} · par {clock_text(level.par_seconds)}"
        face.add(Label.line(foot, text, self._look.hand(30), Align.CENTRE))
