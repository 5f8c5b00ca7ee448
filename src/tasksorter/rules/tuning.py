"""Every number in the rules that is not content."""

from dataclasses import dataclass, field

# The same in every version
CHANCE_SCALE = 10_000
LONGEST_TRAY_RUN = 3
GRADE_STARS = {"S": 3, "A": 2, "B": 1, "C": 1}
FULL_PACE = 100
PACES = (FULL_PACE, 75, 50)
# What a score is marked with if its clock ran at full pace, but waited for cards to be read aloud.
SPOKEN_PACE = 99
LOSSES_BEFORE_SLOWER_PACE = 2
HERO_NAME_LENGTH = 14
MOST_SLOTS = 11  # the size of Relay's board

GradeBars = tuple[tuple[str, int, int], ...]  # each grade, and the two figures that it needs


@dataclass(frozen=True)
class RelayTuning:
    """Relay's part of a `Tuning`. The defaults are version 1's, and never change."""

    jobs_in_a_run: int = 3

    # In real time, whatever the pace
    countdown_beats: int = 3
    beat_ms: int = 700
    celebration_ms: int = 1800

    penalty_ms: int = 8000

    # Score
    time_points: int = 10_000
    points_per_second: int = 10
    penalty_points: int = 350
    perfect_points: int = 500
    chain_percents: tuple[int, ...] = (100, 100, 125, 150)  # by penalty-free jobs in a row

    # The result
    accuracy_per_penalty: int = 20
    two_star_par_percent: int = 150
    grade_bars: GradeBars = (  # score, accuracy %
        ("S+", 8500, 100),
        ("S", 6500, 100),
        ("A", 4500, 70),
        ("B", 2500, 40),
        ("C", 1000, 0),
        ("D", 0, 0),
    )
    points_per_coin: int = 200
    level_coin_percents: tuple[int, ...] = (100,)  # by level; the last serves the rest


RELAY_1 = RelayTuning()


@dataclass(frozen=True)
class Tuning:
    """One version's numbers, carried by its catalogue and by every spec. Times are round time.

    The defaults are version 1's and never change, so a new field's default must play as version 1
    did. The current version's differences go under `[tuning]` in `progress/modes.toml`.
    """

    rules_version: int = 1
    relay: RelayTuning = RELAY_1

    # Dealing
    flip_ms: int = 250
    miss_wait_ms: int = 350
    idle_ms: int | None = None  # against a clock, a card untouched for this long blows away
    flutter_ms: int = 3000  # the warning before that

    # Points
    base_points: int = 100
    speed_window_ms: int = 3000
    ms_per_speed_point: int = 30
    perfect_ms: int = 1200
    perfect_points: int = 150
    top_multiplier: int = 8
    golden_factor: int = 3

    # The final rush
    rush_factor: int = 2
    longest_rush_ms: int = 20_000
    rush_share_of_clock: int = 4

    # Rush mode
    rush_mode_factor: int = 3
    rush_mode_coin_divisor: int = 3

    # Teammates
    letter_ms: int = 1500
    hand_over_points: int = 50

    # Twists
    plain_opening_cards: int = 2
    golden_chance_per_pet_percent: int = 15
    ice_cracks: int = 2
    fuse_ms: int = 3400
    swap_warning_ms: int = 1000
    swap_free_ending_ms: int = 5000

    # The result
    seconds_per_quota_card: int = 6
    covers_fill_quota: bool = True
    gear_shrinks_quota: bool = True
    truly_right_percent: int = 0  # needed to pass or earn, with covered misses counted as misses
    flawless_cards: int = 10
    grade_bars: GradeBars = (("S", 95, 12), ("A", 85, 0), ("B", 70, 0), ("C", 0, 0))  # %, streak

    # Coins
    earning_accuracy_percent: int = 50
    coins_per_right_card: int = 0
    points_per_coin: int = 500
    grade_coins: dict[str, int] = field(
        default_factory={"S": 50, "A": 35, "B": 20, "C": 8}.copy, hash=False
    )
    golden_coins: int = 5
    full_set_percent: int = 25
    bonus_without_gear: bool = False  # the coin bonus also raises modes in which no gear is worn

    # Boss fights
    player_health: int = 100
    hit_damage: int = 12
    perfect_hit_damage: int = 18
    golden_hit_percent: int = 160
    miss_damage: int = 10
    stagger_ms: int = 1200
    reading_ms: int = 0  # the boss waits this long at each card, after any stagger
    winning_lead: int = 0  # how many more right sorts than misses a win needs
    first_trick_ms: int = 4500
    extra_glue_taps: int = 1
    flood_ms: int = 6000
    deadline_followers: int = 2
    first_boss_coins: int = 120
    coins_per_later_boss: int = 60
    loser_coins_percent: int = 20
    # With this, a boss's prize is paid once a day, and other fights pay by the card.
    rematch_coins_per_right_card: int | None = None

    # Site Manager
    site_coins_per_move: int = 0  # for each star of each site, paid once

    # The daily
    daily_coins: int = 40
    daily_coins_per_streak_day: int = 15
    daily_top_streak: int = 7

    # Missions
    active_missions: int = 3
    missions_per_step: int = 4
    mission_growth_percent: int = 0  # of the last listed target, at each step beyond it


VERSION_1 = Tuning()

# Released aliases: version 1's numbers in capitals, such as `FLIP_MS`.
globals().update({name.upper(): value for name, value in vars(VERSION_1).items()})
