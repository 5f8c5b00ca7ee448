"""Finds room for rectangles in a larger one."""

_SMALLEST = 6  # a narrower gap is not worth searching


class Packer:
    """Puts each rectangle in the gap that fits it most closely, and splits what is left in two."""

    def __init__(self, width: int, height: int) -> None:
        self._gaps = [(0, 0, width, height)]

    def place(self, width: int, height: int) -> tuple[int, int] | None:
        """The top left corner, or None if there is no room."""
        roomy = [gap for gap in self._gaps if gap[2] >= width and gap[3] >= height]
        if not roomy:
            return None
        x, y, wide, tall = best = min(roomy, key=lambda gap: min(gap[2] - width, gap[3] - height))
        self._gaps.remove(best)
        beside = x + width, y, wide - width, height if wide < tall else tall
        below = x, y + height, wide if wide < tall else width, tall - height
        self._gaps += [gap for gap in (beside, below) if min(gap[2:]) >= _SMALLEST]
        return x, y
