"""Things that several of Relay's screens show."""

from tasksorter.engine import art
from tasksorter.engine.labels import Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Style
from tasksorter.rules.relay.jobs import Step
from tasksorter.ui.layout import Part, picture, row, spoken, text
from tasksorter.ui.props.papers import counted


def trade_icon(step: Step, x: float, y: float, size: float = 1) -> Node:
    name = f"trades/{step.trade}"
    return Picture(name, x, y, size=size) if art.exists(name) else Node()


def icon_figure(icon: str, figure: str, style: Style) -> Part:
    both = row(picture(icon, 30, 28), text(figure, style, lines=1), gap=3)
    return spoken(both, counted(icon, figure))


def allow_clipping(branch: Node) -> None:
    """Lets every label be cut short. For an imported job, whose text can be any length."""
    for node in branch.walk():
        if isinstance(node, Label):
            node.may_clip = True
