"""The hero in their gear, and pets."""

from collections.abc import Sequence
from math import sin

from tasksorter.engine import art
from tasksorter.engine.motion import Motion, arc
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.rules.gear import Loadout, Slot
from tasksorter.ui import palette

_BLINK_EVERY = 3.7
_BLINK_FOR = 0.13
_BREATH_STEP = 0.0005  # a fifth of a pixel; smaller changes cost a redraw and cannot be seen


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


class Hero(Character):
    """Give the `poses` that this screen will use, beyond standing and blinking."""

    def __init__(
        self,
        motion: Motion,
        gear: Loadout,
        x: float,
        y: float,
        size: float = 1,
        poses: Sequence[str] = (),
    ) -> None:
        super().__init__(motion, x, y, size, breath=0.012)
        self.resting = "idle"
        self._acting: str | None = None
        self._shown = ""
        self._figures: list[tuple[Picture, str]] = []
        self._held: list[tuple[Picture, str]] = []
        names = [f"hero/{pose}" for pose in ("idle", "blink", *poses)]
        worn = [
            (item_sprite(slot, item), slot)
            for slot in (Slot.WEAPON, Slot.SHIELD)
            if (item := gear.worn_in(slot))
        ]
        worn = [(name, slot) for name, slot in worn if art.exists(name)]
        # All the shadows, then all the cream borders, then the drawings: one cut-out, not three.
        for layer in ("shadow", "border", "drawing"):
            suffix = "" if layer == "drawing" else ".halo"
            self._figures.append((self._part(layer, [name + suffix for name in names]), suffix))
            for name, slot in worn:
                self._held.append((self._part(layer, [name + suffix]), slot))
                if layer == "drawing" and slot is Slot.WEAPON:
                    self._held.append((self._part(layer, ["hero/fist"]), slot))
        self._show("idle")

    def act(self, pose: str, seconds: float = 0.6) -> None:
        self._acting = pose
        self._show(pose)
        self._motion.after(seconds, self._stop_acting, key=(self, "act"))

    def _stop_acting(self) -> None:
        self._acting = None

    def _part(self, layer: str, names: list[str]) -> Picture:
        part = Picture(names[0], also=names[1:], shadow=1.0 if layer == "shadow" else None)
        part.shadow_only = layer == "shadow"
        if layer == "border":
            part.tint = palette.PAPER
        return self.body.add(part)

    def _animate(self, seconds: float) -> None:
        super()._animate(seconds)
        blinking = self.resting == "idle" and (self._motion.now + 1) % _BLINK_EVERY < _BLINK_FOR
        self._show(self._acting or ("blink" if blinking else self.resting))

    def _show(self, pose: str) -> None:
        if pose == self._shown:
            return
        self._shown = pose
        for figure, suffix in self._figures:
            figure.show(f"hero/{pose}{suffix}")
        anchors = art.drawing(f"hero/{pose}").anchors
        for part, hand in self._held:
            part.x, part.y, part.angle = anchors[hand]


class Companions(Node):
    """The hero and their pet together on a short shelf."""

    def __init__(
        self, motion: Motion, gear: Loadout, poses: Sequence[str], *, shelf: bool = True
    ) -> None:
        super().__init__()
        if shelf:
            self.add(Picture("props/shelf", shadow=1))
        self.hero = self.add(Hero(motion, gear, -32 if gear.pet else -14, -4, 0.92, poses))
        self.pet = None
        if gear.pet and art.exists(item_sprite(Slot.PET, gear.pet)):
            self.pet = self.add(Pet(motion, gear.pet, 122, 6, 0.6))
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
