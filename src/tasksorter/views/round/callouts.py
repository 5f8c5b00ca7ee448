"""The round's exclamations: ready and go, points, Perfect, streaks, the rush and time up."""

from itertools import cycle

from tasksorter.app.sorting_run import SortingRun
from tasksorter.engine.geometry import Colour, Point, Rect
from tasksorter.engine.labels import Figure, Label
from tasksorter.engine.motion import ease_in, ease_out, overshoot
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.language import message, number, tr
from tasksorter.rules.boss_fight import BossFight
from tasksorter.rules.cards import Corner, Special
from tasksorter.rules.events import Dealt, Ended, Event, Judged, RushBegan
from tasksorter.ui import bursts, feel, palette
from tasksorter.ui.look import Look
from tasksorter.ui.table.card import CARD, card_size
from tasksorter.ui.table.table import Table
from tasksorter.ui.view import View
from tasksorter.views.round.layout import fight_layout, round_layout

_STREAK_BANNERS = {
    5: message("ON A ROLL!"),
    8: message("MAX COMBO!"),
    10: message("ON FIRE!"),
    15: message("UNSTOPPABLE!"),
    20: message("DAZZLING!"),
    25: message("LEGENDARY!"),
}
_GO_FROM_MS = -450
_POINTS_AT = (462, 108), (440, 108)  # wide and tall: clear of the card, its sender and the trays


class Callouts(Node):
    def __init__(self, view: View, run: SortingRun, table: Table) -> None:
        super().__init__()
        self._view = view
        self._run = run
        self._layout = table.layout
        self._scored = not isinstance(run.game, BossFight)
        self._points = cycle([self._make_points() for _ in range(2)])
        layout = round_layout(view.stage) if self._scored else fight_layout(view.stage)
        spot, centre = layout.banner, table.layout.centre
        self._streaks = {
            streak: self._make_banner(tr(text), (spot.x, spot.y), spot.size, palette.YELLOW)
            for streak, text in _STREAK_BANNERS.items()
        }
        self._rush = self._make_banner(tr("FINAL RUSH!"), (spot.x, spot.y), spot.size, palette.RED)
        ending = tr("TIME'S UP!") if run.round.spec.clock_ms else tr("ALL SORTED!")
        self._ending = self._make_banner(ending, centre, 1.7, palette.YELLOW)
        self._lead_in: list[tuple[int, Node, str]] = []
        if view.arriving and not run.round.spec.tutorial:
            ready = self._make_banner(tr("READY?"), centre, 1.2, palette.TEAL)
            go = self._make_banner(tr("GO!"), centre, 1.2, palette.YELLOW)
            self._lead_in = [(150 - feel.LEAD_IN_MS, ready, "ready"), (_GO_FROM_MS, go, "go")]
        self._showing: Node | None = None
        if (run.round.rushing or run.round.spec.rush_from_ms == 0) and not run.round.finished:
            view.jolts.wash(1, 0)
        view.motion.each_frame(self._count_in)

    def show(self, event: Event) -> None:
        view = self._view
        match event:
            case Dealt(hand=hand) if hand.index == 0:
                self._hide_banner()
            case Judged(corner=Corner() as corner) if event.right:
                self._show_points(event, corner)
            case RushBegan():
                if event.at_ms:
                    self._show_banner(self._rush, "rush")
                view.jolts.wash(1)
                view.feedback.speaker.set_tune("rush")
            case Ended() if self._scored or event.at_ms == self._run.round.spec.clock_ms:
                self._show_banner(self._ending, "time-up")

    def _count_in(self, _: float) -> None:
        if self._lead_in and self._run.clock.now_ms() >= self._lead_in[0][0]:
            _, node, sound = self._lead_in.pop(0)
            if self._run.round.hand is None:
                self._show_banner(node, sound)

    def _show_points(self, judged: Judged, corner: Corner) -> None:
        view, tray = self._view, self._layout.tray(corner)
        if judged.perfect:
            view.jolts.freeze_frame(self._layout.centre)
            view.burst(bursts.SPARKS, *tray)
            view.feedback.play("perfect")
        if judged.hand.special is Special.GOLDEN:
            view.feedback.play("golden")
        if judged.streak in self._streaks:
            self._show_banner(self._streaks[judged.streak], "banner")
        node, figure, perfect = next(self._points)
        figure.write(f"+{number(judged.points)}")
        perfect.visible = judged.perfect
        across, down = view.stage.pick(*_POINTS_AT)
        grown = view.stage.pick(CARD.width / 2, CARD.width / 12) * (
            card_size(view.look) - card_size(Look())
        )
        x, y = self._layout.toward(corner, across + grown, down)

        def rise(t: float) -> None:
            node.move_to(x, y + 50 * (1 - ease_out(t)))
            node.scale = overshoot(min(1.0, t * 4))
            node.alpha = min(1.0, (1 - t) * 4)

        view.motion.run(0.85, rise, key=node)

    def _show_banner(self, node: Node, sound: str) -> None:
        motion = self._view.motion
        self._hide_banner()
        self._showing, node.visible = node, True
        self._view.feedback.play(sound)
        motion.appear(node, seconds=0.2)
        motion.after(
            1.0,
            lambda: motion.to(node, 0.15, ease=ease_in, scale=0.0, then=self._hide_banner),
            key=self,
        )

    def _hide_banner(self) -> None:
        if self._showing:
            self._view.motion.halt(self._showing)
            self._showing.visible = False

    def _make_points(self) -> tuple[Node, Figure, Label]:
        look, node = self._view.look, self.add(Node(angle=-5, size=self._view.stage.pick(1, 0.76)))
        node.alpha = 0
        slip = node.add(Picture("paper/tape", stretch_to=(230, 84), shadow=1))
        figure = node.add(Figure("", look.heading(50), width=186, longest=8))
        slip.visible = figure.visible = self._scored
        perfect = node.add(
            Label(tr("PERFECT!"), look.loud(40, palette.YELLOW), 0, -54, width=250, height=44)
        )
        return node, figure, perfect

    def _make_banner(self, text: str, at: Point, size: float, colour: Colour) -> Node:
        node = self.add(Node(*at, angle=-4, size=size))
        node.visible = False
        node.add(Picture("hud/burst", tint=colour, shadow=1)).stretch_x = 1.2
        node.add(Label.within(Rect.around(0, 0, 290, 110), text, self._view.look.loud(58)))
        return node
