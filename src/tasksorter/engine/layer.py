"""A tree of nodes, kept in step with one Arcade sprite list."""

import arcade
from arcade.gl import Program

from tasksorter.engine.atlas import Atlas
from tasksorter.engine.nodes import Node, Pose

_CAPACITY = 1024


class Layer:
    """Draws the tree under `root` in one draw call. The `Canvas` owns it.

    A node that changes adds itself to `changed`. Once a frame, `settle` copies those changes to
    the sprites, whose order always follows the tree's.
    """

    def __init__(self, atlas: Atlas, program: Program) -> None:
        self.atlas = atlas
        self.changed: dict[Node, None] = {}
        self.root = Node()
        self.root.layer = self
        self.root.last_pose = Pose()
        self._sprites = arcade.SpriteList[arcade.Sprite](atlas=atlas.gpu, capacity=_CAPACITY)
        self._program = program
        self._order: dict[arcade.Sprite, int] = {}
        self._restack = False

    def adopt(self, branch: Node) -> None:
        self.atlas.fetch(each for node in branch.walk() for each in node.requests(self.atlas))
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
        """Call after a branch's children change order. Other sprites keep their indices."""
        if not self._restack:
            sprites = [sprite for node in branch.walk() for sprite in node.sprites()]
            if all(sprite in self._order for sprite in sprites):
                indices = sorted(self._order[sprite] for sprite in sprites)
                self._order.update(zip(sprites, indices, strict=True))
                self._sprites.sort(key=self._order.__getitem__)
            else:
                self._restack = True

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
                _update_poses(node, (node.parent and node.parent.last_pose) or Pose())
        if self._restack:
            self._restack = False
            self._match_order()

    def draw(self) -> None:
        """Like `SpriteList.draw`, without setting filters, blending and uniforms every time."""
        sprites, program = self._sprites, self._program
        if any(sprite.alpha for sprite in sprites):
            sprites.write_sprite_buffers_to_gpu()
            self.atlas.gpu.texture.use(0)
            self.atlas.gpu.use_uv_texture(1)
            sprites.data.geometry.render(program, mode=program.ctx.POINTS, vertices=len(sprites))

    def _match_order(self) -> None:
        self.atlas.upload()
        sprites = (sprite for node in self.root.walk() for sprite in node.sprites())
        order = self._order = {sprite: index for index, sprite in enumerate(sprites)}
        for sprite in [sprite for sprite in self._sprites if sprite not in order]:
            self._sprites.remove(sprite)
        self._sprites.extend([sprite for sprite in order if not sprite.sprite_lists])
        self._sprites.sort(key=order.__getitem__)


def _update_poses(node: Node, parent: Pose) -> None:
    before, pose = node.last_pose, node.pose_under(parent)
    node.last_pose = pose
    if before and before.alpha <= 0 and pose.alpha <= 0:
        return  # hidden then and hidden now, and so is everything under it
    node.apply_pose(pose)
    for child in node.children:
        if child.visible or not child.last_pose or child.last_pose.alpha > 0:
            _update_poses(child, pose)
