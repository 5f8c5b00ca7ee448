"""Integer arithmetic that gives the same answer on every machine."""


def half_up(numerator: int, denominator: int) -> int:
    """Divide and round half up. Python's `round` would round half to even."""
    return (2 * numerator + denominator) // (2 * denominator)


def divide_up(numerator: int, denominator: int) -> int:
    return -(-numerator // denominator)


def percent_of(amount: int, percent: int) -> int:
    return half_up(amount * percent, 100)


def reaches(part: int, whole: int, percent: int) -> bool:
    """Whether part/whole is at least `percent`, unrounded. 0/0 counts as 0."""
    return part * 100 >= percent * whole if whole else percent <= 0
