"""The tour's stops in Relay."""

from collections.abc import Iterator

from tasksorter.views.tour.driver import Stop


def stops() -> Iterator[Stop]:
    yield from ()
