"""The scene graph. A node that has not changed costs nothing in a frame."""

from collections.abc import Callable, Iterator
from math import cos, radians, sin
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Protocol, TypeVar

from tasksorter.engine.geometry import Point, Rect

if TYPE_CHECKING:
    from tasksorter.engine.atlas import Atlas

T = TypeVar("T")
N = TypeVar("N", bound="Node")

_RADIAN = radians(1)
_AT_REST = dict.fromkeys(("scale", "stretch_x", "stretch_y", "alpha", "light"), 1.0) | {
    "visible": True
}


class Owner(Protocol):
    """What a node needs of the `Layer` that draws it."""

    changed: dict["Node", None]

    def adopt(self, branch: "Node") -> None: ...
    def disown(self, branch: "Node") -> None: ...
    def reorder(self, branch: "Node") -> None: ...


class Watched(Generic[T]):
    """An attribute that marks its node as changed. With no `__get__`, reading it is free."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __set__(self, node: "Node", value: T) -> None:
        values = node.__dict__
        if values.get(self._name, self) != value:
            values[self._name] = value
            if node.layer:
                node.layer.changed[node] = None

    if TYPE_CHECKING:

        def __get__(self, node: Any, owner: Any = None) -> T: ...


class Pose(NamedTuple):
    """A node's transform on the stage, combined with those of its ancestors."""

    x: float = 0.0
    y: float = 0.0
    angle: float = 0.0
    scale_x: float = 1.0
    scale_y: float = 1.0
    alpha: float = 1.0
    light: float = 1.0

    def point(self, x: float, y: float) -> Point:
        """From the node's units to the stage's. `local` is the reverse."""
        x, y = x * self.scale_x, y * self.scale_y
        if not self.angle:
            return self.x + x, self.y + y
        c, s = cos(self.angle * _RADIAN), sin(self.angle * _RADIAN)
        return self.x + x * c - y * s, self.y + x * s + y * c

    def local(self, x: float, y: float) -> Point:
        c, s = cos(self.angle * _RADIAN), sin(self.angle * _RADIAN)
        x, y = x - self.x, y - self.y
        return (x * c + y * s) / (self.scale_x or 1e-6), (y * c - x * s) / (self.scale_y or 1e-6)

    def bounds(self, box: Rect) -> Rect:
        """A local box on the stage, with its tilt ignored."""
        size = box.width * abs(self.scale_x), box.height * abs(self.scale_y)
        return Rect.around(*self.point(box.x, box.y), *size)


class Node:
    """One item in the scene tree: a transform, and children that are drawn in the order added.

    Position, angle, scale, alpha and light are relative to the parent. A plain node draws nothing.
    Its textures are loaded when it joins a `Layer`, at a resolution that depends on `size`, so
    set `size` before adding it, and animate `scale` or the stretches instead.
    """

    x = Watched[float]()
    y = Watched[float]()
    angle = Watched[float]()
    scale = Watched[float]()
    stretch_x = Watched[float]()
    stretch_y = Watched[float]()
    alpha = Watched[float]()
    light = Watched[float]()
    visible = Watched[bool]()
    # Said in place of the words in this branch. "" says nothing, and a function is asked each time.
    spoken: str | Callable[[], str] | None = None

    def __init__(self, x: float = 0, y: float = 0, *, angle: float = 0, size: float = 1) -> None:
        self.layer: Owner | None = None
        self.parent: Node | None = None
        self.children: list[Node] = []
        self.size = size
        vars(self).update(_AT_REST, x=x, y=y, angle=angle)  # quicker than watching each being set
        self.last_pose: Pose | None = None

    def add(self, child: N) -> N:
        child.parent = self
        self.children.append(child)
        if self.layer:
            self.layer.adopt(child)
        return child

    def remove(self) -> None:
        if self.parent:
            self.parent.children.remove(self)
            self.parent = None
        if self.layer:
            self.layer.disown(self)

    def clear(self) -> None:
        for child in list(self.children):
            child.remove()

    def raise_to_top(self) -> None:
        if self.parent and self.parent.children[-1] is not self:
            self.parent.children.remove(self)
            self.parent.children.append(self)
            if self.layer:
                self.layer.reorder(self.parent)

    def move_to(self, x: float, y: float) -> None:
        self.x, self.y = x, y

    def walk(self, *, visible_only: bool = False) -> Iterator["Node"]:
        waiting = [self]
        while waiting:
            node = waiting.pop()
            if node.visible or not visible_only:
                yield node
                waiting += reversed(node.children)

    @property
    def pose(self) -> Pose:
        return self.pose_under(self.parent.pose if self.parent else Pose())

    def pose_under(self, parent: Pose) -> Pose:
        x, y, angle, scale_x, scale_y, alpha, light = parent
        across, down = self.x * scale_x, self.y * scale_y
        if angle and (across or down):
            c, s = cos(angle * _RADIAN), sin(angle * _RADIAN)
            across, down = across * c - down * s, across * s + down * c
        scale = self.size * self.scale
        parts = (
            x + across,
            y + down,
            angle + (-self.angle if scale_x * scale_y < 0 else self.angle),
            scale_x * scale * self.stretch_x,
            scale_y * scale * self.stretch_y,
            alpha * self.alpha if self.visible else 0.0,
            light * self.light,
        )
        return tuple.__new__(Pose, parts)  # this runs for every moving node, and `Pose()` is slow

    @property
    def total_size(self) -> float:
        return self.size * (self.parent.total_size if self.parent else 1)

    def touch(self) -> None:
        """Marks it as changed."""
        if self.layer:
            self.layer.changed[self] = None

    def load(self, atlas: "Atlas") -> None:
        """Fetch every texture that this node may ever show."""
