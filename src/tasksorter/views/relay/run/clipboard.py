"""The job on its clipboard: small over the board, and large for the briefing."""

from tasksorter.engine.geometry import Rect
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.language import tr, tr_n
from tasksorter.rules.relay.game import Relay
from tasksorter.ui import palette
from tasksorter.ui.layout import Part, cell, column, picture, row, space, text
from tasksorter.ui.look import Look
from tasksorter.ui.props.jobs import job_sprite
from tasksorter.ui.props.papers import with_icon
from tasksorter.ui.wording import job_text, job_title

_DOTS = ("relay/dot-todo", "relay/dot-now", "relay/dot-done")


def _words(look: Look, game: Relay, corner: Part, zoom: float, gap: float) -> Part:
    """Which job it is, with `corner` beside that, and then its title and its brief."""
    which = tr("JOB {number} OF {jobs}", number=game.index + 1, jobs=len(game.spec.jobs))
    brief = job_text(game.job.brief) or tr("Put the steps in an order that works.")
    return column(
        row(text(which, look.label(22 * zoom, palette.DARK_RED)), corner).sized(height=34 * zoom),
        text(job_title(game.job), look.heading(44 * zoom)).sized(height=50 * zoom).growing(),
        text(brief, look.hand(30 * zoom)).sized(height=94 * zoom).growing(),
        gap=gap,
    )


class Clipboard(Node):
    def __init__(self, look: Look, game: Relay, area: Rect) -> None:
        super().__init__(area.x, area.y, angle=-1)
        self._game, box = game, Rect.around(0, 0, area.width, area.height)
        self.add(Picture("relay/clipboard", stretch_to=box[2:], shadow=1))
        self.add(Picture("relay/clipboard-clip", box.left + 8, 0, angle=-90, size=0.72, shadow=0.4))
        inside = box.trimmed(left=56, top=28, right=44, bottom=30)
        photo = picture(job_sprite(game.job), 0, inside.width * 0.27)
        row(photo, _words(look, game, space(36, 110), 1, 0)).draw(inside, self)
        xs = [inside.right - 18 - 44 * n for n in range(min(3, len(game.spec.jobs)))]
        self._dots = [self.add(Picture(_DOTS[0], x, inside.top + 18, also=_DOTS)) for x in xs[::-1]]
        self.follow()

    def follow(self) -> None:
        for index, dot in enumerate(self._dots):
            waiting = "now" if index == self._game.index else "todo"
            dot.show(f"relay/dot-{'done' if index < len(self._game.activated) else waiting}")


def briefing_board(look: Look, game: Relay, area: Rect) -> Node:
    node, box = Node(area.x, area.y, angle=-1.2), Rect.around(0, 0, area.width, area.height)
    node.add(Picture("relay/clipboard", stretch_to=box[2:], shadow=1.4))
    node.add(Picture("relay/clipboard-clip", 0, box.top - 4, shadow=0.5))
    steps = tr_n("{count} step", "{count} steps", len(game.job.steps))
    corner = cell(lambda at: with_icon(look, "icons/paste", steps, at), 50, 240)
    photo = picture(job_sprite(game.job), 330, 400, largest=1.6)
    contents = row(photo, _words(look, game, corner, 1.45, 14), gap=30, fold_below=900)
    contents.draw(box.trimmed(left=70, top=62, right=70, bottom=54), node)
    return node
