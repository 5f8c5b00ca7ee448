"""What is drawn over every screen: notices, the focus marker and the frame rate."""

from typing import Protocol

from tasksorter.engine.nodes import Node


class Chrome(Protocol):
    def mount(self, parent: Node) -> None: ...

    def update(self, seconds: float) -> None: ...
