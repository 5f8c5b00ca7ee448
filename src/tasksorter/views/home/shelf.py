"""The shelf at home: the hero, the chosen pet, and the other pets walking about."""

from functools import partial
from math import sin

from tasksorter.engine.geometry import Point, lerp
from tasksorter.engine.motion import ease_in_out
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.rules.draws import Stream
from tasksorter.rules.gear import Slot
from tasksorter.ui.props.characters import Character, Hero, Pet
from tasksorter.ui.view import View

_PATCHES = ((-420, -330), (330, 420), (-260, -190))  # so that no two pets pile up
_STROLL_SPEED = 46


class HomeShelf(Node):
    """When more pets are owned than fit, they take turns from one visit to the next."""

    def __init__(self, view: View, x: float, y: float, visit: int) -> None:
        super().__init__(x, y)
        self._view = view
        self._draws = Stream(visit, "strolls")
        self._strolls = 0
        profile, items = view.core.profile, view.core.catalogue.items
        pets = [i for i in profile.owned if i in items and items[i].slot is Slot.PET]
        others = self._draws.shuffled([pet for pet in pets if pet != profile.gear.pet])
        self.add(Picture("props/shelf-long", shadow=1))
        self._reach: list[tuple[Character, Point]] = []
        for pet_id, patch in zip(others, _PATCHES, strict=False):
            pet = self.add(Pet(view.motion, pet_id, sum(patch) / 2, 0, 0.78))
            self._reach.append((pet, (90, 190)))
            self._wait_to_stroll(pet, patch)
        self.hero = self.add(Hero(view.motion, profile.gear, -10, -2, 1.3, ("cheer",)))
        self._reach.append((self.hero, (120, 380)))
        if profile.gear.pet in pets:
            pet = self.add(Pet(view.motion, str(profile.gear.pet), 208, 6, 0.92))
            pet.face(-1)
            self._reach.append((pet, (90, 190)))

    def poke(self, x: float, y: float) -> bool:
        for character, (across, up) in reversed(self._reach):
            local_x, local_y = character.pose.local(x, y)
            if abs(local_x) < across and -up < local_y < 0:
                self._jump(character)
                return True
        return False

    def all_jump(self) -> None:
        for number, (character, _) in enumerate(self._reach):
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
