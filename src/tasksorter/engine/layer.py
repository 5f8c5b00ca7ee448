"""A tree of nodes, kept in step with one buffer of quads."""

from arcade.gl import BufferDescription, Program

from tasksorter.engine.atlas import Atlas
from tasksorter.engine.nodes import Node, Pose
from tasksorter.engine.paper import Paper, PaperRenderer
from tasksorter.engine.pictures import QUAD, QUAD_LAYOUT, Drawn

_CAPACITY = 1024


class Layer:
    """Draws the tree under `root` in one draw call. The `Canvas` owns it.

    A node that changes adds itself to `changed`. Once a frame, `settle` has those nodes pack their
    quads again. Quads are drawn in the tree's order, so a `Paper` that is not plain splits the
    call in two, and is drawn between the halves.
    """

    def __init__(self, atlas: Atlas, program: Program, renderer: PaperRenderer) -> None:
        self._program, self._paper_renderer = program, renderer
        ctx = program.ctx
        self._buffer = ctx.buffer(reserve=_CAPACITY * QUAD.size, usage="stream")
        layout = BufferDescription(self._buffer, *QUAD_LAYOUT)
        self._geometry = ctx.geometry([layout], mode=ctx.POINTS)
        self.atlas = atlas
        self.changed: dict[Node, None] = {}
        self.root = Node()
        self.root.layer = self
        self.root.last_pose = Pose()
        self._order: dict[Node, int] = {}  # of the nodes that draw
        self._quads: list[bytes] = []  # theirs, in that order
        self._restack = True  # nodes have come or gone, so the order must be worked out again
        self._stale = True  # the buffer must be written again
        self._repacks = atlas.repacks
        self._papers: dict[Paper, slice] = {}  # where each one's nodes are in that order
        self._distorted: list[Paper] = []  # the papers that are not plain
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

    def reorder(self, branch: Node) -> None:
        """Its children have changed order. The rest of the tree keeps its places."""
        places = [self._order[node] for node in branch.walk() if node in self._order]
        if places and not self._restack:
            self._stack(branch, min(places))

    def settle(self) -> None:
        """Apply every change since the last frame. The atlas must have been uploaded."""
        if self._repacks != self.atlas.repacks:
            self._repacks = self.atlas.repacks
            self.root.touch()
        if not (self.changed or self._restack):
            return
        if self._restack:
            self._order, self._quads, self._papers, self._restack = {}, [], {}, False
            self._stack(self.root, 0)
        changed, self.changed, self._stale = self.changed, {}, True
        for node in changed:
            ancestor = node.parent
            while ancestor and ancestor not in changed:
                ancestor = ancestor.parent
            if ancestor is None:
                self._update_poses(node, (node.parent and node.parent.last_pose) or Pose())

    def draw(self) -> None:
        distorted = [paper for paper in self._papers if paper.sheet.quads and not paper.is_plain]
        if self._stale or distorted != self._distorted:
            self._distorted, self._stale = distorted, False
            self._write()
        if self._ends[-1] or distorted:
            self.atlas.texture.use(0)
        first = 0
        for slot, end in enumerate(self._ends):
            if end > first:
                self._geometry.render(self._program, first=first, vertices=end - first)
            if slot < len(distorted):
                self._paper_renderer.draw(slot, distorted[slot])
            first = end

    def _update_poses(self, node: Node, parent: Pose) -> None:
        before = node.last_pose
        pose = node.last_pose = node.pose_under(parent)
        if pose.alpha <= 0 and before and before.alpha <= 0:
            return  # hidden then and hidden now, and so is everything under it
        if isinstance(node, Drawn):
            self._quads[self._order[node]] = node.pack(pose)
        for child in node.children:
            if child.visible or not child.last_pose or child.last_pose.alpha > 0:
                self._update_poses(child, pose)

    def _stack(self, branch: Node, place: int) -> None:
        for node in branch.walk():
            if isinstance(node, Drawn):
                self._order[node], self._quads[place : place + 1] = place, [node.quads]
                place += 1
            elif isinstance(node, Paper):
                count = sum(isinstance(part, Drawn) for part in node.walk())
                self._papers[node] = slice(place, place + count)
        self._papers = dict(sorted(self._papers.items(), key=lambda paper: paper[1].start))
        self._stale = True

    def _write(self) -> None:
        each = self._quads
        quads, first, self._ends = b"", 0, []
        for slot, paper in enumerate(self._distorted):
            own = self._papers[paper]
            self._paper_renderer.load(slot, b"".join(each[own]))
            quads, first = quads + b"".join(each[first : own.start]), own.stop
            self._ends.append(len(quads) // QUAD.size)
        quads += b"".join(each[first:])
        self._ends.append(len(quads) // QUAD.size)
        if len(quads) > self._buffer.size:
            self._buffer.orphan(size=2 * len(quads))
        if quads:
            self._buffer.write(quads)
