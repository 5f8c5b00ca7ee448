"""The site at work: the building going up, the day, and what each crew is doing."""

from math import sin

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Figure, Label, LiveLabel
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.language import tr
from tasksorter.rules.sites.events import DayWorked, HandedOver, MishapStruck
from tasksorter.rules.sites.site import MishapKind, Site, SiteStep
from tasksorter.ui import bursts, palette
from tasksorter.ui.props.building import Building
from tasksorter.ui.props.characters import foreman
from tasksorter.ui.props.jobs import step_sprite
from tasksorter.ui.props.notes import pinned_note
from tasksorter.ui.props.papers import paper
from tasksorter.ui.view import View
from tasksorter.ui.wording import job_text
from tasksorter.views.sites import props
from tasksorter.views.sites.workdays import Workdays

_CREW_HEIGHT = 116


class _CrewCard(Node):
    def __init__(self, view: View, site: Site, crew: int, area: Rect) -> None:
        super().__init__()
        self._site, self.busy = site, False
        self._paper = self.add(paper("chip", area))
        size = round(min(0.8, area.height / 130), 2)
        self.face = self.add(props.CrewFace(site, crew, area.left + 58, area.y + 3, size))
        first, *others = map(step_sprite, site.steps)
        at = area.right - 64, area.y
        self._picture = self.add(Picture(first, *at, size=round(size * 0.6, 2), also=others))
        room = area.trimmed(left=116, top=8, right=120, bottom=10)
        self._words = self.add(LiveLabel(room, view.look.hand(36), align=Align.LEFT))
        self._words.may_clip = True

    def show(self, step: SiteStep | None, idle: str) -> None:
        self._words.write(job_text(step.title) if step else idle)
        self._paper.tint = props.step_colour(self._site, step) if step else palette.FADED
        self.busy = self._picture.visible = step is not None
        if step:
            self._picture.show(step_sprite(step))


class Works(Node):
    def __init__(self, view: View, site: Site, area: Rect) -> None:
        super().__init__()
        self._view, self._site = view, site
        self.spoken = ""  # the days pass faster than they could be told
        count = len(site.crews)
        if view.stage.tall:
            rows = (count + 1) // 2
            cells = area.trimmed(top=area.height - rows * _CREW_HEIGHT).grid(2, rows, 10)
            plot = area.trimmed(left=230, top=10, right=10, bottom=rows * _CREW_HEIGHT + 24)
            calendar = Rect.around(area.left + 112, plot.y - 150, 190, 190)
            feet = area.left + 112, plot.y + 250, 0.58
        else:
            crews = Rect.around(
                area.right - 290, area.y, 560, min(area.height, count * _CREW_HEIGHT)
            )
            cells, plot = (
                crews.grid(1, count, 8),
                Rect.around(area.x - 40, area.y, 680, area.height),
            )
            calendar = Rect.around(area.left + 400, area.y - 40, 220, 220)
            feet = area.left + 140, area.bottom - 16, round(area.height / 560, 2)
        self.building = self.add(Building(view, site.building, plot, site.steps))
        self._clouds = self.building.add(Node(0, -110))
        for x, y in ((-150, 0), (10, -16), (160, 6)):
            self._clouds.add(Picture("sites/rain", x, y, shadow=0.6))
        self._leaf = self.add(pinned_note(calendar, palette.PAPER, -3))
        self._leaf.add(Label(tr("DAY"), view.look.label(34, palette.DARK_RED), 0, -52, width=150))
        self._day = self._leaf.add(Figure("", view.look.heading(104), 0, 22, width=150))
        self._hero = self.add(foreman(view, *feet))
        self._crews = [self.add(_CrewCard(view, site, n, cells[n])) for n in range(count)]
        view.motion.each_frame(self._animate)

    def begin(self, days: Workdays) -> None:
        self.building.stand(
            days.done, finished=not days.day and isinstance(days.ending, HandedOver)
        )
        self._show(days)

    def end_day(self, days: Workdays, day: DayWorked) -> None:
        view, ending = self._view, days.ending
        for step in day.finished:
            self.building.do(step)
        struck = ending.mishap if not days.day and isinstance(ending, MishapStruck) else None
        if struck and struck.kind is MishapKind.INSPECTION:
            self.building.go_wrong(struck.step)
        if day.working and not (day.finished or days.racing):
            view.feedback.play("hammer")
        self._show(days)
        view.motion.pop(self._leaf, 0.08)
        if not days.day and isinstance(ending, HandedOver):
            self.building.finish()
            view.feedback.play("activation" if ending.stars else "deflate")
            if ending.stars:
                self._hero.act("cheer", 2)
                self._hero.jump()
                view.burst(bursts.CONFETTI, *self.building.pose.point(0, 100))

    def _show(self, days: Workdays) -> None:
        day, ending = days.day, days.ending
        mishap = ending.mishap if not day and isinstance(ending, MishapStruck) else None
        self._day.write(str(day.day + 1 if day else round(days.today) + bool(mishap)))
        raining = bool(day and day.raining) or bool(mishap and mishap.kind is MishapKind.RAIN)
        self._clouds.visible = raining
        working = {days.chart.bars[s].crew: self._site.step(s) for s in day.working} if day else {}
        for crew, card in enumerate(self._crews):
            left = any(b.crew == crew and b.end > days.today for b in days.chart.bars.values())
            card.show(working.get(crew), tr("Waiting…") if left else tr("All done"))
            card.face.show_mood("dismayed" if mishap else "" if left else "glad")

    def _animate(self, _seconds: float) -> None:
        if self.visible and not self._view.look.calm:
            now = self._view.motion.now
            self._clouds.x = 14 * sin(now * 2)
            for crew, card in enumerate(self._crews):
                card.face.body.angle = 9 * sin(now * 13 + crew * 2) * card.busy
