"""A tree of nodes, kept in step with one Arcade sprite list."""

import arcade
from arcade.gl import Program

from tasksorter.engine.atlas import Atlas
from tasksorter.engine.nodes import Node, Pose

_CAPACITY = 1024


class _Sprites(arcade.SpriteList[arcade.Sprite]):
    def draw_with(self, program: Program, atlas: Atlas) -> None:
        """`draw`, less its setting of filters, blending and uniforms that never change here."""
        self.write_sprite_buffers_to_gpu()
        atlas.gpu.texture.use(0)
        atlas.gpu.use_uv_texture(1)
        points = self.data.geometry
        points.render(program, mode=program.ctx.POINTS, vertices=len(self))


class Layer:
    def __init__(self, atlas: Atlas, program: Program) -> None:
        self.atlas = atlas
        self.changed: dict[Node, None] = {}
        self.root = Node()
        self.root.layer = self
        self.root.placed = Pose()
        self._sprites = _Sprites(atlas=atlas.gpu, capacity=_CAPACITY)
        self._program = program
        self._order: dict[arcade.Sprite, int] = {}
        self._restack = False

    def adopt(self, branch: Node) -> None:
        self.atlas.fetch(order for node in branch.walk() for order in node.orders(self.atlas))
        for node in branch.walk():
            node.layer, node.placed = self, None
            node.load(self.atlas)
        branch.touch()
        self.restack()

    def disown(self, branch: Node) -> None:
        for node in branch.walk():
            node.layer = None
            self.changed.pop(node, None)
        self.restack()

    def restack(self) -> None:
        self._restack = True

    def reorder(self, branch: Node) -> None:
        """A branch's children have changed places, which leaves the rest of the list alone."""
        if not self._restack:
            sprites = [sprite for node in branch.walk() for sprite in node.sprites()]
            if all(sprite in self._order for sprite in sprites):
                places = sorted(self._order[sprite] for sprite in sprites)
                self._order.update(zip(sprites, places, strict=True))
                self._sprites.sort(key=self._order.__getitem__)
            else:
                self.restack()

    def settle(self) -> None:
        """Apply every change since the last frame to the sprites."""
        if not (self.changed or self._restack):
            return
        changed, self.changed = self.changed, {}
        for node in changed:
            ancestor = node.parent
            while ancestor and ancestor not in changed:
                ancestor = ancestor.parent
            if ancestor is None:
                _place(node, (node.parent and node.parent.placed) or Pose())
        if self._restack:
            self._restack = False
            self._match_order()

    def draw(self) -> int:
        """Returns the number of draw calls made."""
        if not any(sprite.alpha for sprite in self._sprites):
            return 0
        self._sprites.draw_with(self._program, self.atlas)
        return 1

    def _match_order(self) -> None:
        self.atlas.upload()
        sprites = (sprite for node in self.root.walk() for sprite in node.sprites())
        order = self._order = {sprite: index for index, sprite in enumerate(sprites)}
        for sprite in [sprite for sprite in self._sprites if sprite not in order]:
            self._sprites.remove(sprite)
        self._sprites.extend([sprite for sprite in order if not sprite.sprite_lists])
        self._sprites.sort(key=order.__getitem__)


def _place(node: Node, parent: Pose) -> None:
    before, pose = node.placed, node.pose_under(parent)
    node.placed = pose
    if before and before.alpha <= 0 and pose.alpha <= 0:
        return  # hidden then and hidden now, and so is everything under it
    node.place(pose)
    for child in node.children:
        if child.visible or not child.placed or child.placed.alpha > 0:
            _place(child, pose)
