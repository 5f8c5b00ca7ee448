"""A fight with a boss."""

from dataclasses import replace

from tasksorter.rules.arithmetic import half_up, percent_of
from tasksorter.rules.bosses import (
    Boss,
    BossFumbled,
    BossHit,
    FloodEbbed,
    PlayerHurt,
    Trick,
    TrickPlayed,
)
from tasksorter.rules.cards import Move, Special
from tasksorter.rules.draws import Stream
from tasksorter.rules.events import Dealt, Event, Judged, Verdict
from tasksorter.rules.gear import Perks
from tasksorter.rules.outcome import Counts, Outcome, earns
from tasksorter.rules.round import Round
from tasksorter.rules.spec import RoundSpec, swap_times
from tasksorter.rules.tuning import VERSION_1, Tuning


def boss_coins(number: int, perks: Perks, tuning: Tuning = VERSION_1) -> int:
    base = tuning.first_boss_coins + tuning.coins_per_later_boss * (number - 1)
    return perks.with_coin_bonus(base)


def capped_coins(coins: int, counts: Counts, perks: Perks) -> int:
    """What is left of a fight's coins when it pays by the card, as a loss or a rematch does."""
    tuning = counts.tuning
    if tuning.rematch_coins_per_right_card is None:
        return coins
    for_cards = perks.with_coin_bonus(counts.right * tuning.rematch_coins_per_right_card)
    return min(coins, for_cards + tuning.golden_coins * counts.golden)


def hit_damage(judged: Judged, perks: Perks, tuning: Tuning = VERSION_1) -> int:
    base = tuning.perfect_hit_damage if judged.perfect else tuning.hit_damage
    gold = tuning.golden_hit_percent if judged.hand.special is Special.GOLDEN else 100
    return half_up(base * perks.points_percent * gold, 100 * 100)


def is_big_hit(judged: Judged) -> bool:
    return judged.perfect or judged.hand.special is Special.GOLDEN


class BossFight:
    """Wraps a round, turns its sorts into blows and plays the boss's tricks on it.

    Within one millisecond the round's deadlines come first, then the boss, then the player.
    """

    def __init__(self, spec: RoundSpec, boss: Boss, number: int) -> None:
        self.tuning = spec.tuning
        self._trick_ms = spec.tuning.first_trick_ms
        # The round makes swaps itself, so that the trays rattle for their full second first.
        swaps: tuple[int, ...] = ()
        if boss.trick is Trick.SWAP and spec.clock_ms:
            swaps = swap_times(self._trick_ms, boss.trick_every_ms, spec.clock_ms, spec.tuning)
        self.round = Round(replace(spec, rush_from_ms=None, quota=0, swaps_ms=swaps))
        self.boss = boss
        self.number = number
        self.health = self.full_health = self.tuning.player_health
        self.boss_health = boss.health
        self._luck = Stream(spec.seed, "boss")
        self._boss_sorts = 0
        self._strike_ms = boss.sorts_every_ms
        self._staggered_until_ms = 0
        self._flood_ends_ms: int | None = None

    def advance(self, to_ms: int) -> list[Event]:
        events: list[Event] = []
        while not self.round.finished and (due_ms := self._next_deadline_ms()) <= to_ms:
            events += self._trade_blows(self.round.advance(due_ms))
            if not self.round.finished:
                events += self._boss_acts(due_ms)
        return events + self.round.advance(to_ms)

    def apply(self, at_ms: int, move: Move) -> list[Event]:
        events = self.advance(at_ms)
        return events + self._trade_blows(self.round.apply(at_ms, move))

    @property
    def flooded(self) -> bool:
        return self._flood_ends_ms is not None

    @property
    def staggered(self) -> bool:
        return self.round.now_ms < self._staggered_until_ms

    @property
    def wind_up(self) -> float:
        """How far the boss is towards its next sort, from 0 to 1."""
        left_ms = self._strike_ms - max(self.round.now_ms, self._staggered_until_ms)
        return 1 - left_ms / self.boss.sorts_every_ms

    @property
    def ahead(self) -> bool:
        """Whether the player's bar is at least as full as the boss's."""
        return self.health * self.boss.health >= self.boss_health * self.full_health

    @property
    def may_win(self) -> bool:
        """Whether the sorting so far is better than luck. Until it is, the boss cannot fall."""
        lead = sum(1 if record.right else -1 for record in self.round.judged)
        needed = self.tuning.winning_lead
        return self._sorting_fairly() and (not needed or lead >= needed)

    def outcome(self) -> Outcome:
        counts = Counts.of(self.round.judged, self.tuning)
        fair = self.round.finished and self._sorting_fairly()
        won = self.round.finished and self.may_win and self.ahead
        perks = self.round.spec.perks
        prize = boss_coins(self.number, perks, self.tuning)
        if not won:
            prize = percent_of(prize, self.tuning.loser_coins_percent)
        coins = prize + self.tuning.golden_coins * counts.golden if fair else 0
        return Outcome(
            finished=self.round.finished,
            counts=counts,
            credited=counts.right,
            out_of=counts.cards,
            passed=won,
            coins=coins if won else capped_coins(coins, counts, perks),
            health=self.health,
        )

    def _sorting_fairly(self) -> bool:
        judged = self.round.judged
        return earns(sum(record.right for record in judged), len(judged), self.tuning)

    def _next_deadline_ms(self) -> int:
        # A trick that falls due between two cards waits for the deal, which is a deadline too.
        trick_ms = self._trick_ms if self.round.hand else None
        times = (self._strike_ms, trick_ms, self._flood_ends_ms, self.round.next_deadline_ms)
        return min(time for time in times if time is not None)

    def _trade_blows(self, events: list[Event]) -> list[Event]:
        result: list[Event] = []
        for event in events:
            result.append(event)
            if isinstance(event, Judged):
                result += self._blow_for(event)
            elif isinstance(event, Dealt):
                self._hold_boss(event.at_ms, self.tuning.reading_ms)
        return result + self._knockout()

    def _blow_for(self, judged: Judged) -> list[Event]:
        if judged.verdict is Verdict.COVERED:
            return []
        if not judged.right:
            return [self._hurt(judged.at_ms, self.tuning.miss_damage, by_boss=False)]
        damage = hit_damage(judged, self.round.spec.perks, self.tuning)
        self.boss_health = max(0 if self.may_win else 1, self.boss_health - damage)
        self._hold_boss(judged.at_ms, self.tuning.stagger_ms + self.tuning.reading_ms)
        return [BossHit(judged.at_ms, damage, big=is_big_hit(judged))]

    def _hold_boss(self, from_ms: int, for_ms: int) -> None:
        """Stops the wind-up. Holds that overlap do not add up."""
        held_ms = max(from_ms, self._staggered_until_ms)
        self._staggered_until_ms = max(held_ms, from_ms + for_ms)
        self._strike_ms += self._staggered_until_ms - held_ms

    def _hurt(self, at_ms: int, damage: int, *, by_boss: bool) -> Event:
        self.health = max(0, self.health - damage)
        return PlayerHurt(at_ms, damage, by_boss)

    def _knockout(self) -> list[Event]:
        if self.round.finished or (self.health and self.boss_health):
            return []
        return self.round.end()

    def _boss_acts(self, now_ms: int) -> list[Event]:
        events: list[Event] = []
        if self._flood_ends_ms == now_ms:
            self._flood_ends_ms = None
            events.append(FloodEbbed(now_ms))
        if self._strike_ms == now_ms:
            events += [self._strike(now_ms), *self._knockout()]
        if self._trick_ms <= now_ms and self.round.hand and not self.round.finished:
            events += self._play_trick(now_ms)
        return events

    def _strike(self, now_ms: int) -> Event:
        right = self._luck.below(100, self._boss_sorts) < self.boss.right_percent
        self._boss_sorts += 1
        self._strike_ms += self.boss.sorts_every_ms
        return self._hurt(now_ms, self.boss.damage, by_boss=True) if right else BossFumbled(now_ms)

    def _play_trick(self, now_ms: int) -> list[Event]:
        self._trick_ms += self.boss.trick_every_ms
        events: list[Event] = [TrickPlayed(now_ms, self.boss.trick)]
        if self.boss.trick is Trick.GLUE:
            events += self.round.glue(self.round.spec.perks.cracks + self.tuning.extra_glue_taps)
        elif self.boss.trick is Trick.FUSE:
            events += self.round.ignite(self.tuning.deadline_followers)
        elif self.boss.trick is Trick.FLOOD:
            self._flood_ends_ms = now_ms + self.tuning.flood_ms
        return events
