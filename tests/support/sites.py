"""Small sites, and playing them."""

from random import Random

from tasksorter.rules.sites.game import SiteGame
from tasksorter.rules.sites.moves import Start
from tasksorter.rules.sites.plan import Plan
from tasksorter.rules.sites.recording import moves_for
from tasksorter.rules.sites.site import (
    Crew,
    Kit,
    Mishap,
    MishapKind,
    Shortcut,
    Site,
    SiteLink,
    SiteStep,
)

CREWS = (Crew("One"), Crew("Two"))


def step(name, days, **fields):
    return SiteStep(name, name.upper(), days, **fields)


def link(pair, lag=0):
    return SiteLink(*pair, f"{pair[0]} first", lag)


def site(*steps, links=(), **fields):
    fields = {"crews": CREWS, "best_days": 5, "promised_days": 9, **fields}
    return Site("test", "Test", steps=steps, links=tuple(links), **fields)


def mishap(kind, days, **fields):
    return Mishap(MishapKind(kind), days, "Beware.", "It happened.", **fields)


def plan(*lanes, shortened=""):
    """Steps are single letters: `plan("ab", "c")`."""
    return Plan(tuple(map(tuple, lanes)), frozenset(shortened))


def planned(site, plan):
    game = SiteGame(site)
    for move in moves_for(plan):
        game.apply(move)
    return game


def played(site, plan):
    """Runs it to the end, and leaves the plan as it is after a mishap."""
    game = planned(site, plan)
    game.apply(Start())
    game.apply(Start())
    return game


def random_site(seed, size, crews=2):
    """Each rule is in about half of them."""
    chance, names = Random(seed), "abcdefgh"[:size]
    specialists, kit, shortcuts = (chance.random() < 0.5 for _ in range(3))
    steps = [
        step(
            name,
            days := chance.randint(1, 5),
            trade="electrical",
            specialist=specialists and chance.random() < 0.4,
            uses_kit=kit and chance.random() < 0.6,
            outdoors=chance.random() < 0.6,
            not_before=chance.choice((0, 0, 0, 2, 4)),
            shortcut=Shortcut(1, 1, "Pay.") if shortcuts and days > 3 else None,
        )
        for name in names
    ]
    pairs = [a + b for a in names for b in names if a < b and chance.random() < 0.25]
    chance.shuffle(steps)
    kind = chance.choice((None, None, *MishapKind))
    trouble = {"step": chance.choice(names), "day": chance.randint(0, 5)}
    return site(
        *steps,
        links=[link(pair, chance.choice((0, 0, 1, 3))) for pair in pairs],
        crews=(Crew("Sparks", "electrical" if specialists else ""), *CREWS[: crews - 1]),
        kit=Kit("Crane") if kit else None,
        budget=1,
        mishap=kind and mishap(kind, chance.randint(1, 3), **trouble),
    )
