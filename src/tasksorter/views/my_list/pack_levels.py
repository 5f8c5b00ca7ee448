"""The levels of a player's pack that has levels of its own."""

from functools import partial

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.rules.packs import Pack
from tasksorter.ui import palette, routes
from tasksorter.ui.context import Context
from tasksorter.ui.paged import Paged
from tasksorter.ui.props.papers import fitted, rule, star_row
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.widgets.buttons import Button
from tasksorter.views.my_list.files import shortened

_A_PAGE = 4


class PackLevelsSheet(Paged, Sheet):
    title = "Levels"
    wide_size = (1300, 900)
    tall_size = (1000, 900)

    def __init__(self, context: Context, pack: Pack) -> None:
        super().__init__(context)
        self._pack = pack

    def fill(self, body: Rect) -> None:
        numbers = self.paginate(range(1, len(self._pack.levels) + 1), _A_PAGE)
        rows = body.trimmed(bottom=90 if self.pages > 1 else 20).grid(1, _A_PAGE, 16)
        for number, row in zip(numbers, rows, strict=False):
            self._add_level(number, row)
        self.add_pager_at_foot(body.x, body)

    def _add_level(self, number: int, row: Rect) -> None:
        level, pack_id = self._pack.levels[number - 1], self._pack.id
        self.add(fitted(level.picture, row.trimmed(right=row.width - row.height), shadow=0.5))
        name = row.trimmed(left=row.height + 24, right=400)
        title = Label.line(name, shortened(level.title, 80), self.look.hand(50))
        self.add(title).may_clip = True
        record = self.core.profile.record(number, pack_id)
        self.add(star_row(record.grade.stars if record else 0, row.right - 310, row.y, 0.4))
        play = partial(self.nav.go, routes.Play(self.core.level_mode(number, pack_id)))
        area = Rect.around(row.right - 110, row.y, 200, 88)
        self.add(Button(self.look, f"Level {number}", "Play", area, play, tint=palette.YELLOW))
        self.add(rule(row.left, row.right, row.bottom + 8))
