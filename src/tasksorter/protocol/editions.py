"""An edition names a rules version and its content. Only runs of one edition are compared."""

import json
from dataclasses import MISSING, fields
from hashlib import sha256
from typing import Any

from tasksorter.rules.catalogue import Catalogue
from tasksorter.rules.modes import BossMode, Mode
from tasksorter.rules.packs import pool_hash
from tasksorter.rules.relay.spec import RelaySpec

_SCORING_PERKS = ("clock_percent", "coin_percent", "covers", "points_percent", "cracks")


def sorting_edition(mode: Mode, catalogue: Catalogue) -> str:
    """Rewording a card, or changing a price, leaves it as it was."""
    material = mode.material(catalogue)
    items = catalogue.items.values() if mode.takes_gear and mode.is_ranked(catalogue) else ()
    gear = {item.id: [getattr(item, perk) for perk in _SCORING_PERKS] for item in items}
    skills = {card.id: card.skill for card in material.pool} if material.skills else {}
    parts = (pool_hash(material.pool), _chosen(material.terms), gear, material.skills, skills)
    return _edition(catalogue.version, *parts)


def relay_edition(spec: RelaySpec) -> str:
    return _edition(spec.tuning.rules_version, spec.pool_hash)


def versus_edition(catalogue: Catalogue) -> str:
    return sorting_edition(BossMode(1, seed=0), catalogue)


def _chosen(terms: Any) -> dict[str, object]:
    """Defaults are left out, so that a release which adds a term does not empty every board."""
    values = ((field, getattr(terms, field.name)) for field in fields(terms))
    return {f.name: value for f, value in values if f.default is MISSING or value != f.default}


def _edition(version: int, *parts: object) -> str:
    digest = sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()
    return f"{version}-{digest[:16]}"
