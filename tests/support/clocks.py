"""Time that moves only when a test says so."""

from datetime import datetime


class FakeTime:
    """A monotonic clock and a wall clock. The wall is set in local time."""

    def __init__(self, local="2027-03-01 12:00"):
        self.monotonic = 100.0
        self.set_wall(local)

    def seconds(self):
        return self.monotonic

    def wall(self):
        return self.stamp

    def set_wall(self, local):
        self.stamp = datetime.fromisoformat(local).timestamp()

    def pass_ms(self, ms):
        self.monotonic += ms / 1000
        self.stamp += ms / 1000
