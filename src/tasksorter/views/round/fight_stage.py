"""The two fighters: the hero on a shelf, and the boss across the table."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from tasksorter.engine.geometry import Point, Rect
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.language import tr, tr_content
from tasksorter.rules.boss_fight import BossFight
from tasksorter.rules.bosses import BossFumbled, BossHit, FloodEbbed, PlayerHurt, Trick, TrickPlayed
from tasksorter.rules.cards import Corner
from tasksorter.rules.draws import Stream
from tasksorter.rules.events import Dealt, Ended, Event, SwapWarned
from tasksorter.rules.gear import Loadout
from tasksorter.ui import bursts, feel, palette
from tasksorter.ui.props.boss_figure import shot_sprite
from tasksorter.ui.props.bubble import Bubble
from tasksorter.ui.props.gauge import Gauge
from tasksorter.ui.props.papers import paper, rubber_stamp
from tasksorter.ui.table.table import Table
from tasksorter.ui.table.tray import Tray
from tasksorter.ui.view import View
from tasksorter.views.round.blows import Blows
from tasksorter.views.round.companions import RoundCompanions
from tasksorter.views.round.health import HealthBar
from tasksorter.views.round.layout import FightLayout
from tasksorter.views.round.looming import LoomingBoss
from tasksorter.views.round.volley import Volley

_WIND_UP_WIDTH = 250
_SPLASHES = {Trick.GLUE: bursts.GLUE, Trick.FUSE: bursts.SPARKS}
_ON_CARD = (290, -170)  # its top right corner, where glue and fire begin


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
        self._line_draws = Stream(fight.round.spec.seed, "chatter")
        boss, name = fight.boss, name or view.core.profile.name
        friends = RoundCompanions(view, fight.round, gear, ("swing", "sad"), covers_y=12)
        self._friends = self.add(layout.companions.put(friends))
        self._boss = self.add(
            layout.boss.put(LoomingBoss(view, boss, self.boss_poses, self._boss_strength))
        )
        self._volley, self._layout = table.midair.add(Volley(view, boss)), layout
        self._splash = _SPLASHES.get(boss.trick, bursts.SCRAPS)
        self._health = self.add(
            HealthBar(view, layout.health, name, fight.health, fight.full_health, palette.GREEN)
        )
        area, boss_name = layout.boss_health, tr_content(boss.name)
        self._boss_health = self.add(
            HealthBar(view, area, boss_name, fight.boss_health, boss.health, palette.RED)
        )
        self._wind_up_tape = self.add(layout.wind_up.node())
        self._wind_up_tape.add(
            Picture("paper/tape", stretch_to=(_WIND_UP_WIDTH + 36, 66), shadow=0.6)
        )
        self._wind_up = self._wind_up_tape.add(
            Gauge(0, 0, _WIND_UP_WIDTH, palette.ORANGE, height=46)
        )
        self._shot = self._wind_up.add(Picture(shot_sprite(boss), size=0.5, shadow=0.5))
        self._bubble = self.blows.add(
            Bubble(view.look, view.motion, layout.bubble, sideways=view.stage.tall)
        )
        self._trick = self.add(layout.trick.node())
        self._trick.add(paper("index", Rect.around(0, 0, 350, 116)))
        trick, frame = tr_content(boss.trick_name), Rect.around(0, 0, 320, 92)
        self._trick.add(rubber_stamp(view.look, trick, frame, palette.DARK_RED, 0))
        self._trick.visible = False
        trays = table.rack.trays.values() if boss.trick is Trick.FLOOD else ()
        self._heaps = {
            tray: tray.shell.add(Picture("bosses/flood", tray.words.x, tray.words.y, shadow=0.6))
            for tray in trays
        }
        for tray, heap in self._heaps.items():
            heap.visible = fight.flooded
            tray.raise_marks()
        table.rack.hide_cross()  # it would cross its face
        table.rack.show_words(not fight.flooded)
        if view.arriving:
            self._boss.enter()
        view.motion.each_frame(self._follow_wind_up)

    def show(self, event: Event) -> None:
        self._friends.show(event)
        match event:
            case BossHit():
                self._hit_boss(event)
            case PlayerHurt(by_boss=True):
                self._strike(event)
            case PlayerHurt():
                self._hurt(event)
            case BossFumbled():
                self._fumble()
            case TrickPlayed():
                self._play_trick(event)
            case SwapWarned(corners=corners):
                self._knock_trays(corners)
            case FloodEbbed():
                self._clear_flood()
            case Dealt(hand=hand) if hand.index == 0:
                self._say(self._fight.boss.lines.start, event)
            case Ended():
                self._finish(event)

    @property
    def _hero_chest(self) -> Point:
        return self._friends.pair.hero.pose.point(0, -200)

    @property
    def _boss_strength(self) -> float:
        return self._fight.boss_health / self._fight.boss.health

    def _say(self, lines: Sequence[str], event: Event) -> None:
        if lines:
            self._bubble.say(tr_content(self._line_draws.pick(lines, event.at_ms)), feel.BUBBLE)

    def _follow_wind_up(self, seconds: float) -> None:
        share = 0.0 if self._fight.round.finished else self._fight.wind_up
        self._wind_up.share = share
        self._wind_up.crayon.tint = palette.STEEL if self._fight.staggered else palette.ORANGE
        self._shot.x = (share - 0.5) * (_WIND_UP_WIDTH - 30)
        self._boss.wind_up(share, seconds)

    def _hit_boss(self, hit: BossHit) -> None:
        chest = self._boss.chest
        self._friends.pair.hero.act("swing", 0.35)
        self._hurt_boss(hit.damage, hard=hit.big)
        if not self._view.look.calm:
            self._boss.figure.flash()
        self.blows.slash(chest)
        self._view.burst(bursts.STARS if hit.big else bursts.SCRAPS, *chest)
        self._view.feedback.play("hit")
        if self._fight.boss_health == 1 and not self._fight.may_win:
            self._bubble.say(tr("Still standing! Get more right."), feel.BUBBLE)
        elif hit.big and self._line_draws.below(100, -hit.at_ms) < 100 * feel.BOSS_RETORT_CHANCE:
            self._say(self._fight.boss.lines.hit, hit)

    def _hurt_boss(self, damage: int, *, hard: bool = False) -> None:
        x, y = self._boss.chest
        self._boss.reel(self._boss_strength, hard=hard)
        self._boss_health.set(self._fight.boss_health)
        self.blows.mark((x + 130, y - 110), damage)

    def _strike(self, hurt: PlayerHurt) -> None:
        self._boss.lunge()
        landed = partial(self._hurt, hurt)
        self._volley.throw(self._boss.hand, self._hero_chest, landed, bow=self._layout.throw_bow)

    def _hurt(self, hurt: PlayerHurt) -> None:
        x, y = self._hero_chest
        self._friends.pair.wince()
        self._health.set(self._fight.health)
        self.blows.mark((x + 110, y - 40), hurt.damage)
        if hurt.by_boss:
            self._view.burst(self._splash, x, y)
            self._view.feedback.play("hurt")
            self._view.jolts.shake(0.4)

    def _fumble(self) -> None:
        """The shot goes straight up, and comes down on the boss's own head."""
        x, y = self._boss.hand

        def land() -> None:
            self._view.burst(self._splash, x - 140, y)
            if not self._fight.round.finished:
                self._boss.figure.act("hurt")

        self._volley.throw((x, y), (x - 140, y), land, bow=(0, -190))
        self._view.feedback.play("release")

    def _play_trick(self, event: TrickPlayed) -> None:
        motion = self._view.motion
        self._boss.lunge()
        self._say(self._fight.boss.lines.trick, event)
        self._view.feedback.play("trick")
        self._trick.visible = True
        motion.appear(self._trick)
        motion.after(feel.BUBBLE, partial(setattr, self._trick, "visible", False), key=self._trick)
        if event.trick is Trick.FLOOD:
            self._table.rack.show_words(False)
            for tray in self._heaps:
                self._throw_trick((tray.x, tray.y), partial(self._bury, tray))
        elif event.trick is not Trick.SWAP:
            corner = self._table.dealer.pose.point(*_ON_CARD)
            self._throw_trick(corner, partial(self._view.jolts.shake, 0.3))

    def _knock_trays(self, corners: Iterable[Corner]) -> None:
        self._boss.lunge()
        for corner in corners:
            at = self._table.layout.tray(corner)
            self._throw_trick(at, partial(self._view.burst, bursts.SPARKS, *at))

    def _throw_trick(self, at: Point, then: Callable[[], object]) -> None:
        self._volley.throw(self._boss.hand, at, then, seconds=feel.BOSS_TRICK_THROW)

    def _bury(self, tray: Tray) -> None:
        heap = self._heaps[tray]
        heap.visible, heap.alpha = self._fight.flooded, 1.0
        self._view.motion.appear(heap, seconds=0.2)
        self._view.burst(bursts.SCRAPS, tray.x, tray.y)

    def _clear_flood(self) -> None:
        self._view.feedback.play("whoosh")
        self._table.rack.show_words(True)
        for heap in self._heaps.values():
            self._view.motion.to(heap, 0.25, alpha=0.0)

    def _finish(self, ended: Ended) -> None:
        fight, won = self._fight, self._fight.outcome().passed
        self._friends.pair.hero.hold("cheer" if won else "sad")
        self._boss.figure.rest("out" if won else "")
        self._say(fight.boss.lines.losing if won else fight.boss.lines.winning, ended)
        if not (fight.health and fight.boss_health):
            self.blows.knockout()
            self._view.feedback.play("knockout")
            self._view.jolts.freeze_frame(self._table.layout.centre, 0.3)
            if won:
                self._boss.topple(self._layout.fallen_lift)
            else:
                self._boss.figure.jump(30, 0.5)
