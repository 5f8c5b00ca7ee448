"""Released aliases of `boss_fight`."""

from tasksorter.rules.boss_fight import BossFight, boss_coins, hit_damage

__all__ = ["Duel", "boss_coins", "hit_damage"]

Duel = BossFight
