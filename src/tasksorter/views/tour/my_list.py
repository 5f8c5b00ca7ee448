"""The tour's stops in My List."""

from collections.abc import Iterator

from tasksorter.views.tour.driver import Stop


def stops() -> Iterator[Stop]:
    yield from ()
