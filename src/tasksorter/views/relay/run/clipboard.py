"""The job on its clipboard: small over the board, and large for the briefing."""

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.plurals import counted
from tasksorter.rules.relay.game import Relay
from tasksorter.ui import palette
from tasksorter.ui.look import Look
from tasksorter.ui.props.papers import fitted, with_icon
from tasksorter.views.relay.props import job_sprite
from tasksorter.views.relay.wording import tidy


def _which_job(game: Relay) -> str:
    return f"JOB {game.index + 1} OF {len(game.spec.jobs)}"


def _brief(game: Relay) -> str:
    return tidy(game.job.brief) or "Put the steps in an order that works."


class Clipboard(Node):
    def __init__(self, look: Look, game: Relay, area: Rect) -> None:
        super().__init__(area.x, area.y, angle=-1)
        self._game = game
        box = Rect.around(0, 0, area.width, area.height)
        self.add(Picture("relay/clipboard", stretch_to=box[2:], shadow=1))
        self.add(Picture("relay/clipboard-clip", box.left + 8, 0, angle=-90, size=0.72, shadow=0.4))
        writing = self.add(Node())
        inside = box.trimmed(left=56, top=28, right=44, bottom=32)
        side = inside.width * 0.29
        writing.add(
            fitted(job_sprite(game.job), inside.trimmed(right=inside.width - side))
        ).angle = -2
        words = inside.trimmed(left=side + 20)
        top = Rect(words.left, words.top, words.width - 140, 34)
        writing.add(Label.line(top, _which_job(game), look.label(24, palette.DARK_RED)))
        title = Rect(words.left, words.top + 36, words.width, 50)
        writing.add(Label.line(title, tidy(game.job.title), look.heading(44)))
        writing.add(Label.within(words.trimmed(top=86), _brief(game), look.hand(30), Align.LEFT))
        self._dots = [
            writing.add(
                Picture("relay/dot-todo", x, top.y + 2, also=("relay/dot-now", "relay/dot-done"))
            )
            for x in (words.right - 106, words.right - 62, words.right - 18)[-len(game.spec.jobs) :]
        ]
        self.follow()

    def follow(self) -> None:
        for index, dot in enumerate(self._dots):
            waiting = "now" if index == self._game.index else "todo"
            dot.show(f"relay/dot-{'done' if index < len(self._game.activated) else waiting}")


def briefing_board(look: Look, game: Relay, area: Rect) -> Node:
    node, box = Node(area.x, area.y, angle=-1.2), Rect.around(0, 0, area.width, area.height)
    node.add(Picture("relay/clipboard", stretch_to=box[2:], shadow=1.4))
    node.add(Picture("relay/clipboard-clip", 0, box.top - 4, shadow=0.5))
    inside = box.trimmed(left=70, top=62, right=70, bottom=54)
    if area.width > 1.5 * area.height:
        picture, words = inside.trimmed(right=inside.width - 400), inside.trimmed(left=440)
    else:
        picture, words = inside.trimmed(bottom=350), inside.trimmed(top=inside.height - 330)
    node.add(fitted(job_sprite(game.job), picture, largest=1.6, shadow=0.5)).angle = -2.5
    top = Rect(words.left, words.top, words.width, 50)
    node.add(Label.line(top.trimmed(right=260), _which_job(game), look.label(30, palette.DARK_RED)))
    steps = counted(len(game.job.steps), "step")
    node.add(with_icon(look, "icons/paste", steps, top.trimmed(left=top.width - 230)))
    title = Rect(words.left, words.top + 54, words.width, 120)
    node.add(Label.within(title, tidy(game.job.title), look.heading(64), Align.LEFT))
    node.add(Label.within(words.trimmed(top=176), _brief(game), look.hand(44), Align.LEFT))
    return node
