"""The two fighters on their shelves, either side of the table."""

from collections.abc import Sequence
from functools import partial

from tasksorter.engine.geometry import Point, Rect
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.language import tr, tr_content
from tasksorter.rules.boss_fight import BossFight
from tasksorter.rules.bosses import BossFumbled, BossHit, FloodEbbed, PlayerHurt, Trick, TrickPlayed
from tasksorter.rules.draws import Stream
from tasksorter.rules.events import Dealt, Ended, Event
from tasksorter.rules.gear import Loadout
from tasksorter.ui import bursts, feel, palette
from tasksorter.ui.props.boss_figure import BossFigure
from tasksorter.ui.props.bubble import Bubble
from tasksorter.ui.props.gauge import Gauge
from tasksorter.ui.props.papers import paper, rubber_stamp
from tasksorter.ui.table.table import Table
from tasksorter.ui.view import View
from tasksorter.views.round.blows import Blows
from tasksorter.views.round.companions import RoundCompanions
from tasksorter.views.round.health import HealthBar
from tasksorter.views.round.layout import FightLayout

_WIND_UP_WIDTH = 250
_WIND_UP_LEAN = 7


class FightStage(Node):
    """`blows` belongs above the table, so the view adds it separately."""

    boss_poses: tuple[str, ...] = ("hurt", "attack", "out")

    def __init__(
        self,
        view: View,
        fight: BossFight,
        gear: Loadout,
        layout: FightLayout,
        table: Table,
        name: str | None = None,
    ) -> None:
        super().__init__()
        self.blows = Blows(view, table.layout.centre)
        self._view, self._fight, self._table = view, fight, table
        self._chatter = Stream(fight.round.spec.seed, "chatter")
        boss, name = fight.boss, name or view.core.profile.name
        friends = RoundCompanions(view, fight.round, gear, ("swing", "sad"), covers_y=12)
        self._friends = self.add(layout.companions.put(friends))
        corner = self.add(layout.boss.node())
        corner.add(Picture("props/shelf", shadow=1))
        self._boss = corner.add(BossFigure(view.motion, boss, 0, -2, poses=self.boss_poses))
        self._health = self.add(
            HealthBar(view, layout.health, name, fight.health, fight.full_health, palette.GREEN)
        )
        area, boss_name = layout.boss_health, tr_content(boss.name)
        self._boss_health = self.add(
            HealthBar(view, area, boss_name, fight.boss_health, boss.health, palette.RED)
        )
        self._wind_up = self.add(
            Gauge(layout.wind_up.x, layout.wind_up.y, _WIND_UP_WIDTH, palette.ORANGE, height=46)
        )
        self._plane = self._wind_up.add(Picture("bosses/missile", size=0.62, shadow=0.5))
        self._plane.stretch_x = -1
        self._bubble = self.add(
            Bubble(view.look, view.motion, layout.bubble, sideways=view.stage.tall)
        )
        self._trick = self.add(layout.trick.node())
        self._trick.add(paper("index", Rect.around(0, 0, 350, 116)))
        trick, frame = tr_content(boss.trick_name), Rect.around(0, 0, 320, 92)
        self._trick.add(rubber_stamp(view.look, trick, frame, palette.DARK_RED, 0))
        self._trick.visible = False
        table.rack.show_words(not fight.flooded)
        view.motion.each_frame(self._wind)

    def show(self, event: Event) -> None:
        self._friends.show(event)
        match event:
            case BossHit():
                self._hit_boss(event)
            case PlayerHurt(by_boss=True):
                self._boss.act("attack")
                start, end = self._chest(self._boss), self._chest(self._friends.pair.hero)
                self.blows.throw(start, end, partial(self._hurt, event))
            case PlayerHurt():
                self._hurt(event)
            case BossFumbled():
                x, y = self._chest(self._boss)
                self._boss.act("attack", 0.25)
                self.blows.throw((x, y), (x - 150, y + 190))
                self._view.feedback.play("release")
            case TrickPlayed():
                self._play_trick(event)
            case FloodEbbed():
                self._view.feedback.play("whoosh")
                self._table.rack.show_words(True)
            case Dealt(hand=hand) if hand.index == 0:
                self._say(self._fight.boss.lines.start, event)
            case Ended():
                self._finish(event)

    def _chest(self, fighter: Node) -> Point:
        return fighter.pose.point(0, -200)

    def _say(self, lines: Sequence[str], event: Event) -> None:
        if lines:
            self._bubble.say(tr_content(self._chatter.pick(lines, event.at_ms)), feel.BUBBLE)

    def _wind(self, _: float) -> None:
        share = 0.0 if self._fight.round.finished else self._fight.wind_up
        self._wind_up.share = share
        self._wind_up.crayon.tint = palette.STEEL if self._fight.staggered else palette.ORANGE
        self._plane.x = (share - 0.5) * (_WIND_UP_WIDTH - 30)
        self._boss.body.angle = _WIND_UP_LEAN * share**3

    def _hit_boss(self, hit: BossHit) -> None:
        chest = self._chest(self._boss)
        self._friends.pair.hero.act("swing", 0.35)
        self._boss.act("hurt", 0.6)
        self._boss.flash()
        self._boss_health.set(self._fight.boss_health)
        self.blows.slash(chest)
        self.blows.mark((chest[0] - 100, chest[1] - 40), hit.damage)
        self._view.feedback.play("hit")
        if self._fight.boss_health == 1 and not self._fight.may_win:
            self._bubble.say(tr("Still standing! Get more right."), feel.BUBBLE)
        elif hit.big and self._chatter.below(100, -hit.at_ms) < 100 * feel.BOSS_RETORT_CHANCE:
            self._say(self._fight.boss.lines.hit, hit)

    def _hurt(self, hurt: PlayerHurt) -> None:
        x, y = self._chest(self._friends.pair.hero)
        self._friends.pair.wince()
        self._health.set(self._fight.health)
        self.blows.mark((x + 110, y - 40), hurt.damage)
        if hurt.by_boss:
            self._view.feedback.play("hurt")
            self._view.jolts.shake(0.4)

    def _play_trick(self, event: TrickPlayed) -> None:
        motion = self._view.motion
        self._boss.act("attack", 0.7)
        self._say(self._fight.boss.lines.trick, event)
        self._view.feedback.play("trick")
        self._trick.visible = True
        motion.appear(self._trick)
        motion.after(feel.BUBBLE, partial(setattr, self._trick, "visible", False), key=self._trick)
        if event.trick is Trick.FLOOD:
            self._table.rack.show_words(False)
            for tray in self._table.rack.trays.values():
                self._view.burst(bursts.SCRAPS, tray.x, tray.y)

    def _finish(self, ended: Ended) -> None:
        fight, won = self._fight, self._fight.outcome().passed
        self._friends.pair.hero.resting = "cheer" if won else "sad"
        self._boss.rest("out" if won else "")
        self._say(fight.boss.lines.losing if won else fight.boss.lines.winning, ended)
        if not (fight.health and fight.boss_health):
            self.blows.knockout()
            self._view.feedback.play("knockout")
            self._view.jolts.freeze_frame(self._table.layout.centre, 0.3)
            self._boss.jump(70 if won else 30, 0.5)
