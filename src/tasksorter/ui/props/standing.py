"""Who the player is: the name sticker and the rank ruler."""

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Effect, Picture
from tasksorter.engine.typesetting import Align
from tasksorter.language import tr, tr_content, tr_n
from tasksorter.rules.catalogue import Catalogue
from tasksorter.ui.look import Look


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
    node.spoken = tr("Rank: {rank}", rank=rank)
    if ahead := catalogue.next_rank(stars):
        node.spoken = tr_n(
            "Rank: {rank}. {next} at {count} star.",
            "Rank: {rank}. {next} at {count} stars.",
            ahead.stars,
            rank=rank,
            next=tr_content(ahead.name),
        )
        text = f"{ahead.stars} {tr_content(ahead.name).upper()}"
        goal = node.add(
            Label(text, look.label(24), 276, 16, width=210, height=32, align=Align.RIGHT)
        )
        node.add(Picture("icons/star", 254 - goal.block.width, 14, size=0.55))
    return node
