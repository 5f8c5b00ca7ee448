"""One level on the list, with the player's bests."""

from tasksorter.engine.geometry import Rect, blend
from tasksorter.engine.labels import Label
from tasksorter.engine.pictures import Effect, Picture
from tasksorter.engine.typesetting import Align
from tasksorter.language import number, tr, tr_content
from tasksorter.rules.relay.progress import RelayProgress, RelayRecord
from tasksorter.rules.relay.scoring import chain_percent
from tasksorter.rules.relay.spec import RelayLevel, Sector
from tasksorter.rules.tuning import FULL_PACE, RelayTuning
from tasksorter.ui import palette
from tasksorter.ui.layout import Part, cell, column, picture, row, text
from tasksorter.ui.look import Look
from tasksorter.ui.props.papers import fitted, paper, star_row
from tasksorter.ui.widgets.widget import Command, Widget
from tasksorter.ui.wording import clock_text
from tasksorter.views.relay.props import icon_figure
from tasksorter.views.relay.wording import multiplier_text

_COLOURS = {
    Sector.RESIDENTIAL: (255, 196, 92),
    Sector.COMMERCIAL: (142, 196, 245),
    Sector.RENOVATION: (140, 214, 160),
}
_TILTS = (-0.9, 0.7, -0.4, 1.0, -0.7)


class LevelCard(Widget):
    def __init__(
        self,
        look: Look,
        level: RelayLevel,
        area: Rect,
        progress: RelayProgress,
        tuning: RelayTuning,
        play: Command,
    ) -> None:
        super().__init__(f"level/{level.number}", area, play, angle=_TILTS[level.number % 5])
        self.enabled = progress.level_open(level.number)
        self._look, self._level, face = look, level, self.face
        face.add(paper("index", self.box, tint=palette.WHITE if self.enabled else palette.FADED))
        head = round(area.height * 0.29)
        self._add_heading(self.box._replace(height=head))
        record = progress.records.get(level.number)
        middle, foot = self._bests(record, tuning) if record else self._not_yet_completed()
        beside = row(cell(self._drawing, 0).weighted(0.76), middle, gap=10)
        body = column(beside.sized(height=0).growing(), foot.sized(height=52), gap=0)
        body.draw(self.box.trimmed(left=18, top=head + 4, right=18, bottom=10), face)

    def _add_heading(self, area: Rect) -> None:
        level, look, face = self._level, self._look, self.face
        tint = blend(_COLOURS[level.sector], palette.FADED, 0 if self.enabled else 0.5)
        face.add(paper("chip", area, tint=tint, shadow=None))
        rim = 8 if area.width > 350 else 2  # a narrow card needs all the room there is
        figure = Label(
            str(level.number), look.loud(42), area.left + 31 + rim, area.y, width=38 + rim
        )
        face.add(figure).spoken = tr("Level {n}", n=level.number)
        words = area.trimmed(left=60 + 2 * rim, right=54 + rim, top=rim, bottom=rim)
        face.add(Label.within(words, tr_content(level.title), look.hand(31), Align.LEFT))
        face.add(Picture(f"relay/{level.sector}", area.right - 36, area.y - 2, size=0.54))

    def _drawing(self, area: Rect) -> Picture:
        drawing = fitted(f"jobs/{self._level.picture}", area, shadow=0.3)
        drawing.angle = -2
        if not self.enabled:
            drawing.effect, drawing.amount, drawing.tint = Effect.FLAT, 0.55, palette.FADED
        return drawing

    def _bests(self, record: RelayRecord, tuning: RelayTuning) -> tuple[Part, Part]:
        look, style = self._look, self._look.hand(30)
        stars = cell(lambda at: star_row(record.stars, at.x, at.y, at.width / 480), 64)
        snail = record.pace != FULL_PACE and picture("icons/snail", 36, 36)
        score = text(number(record.score), look.heading(40, palette.DARK_BLUE), Align.CENTRE)
        return column(stars, row(snail, score, gap=6).sized(height=46), gap=0), row(
            icon_figure("icons/clock", clock_text(record.ms // 1000), style),
            icon_figure("icons/target", f"{record.accuracy_percent}%", style),
            icon_figure("icons/flame", multiplier_text(chain_percent(record.chain, tuning)), style),
            gap=2,
        )

    def _not_yet_completed(self) -> tuple[Part, Part]:
        sector, par = tr_content(self._level.sector), clock_text(self._level.par_seconds)
        words = tr("{sector} · par {time}", sector=sector.capitalize(), time=par)
        icon = picture("icons/play" if self.enabled else "icons/lock", 0, largest=1.35)
        return icon, text(words, self._look.hand(30), Align.CENTRE)
