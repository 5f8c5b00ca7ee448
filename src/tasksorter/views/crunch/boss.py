"""Friday's boss, who looms behind the trays and comes forward to attack the notes."""

from tasksorter.engine.geometry import Point, Rect, lerp
from tasksorter.engine.labels import LiveLabel
from tasksorter.engine.motion import arc, ease_in_out
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.language import tr, tr_content
from tasksorter.rules.bosses import Trick
from tasksorter.rules.crunch.events import BossAttacked
from tasksorter.rules.crunch.fridays import PHASES
from tasksorter.rules.crunch.game import Crunch
from tasksorter.rules.crunch.notes import Note
from tasksorter.rules.events import Event, Judged
from tasksorter.ui import bursts, feel, palette
from tasksorter.ui.props.boss_figure import BossFigure, shot_sprite
from tasksorter.ui.props.bubble import Bubble
from tasksorter.ui.props.gauge import Gauge
from tasksorter.ui.view import View
from tasksorter.views.crunch.layout import desk_layout
from tasksorter.views.crunch.surroundings import Surroundings

_AIMED_AT = {Trick.SWAP: Note.CREW, Trick.FUSE: Note.TODAY}


class FridayBoss(Node):
    """Add it under the table, and its `front` over it."""

    def __init__(self, view: View, game: Crunch, desk: Surroundings) -> None:
        super().__init__()
        self._view, self._game, self._desk = view, game, desk
        layout, boss = desk_layout(view.stage), game.boss
        x, y = layout.friday_table.centre
        spot = layout.boss
        self._behind = self.add(BossFigure(view.motion, boss, *spot[:3], ("hurt", "attack", "out")))
        self.front = Node()
        self._near = self.front.add(BossFigure(view.motion, boss, x, y + 300, 1.4, ("attack",)))
        self._near.rest("attack")
        area = Rect.around(x - 110, y - 490, 520, 130)
        self._bubble = self.front.add(Bubble(view.look, view.motion, area))
        self._missile = self.front.add(Picture(shot_sprite(boss), size=1.4, shadow=2))
        self._near.visible = self._missile.visible = False
        bar = layout.boss_health
        self._health = self.add(Gauge(*bar.centre, bar.width, palette.PINK, height=bar.height))
        inside = Rect.around(0, 0, bar.width - 24, 34)
        self._phase = self._health.add(LiveLabel(inside, view.look.label(24), lines=1))
        self._health.share = 1.0
        self._show_health()

    def show(self, event: Event) -> None:
        if isinstance(event, BossAttacked):
            self._attack(event.phase)
        elif isinstance(event, Judged):
            self._behind.act("hurt" if event.right else "attack")
            if event.right:
                self._behind.flash()
            self._view.motion.after(0.5, self._show_health, key=self)

    def _show_health(self) -> None:
        """Past the target it has a golden bar for each bonus, and it falls with the last card."""
        game, day = self._game, self._game.desk.day
        (start, end), is_beaten = day.stretch(day.points), day.points >= day.target
        is_out = is_beaten and not game.cards_left
        self._behind.rest("out" if is_out else "")
        share = 0.0 if is_out else max(0.0, (end - day.points) / (end - start))
        self._view.motion.to(self._health, 0.3, share=share)
        self._health.crayon.tint = palette.YELLOW if is_beaten else palette.PINK
        self._phase.write(tr("Attack {n}/{all}", n=max(1, game.boss_phase), all=PHASES))
        self._view.jolts.wash(self._game.boss_phase / PHASES)

    def _attack(self, phase: int) -> None:
        view, boss, motion = self._view, self._game.boss, self._view.motion
        note = next(iter(self._game.desk.notes.covered), _AIMED_AT.get(boss.trick))
        target = self._desk.notes.panels[note] if note else self._desk.calendar
        self._near.visible, self._behind.visible = True, False
        motion.appear(self._near)
        self._show_health()
        self._bubble.say(tr_content(boss.lines.trick[(phase - 1) % len(boss.lines.trick)]), 1.5)
        view.feedback.play("trick")
        self._throw((self._near.x, self._near.y - 300), (target.x, target.y), note)
        motion.after(feel.BOSS_ATTACK, self._step_back)

    def _throw(self, start: Point, end: Point, note: Note | None) -> None:
        view, missile = self._view, self._missile

        def fly(t: float) -> None:
            along = ease_in_out(t)
            missile.move_to(
                lerp(start[0], end[0], along), lerp(start[1], end[1], along) - 90 * arc(t)
            )

        def land() -> None:
            missile.visible = False
            self._desk.show(Event(0))
            self._desk.notes.light_up(note)
            view.burst(bursts.SCRAPS, *end)
            view.jolts.shake()
            view.feedback.play("memo")
            view.feedback.rumble()

        missile.visible, missile.stretch_x = True, 1 if end[0] < start[0] else -1
        view.motion.run(0.5, fly, then=land)

    def _step_back(self) -> None:
        self._near.visible, self._behind.visible = False, True
        self._view.motion.pop(self._behind, 0.15)
