"""What a screen may ask of the navigator."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from typing import Protocol

from tasksorter.engine.nodes import Node
from tasksorter.ui.focus import FocusScope
from tasksorter.ui.routes import Route


class Shown(Protocol):
    """A view or a sheet. `Screen` imports this module, so it cannot be named here."""

    root: Node
    focus: FocusScope
    shows_focus: bool

    def mount(self, parent: Node) -> None: ...


class Navigation(Protocol):
    """`Navigator` implements these. It imports the screens, so they cannot import it."""

    @property
    def top(self) -> Shown: ...
    @property
    def sheets(self) -> Sequence[Shown]: ...
    @property
    def leaving(self) -> bool: ...

    def go(self, route: Route, between: Callable[[], object] | None = None) -> None: ...
    def back(self) -> None: ...
    def open(self, sheet: Shown) -> None: ...
    def close(self, sheet: Shown) -> None: ...
    def refresh(self, screen: Shown) -> None: ...
    def rebuild(self) -> None: ...
    def unasked(self) -> AbstractContextManager[None]: ...
