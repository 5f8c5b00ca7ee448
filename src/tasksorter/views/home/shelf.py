"""The shelf at home: the hero, the chosen pet, and the other pets walking about."""

from functools import partial
from itertools import cycle
from math import sin

from tasksorter.engine.geometry import Point, lerp
from tasksorter.engine.motion import ease_in_out
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.rules.draws import Stream
from tasksorter.rules.gear import Slot
from tasksorter.ui.props.characters import Character, Hero, Pet
from tasksorter.ui.props.spot import Spot
from tasksorter.ui.view import View

_LEDGE_Y = -124
_LEDGES = (Spot(-336, _LEDGE_Y, 0.74), Spot(386, _LEDGE_Y, 0.56))
# Where each pet walks, as left, right and height, so that no two pile up.
_ROOMY = ((-420, -330, 0), (330, 420, 0), (-260, -190, 0))
_CROWDED = (
    *((x - 16, x + 16, 0) for x in (-424, 424, -238, 328, -331)),
    *((x - 14, x + 14, _LEDGE_Y) for x in (-422, -256, -339, 432, 344)),
    (-160, -90, 12),
    (50, 120, 12),
)
_STROLL_SPEED = 46


class HomeShelf(Node):
    """A crowd of pets is drawn smaller and gets two ledges. They change places at each visit."""

    def __init__(self, view: View, x: float, y: float, visit: int) -> None:
        super().__init__(x, y)
        self._view = view
        self._draws = Stream(visit, "strolls")
        self._strolls = 0
        profile, items = view.core.profile, view.core.catalogue.items
        pets = [i for i in profile.owned if i in items and items[i].slot is Slot.PET]
        others = self._draws.shuffled([pet for pet in pets if pet != profile.gear.pet])
        patches, size = (_ROOMY, 0.78) if len(others) <= len(_ROOMY) else (_CROWDED, 0.54)
        for ledge in _LEDGES:
            used = patches[: len(others)]
            if any(y == ledge.y and left * ledge.x > 0 for left, _, y in used):
                self.add(ledge.put(Picture("props/shelf", shadow=1)))
        self.add(Picture("props/shelf-long", shadow=1))
        self._poke_areas: list[tuple[Character, Point]] = []  # half the width, and the height
        self.hero = self.add(Hero(view, profile.gear, 4, -2, 1.26, ("cheer",)))
        self._poke_areas.append((self.hero, (120, 380)))
        for pet_id, (left, right, height) in zip(others, cycle(patches)):
            pet = self.add(Pet(view.motion, pet_id, (left + right) / 2, height, size))
            self._poke_areas.append((pet, (90, 190)))
            self._wait_to_stroll(pet, (left, right))
        if profile.gear.pet in pets:
            pet = self.add(Pet(view.motion, str(profile.gear.pet), 208, 6, 0.92))
            pet.face(-1)
            self._poke_areas.append((pet, (90, 190)))

    def poke(self, x: float, y: float) -> bool:
        """Makes the character at this point jump. Returns whether there was one."""
        for character, (across, up) in reversed(self._poke_areas):
            local_x, local_y = character.pose.local(x, y)
            if abs(local_x) < across and -up < local_y < 0:
                self._jump(character)
                return True
        return False

    def all_jump(self) -> None:
        for number, (character, _) in enumerate(self._poke_areas):
            self._view.motion.after(0.07 * number, partial(self._jump, character))

    def _jump(self, character: Character) -> None:
        character.jump(80)
        self._view.feedback.play("jump")
        if character is self.hero:
            self.hero.act("cheer")

    def _chance(self) -> float:
        self._strolls += 1
        return self._draws.below(100, self._strolls) / 100

    def _wait_to_stroll(self, pet: Pet, patch: Point) -> None:
        self._view.motion.after(0.6 + 3 * self._chance(), partial(self._stroll, pet, patch))

    def _stroll(self, pet: Pet, patch: Point) -> None:
        start, end = pet.x, lerp(*patch, self._chance())
        seconds = 0.3 + abs(end - start) / _STROLL_SPEED
        pet.face(end - start)

        def step(t: float) -> None:
            pet.x = lerp(start, end, ease_in_out(t))
            pet.angle = 5 * sin(t * seconds * 14) * (t < 1)

        self._view.motion.run(seconds, step, then=partial(self._wait_to_stroll, pet, patch))
