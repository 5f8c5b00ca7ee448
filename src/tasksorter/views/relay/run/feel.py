"""The board's springs, distances and durations. None of them can change a score."""

from tasksorter.engine.springs import SpringFeel

TILE_SPRING = SpringFeel(
    frequency=30, damping_ratio=0.72, lean_frequency=34, lean_degrees=13, lean_speed=1400
)
RESTING_SHADOW = 0.6
LIFTED_SHADOW = 2.4
HOVER_SCALE = 1.04
LIFTED_SCALE = 1.1
PICKED_RISE = 20
SNAP_MARGIN = 40  # how far outside a slot a tile may be dropped
GAP_REACH = 0.2  # the share of a tile's width, at each side, where a drop goes beside it
GAP_CLICK = 20  # the same for a click, in units
PARTING = 24  # how far two tiles lean apart to let one in

# In seconds
DOUBLE_CLICK = 0.4
SHAKE = 0.6
WRITING = 0.025  # between the lines of a reason, so that each is drawn in its own frame
TARP = 0.2
VICTORY_WAVE = 0.35
STEP_RUNS = 0.3  # from one layer of the building to the next
STEP_HURRIES = 0.1  # the same in a wrong order, when the stopwatch is running
