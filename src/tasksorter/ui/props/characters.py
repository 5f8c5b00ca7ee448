"""The hero in their gear, and pets."""

from collections.abc import Sequence
from math import sin
from typing import Protocol

from tasksorter.app.core import Core
from tasksorter.content.heroes import hero_names
from tasksorter.engine import art
from tasksorter.engine.geometry import Rect
from tasksorter.engine.motion import Motion, arc
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.rules.gear import Loadout, Slot
from tasksorter.rules.profile import Profile
from tasksorter.ui import palette

FIRST_HERO = "scout"
HERO_BOX = Rect(-190, -410, 430, 420)  # what any hero fills, with the longest weapon

_BLINK_EVERY = 3.7
_BLINK_FOR = 0.13
_BREATH_STEP = 0.0005  # a fifth of a pixel; smaller changes cost a redraw and cannot be seen


class Host(Protocol):
    """What a hero needs of the screen that it stands on."""

    core: Core
    motion: Motion


def item_sprite(slot: Slot, item_id: str) -> str:
    return f"{slot}s/{item_id}"


class Character(Node):
    """Stands on its feet and breathes. `body` is what squashes and jumps."""

    def __init__(self, motion: Motion, x: float, y: float, size: float, breath: float) -> None:
        super().__init__(x, y, size=size)
        self.body = self.add(Node())
        self._motion = motion
        self._breath = breath
        self._phase = x * 0.013
        motion.each_frame(self._animate)

    def jump(self, height: float = 60, seconds: float = 0.36, delay: float = 0) -> None:
        def step(t: float) -> None:
            self.body.y = -height * arc(t)
            self.body.stretch_x = 1 - 0.06 * arc(t)

        self._motion.run(seconds, step, key=(self, "jump"), delay=delay)

    def _animate(self, seconds: float) -> None:
        swell = self._breath * sin(self._motion.now * 2.6 + self._phase)
        self.body.stretch_y = 1 + _BREATH_STEP * round(swell / _BREATH_STEP)


class Pet(Character):
    def __init__(self, motion: Motion, pet_id: str, x: float, y: float, size: float = 1) -> None:
        super().__init__(motion, x, y, size, breath=0.03)
        self.body.add(Picture(item_sprite(Slot.PET, pet_id), shadow=0.8))

    def face(self, direction: float) -> None:
        self.stretch_x = 1 if direction >= 0 else -1


def hero_of(profile: Profile) -> str:
    """A save from a later version may name a hero that this one cannot draw."""
    return profile.hero if profile.hero and profile.hero in hero_names() else FIRST_HERO


class Hero(Character):
    """The player's hero, or `who`: a body, a head and a face, with the gear in their hands.

    Give the `poses` that this screen will use, beyond standing.
    """

    def __init__(
        self,
        screen: Host,
        gear: Loadout,
        x: float,
        y: float,
        size: float = 1,
        poses: Sequence[str] = (),
        *,
        who: str = "",
    ) -> None:
        super().__init__(screen.motion, x, y, size, breath=0.012)
        self.resting = "idle"
        self._folder = folder = f"hero-{who or hero_of(screen.core.profile)}"
        self._acting: str | None = None
        self._shown = ""
        self._bodies: list[tuple[Picture, str]] = []  # each with the suffix of its sprites
        self._attached: list[tuple[Node, str]] = []  # each with the name of its anchor
        bodies = [f"{folder}/{pose}" for pose in ("idle", *poses)]
        faces = [self._face_name(pose) for pose in ("idle", "blink", *poses)]
        worn = [
            (item_sprite(slot, item), slot)
            for slot in (Slot.WEAPON, Slot.SHIELD)
            if (item := gear.worn_in(slot)) and art.exists(item_sprite(slot, item))
        ]
        # All the shadows, then all the cream borders, then the drawings, so that no
        # part casts a shadow or border on another.
        for layer in ("shadow", "border", "drawing"):
            suffix = "" if layer == "drawing" else ".halo"
            self._bodies.append((self._part(layer, [name + suffix for name in bodies]), suffix))
            self._head = self._part(layer, [f"{folder}/head{suffix}"])
            self._attached.append((self._head, "head"))
            for name, slot in worn:
                self._attached.append((self._part(layer, [name + suffix]), slot))
                if layer == "drawing" and slot is Slot.WEAPON:
                    self._attached.append((self._part(layer, [f"{folder}/fist"]), slot))
        self._face = self._head.add(Picture(faces[0], also=faces[1:]))
        self._show("idle")

    def act(self, pose: str, seconds: float = 0.6) -> None:
        """Takes this pose for a moment."""
        self._acting = pose
        self._show(pose)
        self._motion.after(seconds, self._stop_acting, key=(self, "act"))

    def hold(self, pose: str) -> None:
        """Keeps this pose whenever it is not in an `act`."""
        self.resting = pose
        self._show(self._acting or pose)

    def put_on(self, hat: str, size: float) -> None:
        x, y, angle = art.drawing(f"{self._folder}/head").anchors["hat"]
        self._head.add(Picture(hat, x, y, angle=angle, size=size, shadow=0.3))

    def _stop_acting(self) -> None:
        self._acting = None

    def _face_name(self, pose: str) -> str:
        name = f"{self._folder}/face-{pose}"
        return name if art.exists(name) else f"{self._folder}/face-idle"

    def _part(self, layer: str, names: list[str]) -> Picture:
        part = Picture(names[0], also=names[1:], shadow=1.0 if layer == "shadow" else None)
        part.shadow_only = layer == "shadow"
        if layer == "border":
            part.tint = palette.PAPER
        return self.body.add(part)

    def _animate(self, seconds: float) -> None:
        super()._animate(seconds)
        since_blink = (self._motion.now + 1 + self._phase) % _BLINK_EVERY
        blinking = self.resting == "idle" and since_blink < _BLINK_FOR
        self._show(self._acting or ("blink" if blinking else self.resting))

    def _show(self, pose: str) -> None:
        if pose == self._shown:
            return
        self._shown = pose
        self._face.show(self._face_name(pose))
        body = f"{self._folder}/{'idle' if pose == 'blink' else pose}"
        for picture, suffix in self._bodies:
            picture.show(body + suffix)
        anchors = art.drawing(body).anchors
        for part, anchor in self._attached:
            part.x, part.y, part.angle = anchors[anchor]


class Companions(Node):
    """The hero and their pet together on a short shelf."""

    def __init__(
        self, screen: Host, gear: Loadout, poses: Sequence[str], *, shelf: bool = True
    ) -> None:
        super().__init__()
        if shelf:
            self.add(Picture("props/shelf", shadow=1))
        self.hero = self.add(Hero(screen, gear, -32 if gear.pet else -14, -4, 0.92, poses))
        self.pet = None
        if gear.pet and art.exists(item_sprite(Slot.PET, gear.pet)):
            self.pet = self.add(Pet(screen.motion, gear.pet, 122, 6, 0.6))
            self.pet.face(-1)

    def cheer(self, height: float = 40) -> None:
        self.hero.act("cheer")
        self.hero.jump(height)
        if self.pet:
            self.pet.jump(height * 1.6, delay=0.08)

    def wince(self) -> None:
        self.hero.act("oops", 0.8)
        if self.pet:
            self.pet.jump(16, 0.18)


def foreman(screen: Host, x: float, y: float, size: float) -> Hero:
    """The hero, in a hard hat."""
    hero = Hero(screen, screen.core.profile.gear, x, y, size, ("cheer",))
    hero.put_on("relay/hard-hat", 1.62)
    return hero
