"""The chart's speeds, distances and durations. None of them can change a result."""

SLIDE = 16  # how quickly a bar closes on its place, as a rate a second
FOLLOW = 40  # the same, while it follows the pointer
DROP_MARGIN = 50  # how far outside the lanes a step may be dropped on them
CARRIED_RISE = 14
HURRY = 4  # how many times faster the days go after each press

# In seconds
RESCALE = 0.3
TWANG = 0.5
SCENE_CHANGE = 0.35
DAY = 0.55
SHORTEST_HEARD_DAY = 0.2
LONGEST_RUN = 9.0  # a long job's days go faster, to fit in this
LAST_LOOK = 1.6  # at the finished building, or at what has gone wrong
REPLAY_MOVE = 0.7
REPLAY_SHEET = 3.5
LESSON_LOOP = 2.2
