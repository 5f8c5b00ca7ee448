"""A pack: cards, and the levels that are dealt from them."""

from dataclasses import dataclass
from hashlib import sha256

from tasksorter.rules.cards import Box, Card, Tier
from tasksorter.rules.tuning import CHANCE_SCALE

MAIN_PACK = "day-to-day"


@dataclass(frozen=True)
class Terms:
    """How a round ends, what passes it and which twists it has. Chances are per 10,000."""

    seconds: int | None = None
    cards: int | None = None
    pass_percent: int = 0
    golden: int = 0
    frozen: int = 0
    burning: int = 0
    swap_seconds: int | None = None
    trays: tuple[Box, ...] = tuple(Box)

    def __post_init__(self) -> None:
        if (self.seconds is None) == (self.cards is None):
            raise ValueError("give either seconds or cards, to say when the round ends")
        for name, value, lowest, highest in (
            ("seconds", self.seconds, 5, 3600),
            ("cards", self.cards, 1, 5000),
            ("pass_percent", self.pass_percent, 0, 100),
            ("golden", self.golden, 0, CHANCE_SCALE),
            ("frozen", self.frozen, 0, CHANCE_SCALE - self.golden),
            ("burning", self.burning, 0, CHANCE_SCALE - self.golden - self.frozen),
            ("swap_seconds", self.swap_seconds, 2, 3600),
        ):
            if value is not None and not lowest <= value <= highest:
                raise ValueError(f"{name} must be from {lowest} to {highest}, not {value}")
        if self.swap_seconds and self.seconds is None:
            raise ValueError("swap_seconds needs a round with seconds")
        if len(self.trays) < 2 or len(set(self.trays)) < len(self.trays):
            raise ValueError("trays must name at least two trays, each once")


@dataclass(frozen=True)
class Level:
    title: str
    place: str
    terms: Terms
    tiers: tuple[Tier, ...] = tuple(Tier)
    picture: str = "map/disc-house"
    marker: tuple[int, int] = (50, 50)  # on the map: percent along the trail, and across it
    teammates: bool = False


@dataclass(frozen=True)
class Teammate:
    name: str
    skill: str
    picture: str


@dataclass(frozen=True)
class LevelRef:
    pack: str
    level: int


@dataclass(frozen=True)
class Pack:
    id: str
    title: str
    levels: tuple[Level, ...]
    cards: tuple[Card, ...]
    teammates: tuple[Teammate, ...] = ()
    opens_after: LevelRef | None = None

    def team(self, level: Level) -> tuple[Teammate, ...]:
        return self.teammates if level.teammates else ()

    def pool(self, level: Level) -> tuple[Card, ...]:
        return tuple(
            card
            for card in self.cards
            if card.place == level.place
            and card.tier in level.tiers
            and card.box in level.terms.trays
        )


def pool_hash(pool: tuple[Card, ...]) -> str:
    """Equal for two pools exactly when they deal and judge alike."""
    lines = sorted(
        "\t".join(filter(None, (card.id, card.box, card.subject, card.skill))) for card in pool
    )
    return sha256("\n".join(lines).encode(errors="replace")).hexdigest()[:16]
