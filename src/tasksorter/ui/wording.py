"""Figures as the screens write them."""


def clock_text(seconds: int) -> str:
    """Always minutes and seconds, since the heading font's S can be taken for a 5."""
    return f"{seconds // 60}:{seconds % 60:02}"
