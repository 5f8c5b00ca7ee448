"""Relay's numbers. A change that alters an outcome needs a new `rules.tuning.RULES_VERSION`."""

JOBS_IN_A_RUN = 3
MOST_SLOTS = 11

# In real time, whatever the pace
COUNTDOWN_BEATS = 3
BEAT_MS = 700
CELEBRATION_MS = 1800

PENALTY_MS = 8000

# Score
TIME_POINTS = 10_000
POINTS_PER_SECOND = 10
PENALTY_POINTS = 350
PERFECT_POINTS = 500
CHAIN_PERCENTS = (100, 100, 125, 150)  # by the number of penalty-free jobs running

# The result
ACCURACY_PER_PENALTY = 20
TWO_STAR_PAR_PERCENT = 150
GRADE_BARS = (  # score, accuracy %
    ("S+", 8500, 100),
    ("S", 6500, 100),
    ("A", 4500, 70),
    ("B", 2500, 40),
    ("C", 1000, 0),
    ("D", 0, 0),
)
POINTS_PER_COIN = 200
