"""A player's name sticker, with their hero looking over it."""

from tasksorter.engine.geometry import Rect
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.storage.players import LocalPlayer
from tasksorter.ui.props.characters import hero_of
from tasksorter.ui.props.standing import name_sticker
from tasksorter.ui.screen import Screen

BADGE = Rect.around(0, 0, 232, 256)
_STICKER_Y, _HEAD_Y, _HEAD_SIZE = 58, -17, 0.56


class Badge(Node):
    """It fills `BADGE`. `head` is free to bob."""

    def __init__(self, screen: Screen, player: LocalPlayer) -> None:
        super().__init__()
        core = screen.core
        playing = player.folder == core.folder
        who = hero_of(core.profile if playing else core.players.profile_of(player.folder))
        self.head = self.add(Node())
        face = "face-blink" if player.removed_on else "face-idle"
        for part in ("head.halo", "head", face):
            self.head.add(Picture(f"hero-{who}/{part}", 0, _HEAD_Y, size=_HEAD_SIZE))
        self.add(name_sticker(screen.look, player.name)).y = _STICKER_Y
