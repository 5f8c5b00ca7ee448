"""Choosing a level of a player's pack that defines its own levels."""

from functools import partial

from tasksorter.language import message, tr
from tasksorter.rules.packs import Pack
from tasksorter.ui import palette, routes
from tasksorter.ui.context import Context
from tasksorter.ui.layout import Part, button, cell, column, picture, row, ruled, steady, text
from tasksorter.ui.paged import Paged
from tasksorter.ui.props.papers import star_row
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.wording import shortened

_A_PAGE = 4


class PackLevelsSheet(Paged, Sheet):
    title = message("Levels")
    width = 1300

    def __init__(self, context: Context, pack: Pack) -> None:
        super().__init__(context)
        self._pack = pack

    def body(self) -> Part:
        levels = [self._level(number + 1) for number in range(len(self._pack.levels))]
        shown = column(*self.paginate(levels, _A_PAGE), gap=10)
        return column(steady(shown, [column(*levels[:_A_PAGE], gap=10)]), self.pager())

    def _level(self, number: int) -> Part:
        look, level, pack_id = self.look, self._pack.levels[number - 1], self._pack.id
        record = self.core.profile.record(number, pack_id)
        stars = record.grade.stars if record else 0
        play = partial(self.nav.go, routes.Play(self.core.level_mode(number, pack_id)))
        line = row(
            picture(level.picture, 126, 126),
            text(shortened(level.title, 80), look.hand(50), lines=1, may_clip=True),
            cell(lambda area: star_row(stars, *area.centre, 0.4), 60, 160),
            button(
                look,
                f"level/{number}",
                tr("Play"),
                play,
                name=tr("Play {name}", name=level.title),
                tint=palette.YELLOW,
            ).sized(200),
        )
        return ruled(line) if (number - 1) % _A_PAGE else line
