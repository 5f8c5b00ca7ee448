"""Who the player is: the name sticker and the rank ruler."""

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Effect, Picture
from tasksorter.engine.typesetting import Align
from tasksorter.language import tr, tr_content
from tasksorter.rules.catalogue import Catalogue
from tasksorter.ui.look import Look
from tasksorter.ui.props.papers import counted
from tasksorter.ui.reading import joined


def name_sticker(look: Look, name: str) -> Node:
    node = Node()
    node.add(Picture("home/hello", shadow=0.5))
    node.add(Label.within(Rect.around(0, 22, 196, 60), name, look.hand(54))).may_clip = True
    return node


def rank_ruler(look: Look, catalogue: Catalogue, stars: int) -> Node:
    node = Node()
    node.add(Picture("home/ruler", shadow=0.7))
    coloured = node.add(Picture("home/ruler-full"))
    coloured.effect, coloured.amount = Effect.WIPE, stars / catalogue.ranks[-1].stars
    rank = tr_content(catalogue.rank(stars).name)
    node.add(Label(rank, look.heading(36), -276, 15, width=270, height=40, align=Align.LEFT))
    most = catalogue.ranks[-1].stars
    count = Label(f"{stars}/{most}", look.heading(36), 256, 15, height=40, align=Align.RIGHT)
    node.add(count)
    node.add(Picture("icons/star", 228 - count.block.width, 14, size=0.66))
    node.spoken = joined([tr("Rank: {rank}", rank=rank), counted("icons/star", count.text)])
    return node
