"""The particle effects."""

from tasksorter.engine.particles import Burst
from tasksorter.ui import palette

_PARTY = (palette.RED, palette.BLUE, palette.YELLOW, palette.TEAL, palette.PINK)
_GOLD = (palette.YELLOW, palette.PAPER)

DUST = Burst(
    "particles/dust",
    count=30,
    size=26,
    life=11,
    speed=16,
    gravity=0.6,
    spread=(900, 800),
    colours=(palette.PAPER,),
    alpha=0.4,
    loops=True,
)
SCRAPS = Burst("particles/confetti", 12, size=30, life=0.6, speed=760, gravity=1100)
SPARKS = Burst(
    "particles/spark", 14, size=50, life=0.55, speed=900, gravity=200, spin=4, colours=_GOLD
)
STARS = Burst("particles/star", 12, size=46, life=0.7, speed=800, gravity=500, colours=_GOLD)
COINS = Burst("particles/coin", 10, size=52, life=0.9, speed=1000, arc=150, gravity=1300)
SHARDS = Burst("particles/shard", 12, size=54, speed=700, gravity=1900)
GLUE = Burst("particles/drop", 12, size=48, speed=560, gravity=2200, spin=3)
EMBERS = Burst("particles/ember", 2, size=30, life=0.4, speed=380, arc=130, gravity=-150, spin=2)
SMOKE = Burst(
    "particles/puff", 14, size=130, life=0.6, speed=330, gravity=-240, spin=2, spread=(50, 70)
)
SOOT = Burst(
    "particles/puff",
    12,
    size=100,
    speed=240,
    gravity=-420,
    spin=2,
    spread=(230, 20),
    colours=((110, 100, 104),),
)
CONFETTI = Burst(
    "particles/confetti", 110, size=38, life=2.0, speed=2300, arc=140, gravity=800, colours=_PARTY
)

# A building's: one for a step that is done, and one for each mishap.
ON_SITE = {
    "build": Burst("particles/puff", 6, size=44, life=0.35, speed=330, gravity=-100, spin=2),
    "collapse": Burst("particles/puff", 12, size=80, life=0.6, speed=360, gravity=-100, spin=2),
    "leak": Burst("particles/drop", 20, speed=560, arc=120, gravity=1300, colours=(palette.TEAL,)),
    "sparks": Burst("particles/spark", 16, size=40, life=0.5, speed=560, spin=4, colours=_GOLD),
    "splat": Burst("particles/drop", 16, speed=480, gravity=1200, colours=(palette.PINK,)),
    "stuck": Burst("particles/drop", 12, speed=420, gravity=1200, colours=(palette.STEEL,)),
    "smash": Burst("particles/shard", 14, size=36, speed=500, gravity=1200),
    "gust": Burst("particles/puff", 12, size=50, speed=520, direction=0, arc=50, gravity=0),
    "red-tape": Burst("particles/confetti", 14, size=34, life=0.9, speed=420, gravity=400),
}
