"""The tarp that hides the board while the stopwatch is stopped, and what is shown on it."""

from functools import partial

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.motion import ease_in
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.language import tr
from tasksorter.rules.events import Event
from tasksorter.rules.relay.events import Activated, Counted
from tasksorter.rules.relay.game import Phase, Relay
from tasksorter.ui import bursts, palette
from tasksorter.ui.props.characters import foreman
from tasksorter.ui.view import View
from tasksorter.ui.widgets.buttons import Button, Ticket
from tasksorter.ui.widgets.widget import Command
from tasksorter.views.relay.run import feel
from tasksorter.views.relay.run.clipboard import briefing_board
from tasksorter.views.relay.run.layout import board_layout
from tasksorter.views.relay.run.raising import Raising

_DONE = Phase.ACTIVATED, Phase.FINISHED


class Cover(Node):
    """`hides` is invisible while the tarp is down, so that it takes no input."""

    def __init__(self, view: View, game: Relay, hides: Node, *, down: bool) -> None:
        super().__init__()
        self._view, self._game, self._hides, self._down = view, game, hides, down
        self._layout = layout = board_layout(view.stage)
        area = layout.tarp
        self._roller = self.add(Node(0, area.top))
        tarp = self._roller.add(Node(0, -area.top))
        tarp.add(Picture("relay/tarp", *area.centre, stretch_to=area[2:], shadow=1))
        self._hero = tarp.add(foreman(view, *layout.hero[:3]))
        self._briefing = tarp.add(Node())
        board = self._briefing.add(briefing_board(view.look, game, layout.briefing))
        beats = game.tuning.countdown_beats
        self._counts = [self.add(self._count(n, area)) for n in range(beats + 1)]
        self.raising = tarp.add(Raising(view, game.job, layout, self._celebrate))
        self._success = self.add(layout.success.put(self._make_success()))
        self._success.visible = game.phase in _DONE
        if game.phase in _DONE:
            self.raising.stand_finished(game.activated[-1].order)
        self._roller.visible, hides.visible = down, not down
        self._roller.stretch_y = float(down)
        if game.phase is Phase.BRIEFING:
            view.motion.appear(board)
        self.follow(down=down)

    def add_buttons(self, start: Command, back: Command | None) -> None:
        look, layout = self._view.look, self._layout
        stub = tr("JOB {number}", number=self._game.index + 1)
        self._briefing.add(
            Ticket(look, "start", tr("Start"), layout.start, start, stub=stub, colour="green")
        )
        if back:
            self._briefing.add(Button(look, "back", tr("Back"), layout.back, back, angle=2))

    def follow(self, *, down: bool) -> None:
        phase, motion, roller = self._game.phase, self._view.motion, self._roller
        self._briefing.visible = phase is Phase.BRIEFING
        self.raising.visible = phase in _DONE
        if down == self._down:
            return
        self._down, roller.visible = down, True
        if down:
            delay = feel.VICTORY_WAVE if phase is Phase.ACTIVATED else 0
            motion.to(roller, feel.TARP, delay=delay, stretch_y=1.0, then=_hider(self._hides))
        else:
            self._hides.visible = True
            motion.to(roller, feel.TARP, stretch_y=0.0, then=_hider(roller))

    def show(self, event: Event) -> None:
        view, motion = self._view, self._view.motion
        if isinstance(event, Counted):
            for number, count in enumerate(self._counts):
                count.visible = number == event.number
            count = self._counts[event.number]
            motion.appear(count, seconds=0.2)
            view.feedback.play("countdown" if event.number else "go")
            self._hero.jump(24)
            if not event.number:
                shrink = partial(motion.to, count, 0.12, ease=ease_in, scale=0.0)
                motion.after(0.3, partial(shrink, then=_hider(count)))
        elif isinstance(event, Activated):
            self.raising.start(event.order, delay=feel.VICTORY_WAVE + feel.TARP)
            view.feedback.play("activation")
            view.feedback.rumble()

    def _celebrate(self) -> None:
        view = self._view
        self._success.visible = True
        view.motion.appear(self._success, seconds=0.3)
        self._hero.hold("cheer")
        self._hero.jump(70)
        view.burst(bursts.CONFETTI, *view.stage.design.centre)
        view.feedback.play("mission")

    def _count(self, number: int, area: Rect) -> Node:
        node = Node(area.x, area.y - 30, angle=(-4, 3)[number % 2])
        node.visible = False
        text, colour = (str(number), palette.ORANGE) if number else (tr("GO!"), palette.YELLOW)
        node.add(Picture("hud/burst", size=2, tint=colour, shadow=1.5))
        node.add(Label(text, self._view.look.loud(210 if number else 170), width=440))
        return node

    def _make_success(self) -> Node:
        look, node = self._view.look, Node()
        node.add(Picture("relay/big-tick", -570, -10, size=0.42, shadow=0.8))
        text = tr("JOB {number} ACTIVATED", number=self._game.index + 1)
        node.add(Label(text, look.loud(104), 70, 0, width=1120))
        return node


def _hider(node: Node) -> Command:
    return partial(setattr, node, "visible", False)
