"""Durations, springs and shakes. None of them can change a score."""

from tasksorter.engine.input.gestures import ThrowFeel
from tasksorter.engine.springs import SpringFeel

# Moving between screens, in seconds
WIPE_IN = 0.2
WIPE_OUT = 0.32
SHEET_SLIDE = 0.3
SHEET_AWAY = 0.18
TOAST = 2.0  # and a little longer for each letter
RESIZE_SETTLES = 0.15
DOOR_ARRIVES = 0.45

# Widgets
FOCUS_SCALE = 1.05
PRESS_SCALE = 0.93
DOUBLE_PRESS = 0.5  # a second press within this many seconds is ignored

# The card
LEAD_IN_MS = 1400
FLIP = 0.25
FASTEST_FLIGHT = 0.15
SLOWEST_FLIGHT = 0.24
BOUNCE = 0.55
REACTION = 0.9
BIN_HOP = 0.3
THROWN_BEND = 1.0  # of the tightest curve
HELD_BEND = 0.45
CRACK = 0.2
THAW = 0.5
BURN_UP = 0.5
GLEAM = 3.6  # for foil's reflection to cross it and come back
BLOW_AWAY = 0.6
FLUTTER_DEGREES = 5
FLUTTER_HZ = 4.5
CALM_FLUTTER = 0.3  # the share of that angle and speed on a calm screen
STICK_LEAN = 150
CARD_SPRING = SpringFeel(
    frequency=34, damping_ratio=0.8, lean_frequency=38, lean_degrees=14, lean_speed=1200
)
THROW = ThrowFeel(
    drag_distance=0.08,
    flick_seconds=0.09,
    flick_speed=0.45,
    flick_distance=0.018,
    stick_reach=0.5,
    stick_wedge_degrees=12,
)

# The trays
AIMED_SCALE = 1.08
RECEDED_SCALE = 0.95
RECEDED_LIGHT = 0.95
MISS_OUTLINE = 0.7  # from the next deal, or it would read as a hint for that card
MISS_DASHES = 2.6  # how long they move, where no card follows at once
SWAP = 0.24
SWAP_SIGNS = 1.8

# Jolts
FREEZE = 0.055
PUNCH_ZOOM = 0.035
PUNCH = 0.2
SHAKE = 0.32
SHAKE_UNITS = 14
FLASH = 0.4
SHORTEST_FLASH_GAP = 1.0
CALM_RED = 0.4
SLOW_MOTION_RATE = 0.3
ENDING = 1.5
KNOCKOUT_ENDING = 3.0

# The round
BIG_SCORE_PERCENT = 20  # of the day's target, in one score
TOOL_STEP = 0.2  # from one desk tool's firing to the next
TALLY_STAYS = 0.9
BOSS_ATTACK = 1.6
TICKING_SECONDS = 10
STALL = 0.9  # before ice, glue or gold that is new to the player shows its cue
LESSON_HOLD_AFTER = 0.35
LESSON_HOLD = 4.0
BOSS_RETORT_CHANCE = 0.4
BUBBLE = 2.6

# A boss
BOSS_ENTRANCE = 0.8
BOSS_LUNGE = 0.6
BOSS_THROW = 0.5
BOSS_TRICK_THROW = 0.22
BOSS_REEL = 0.65
BOSS_TOPPLE = 0.7
CALM_BOSS = 0.3  # the share of its movement on a calm screen

# Streaks
STREAK_STAGES = (5, 10, 15, 20, 25)
STREAK_RISE = 0.5
STREAK_FALL = 0.8

# Rumble: strength, seconds
RUMBLE = (0.55, 0.07)
RUMBLE_GAP = 0.15

# A building, in seconds
LAYER_RISES = 0.26
MISHAP = 0.6

# The class's cards flying to their piles, in a live round.
PILE_FLIGHT = 0.3
PILE_EVERY = 0.11

DRAG_STARTS = 14  # units from the press, in Relay and Site Manager; any less is a click
