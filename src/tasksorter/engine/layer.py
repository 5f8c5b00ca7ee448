"""A tree of nodes, kept in step with one buffer of quads."""

from arcade.gl import BufferDescription, Program

from tasksorter.engine.atlas import Atlas
from tasksorter.engine.nodes import Node, Pose
from tasksorter.engine.paper import Paper, Press
from tasksorter.engine.pictures import QUAD, Drawn

_CAPACITY = 1024


class Layer:
    """Draws the tree under `root` in one draw call. The `Canvas` owns it.

    A node that changes adds itself to `changed`. Once a frame, `settle` has those nodes pack their
    quads again. Quads are drawn in the tree's order, so a `Paper` that is not plain splits the
    call in two, and is drawn between the halves.
    """

    def __init__(self, atlas: Atlas, program: Program, press: Press) -> None:
        self._program, self._press = program, press
        ctx = program.ctx
        self._buffer = ctx.buffer(reserve=_CAPACITY * QUAD.size, usage="stream")
        names = ["in_pos", "in_size", "in_uv", "in_color"]
        layout = BufferDescription(self._buffer, "4f 2f 4f 4f", names)
        self._geometry = ctx.geometry([layout], mode=ctx.POINTS)
        self.atlas = atlas
        self.changed: dict[Node, None] = {}
        self.root = Node()
        self.root.layer = self
        self.root.last_pose = Pose()
        self._drawn: list[Drawn] = []
        self._restack = self._stale = True
        self._repacks = atlas.repacks
        self._papers: dict[Paper, slice] = {}  # where each one's nodes are in `_drawn`
        self._pressed: list[Paper] = []
        self._ends: list[int] = []  # how many quads come before each of those, and then in all

    def adopt(self, branch: Node) -> None:
        for node in branch.walk():
            node.layer, node.last_pose = self, None
            node.load(self.atlas)
        branch.touch()
        self._restack = True

    def disown(self, branch: Node) -> None:
        for node in branch.walk():
            node.layer = None
            self.changed.pop(node, None)
        self._restack = True

    def reorder(self) -> None:
        self._restack = True

    def settle(self) -> None:
        """Apply every change since the last frame. The atlas must have been uploaded."""
        if self._repacks != self.atlas.repacks:
            self._repacks = self.atlas.repacks
            self.root.touch()
        if not (self.changed or self._restack):
            return
        changed, self.changed = self.changed, {}
        for node in changed:
            ancestor = node.parent
            while ancestor and ancestor not in changed:
                ancestor = ancestor.parent
            if ancestor is None:
                _update_poses(node, (node.parent and node.parent.last_pose) or Pose())
        if self._restack:
            self._stack()
        self._restack, self._stale = False, True

    def draw(self) -> None:
        pressed = [paper for paper in self._papers if paper.sheet.quads and not paper.is_plain]
        if self._stale or pressed != self._pressed:
            self._pressed, self._stale = pressed, False
            self._write()
        if self._ends[-1] or pressed:
            self.atlas.texture.use(0)
        first = 0
        for plate, end in enumerate(self._ends):
            if end > first:
                self._geometry.render(self._program, first=first, vertices=end - first)
            if plate < len(pressed):
                self._press.draw(plate, pressed[plate])
            first = end

    def _stack(self) -> None:
        self._drawn, self._papers = [], {}
        for node in self.root.walk():
            if isinstance(node, Drawn):
                self._drawn.append(node)
            elif isinstance(node, Paper):
                first, count = len(self._drawn), sum(isinstance(n, Drawn) for n in node.walk())
                self._papers[node] = slice(first, first + count)

    def _write(self) -> None:
        each = [node.quads for node in self._drawn]
        quads, first, self._ends = b"", 0, []
        for plate, paper in enumerate(self._pressed):
            own = self._papers[paper]
            self._press.load(plate, b"".join(each[own]))
            quads, first = quads + b"".join(each[first : own.start]), own.stop
            self._ends.append(len(quads) // QUAD.size)
        quads += b"".join(each[first:])
        self._ends.append(len(quads) // QUAD.size)
        if len(quads) > self._buffer.size:
            self._buffer.orphan(size=2 * len(quads))
        if quads:
            self._buffer.write(quads)


def _update_poses(node: Node, parent: Pose) -> None:
    before, pose = node.last_pose, node.pose_under(parent)
    node.last_pose = pose
    if before and before.alpha <= 0 and pose.alpha <= 0:
        return  # hidden then and hidden now, and so is everything under it
    node.apply_pose(pose)
    for child in node.children:
        if child.visible or not child.last_pose or child.last_pose.alpha > 0:
            _update_poses(child, pose)
