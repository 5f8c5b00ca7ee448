"""The planner: a lane for each crew, with the bars of one `Chart` on them."""

from collections.abc import Collection

from tasksorter.engine.geometry import Point, Rect, clamp
from tasksorter.engine.labels import Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Fill, Picture
from tasksorter.engine.typesetting import Align
from tasksorter.language import tr
from tasksorter.rules.sites.chart import Chart
from tasksorter.rules.sites.site import Site
from tasksorter.ui import palette
from tasksorter.ui.props.papers import paper
from tasksorter.ui.view import View
from tasksorter.ui.wording import job_text
from tasksorter.views.sites import feel
from tasksorter.views.sites.axis import Axis
from tasksorter.views.sites.bars import StepBar
from tasksorter.views.sites.layout import AXIS_HEIGHT, CHART_FOOT
from tasksorter.views.sites.props import CREW_COLOURS, CrewFace
from tasksorter.views.sites.string import RedString
from tasksorter.views.sites.wording import place_text


class Planner(Node):
    """`show` says where the bars belong, and every frame they slide that way."""

    def __init__(self, view: View, site: Site, area: Rect, chart: Chart) -> None:
        super().__init__()
        look, self._motion, self._feedback = view.look, view.motion, view.feedback
        self._site, self._calm = site, look.calm
        self.chart, self.today = chart, 0.0
        self._carried: str | None = None
        self._pointer: Point | None = None
        self.add(paper("chip", area.grown(5), tint=palette.PAPER, shadow=0.8))
        heads = view.stage.pick(220, 96)
        rows = area.trimmed(left=10, top=AXIS_HEIGHT, right=12, bottom=CHART_FOOT)
        self.lanes = rows.grid(1, len(site.crews))
        self.crews = [self._add_lane(view, crew, heads) for crew in range(len(site.crews))]
        day = Rect(rows.left, rows.top - 32, heads - 10, 30)
        self.add(
            Label.line(day, tr("DAY"), look.label(22, palette.SOFT_INK), Align.RIGHT)
        ).spoken = ""
        self.axis = self.add(Axis(look, site, rows.trimmed(left=heads)))
        self.axis.spoken = ""
        self._past = self.add(Fill(self.axis.area, palette.INK, 0.1))
        self._shut = [self.add(Fill(lane, palette.INK, 0)) for lane in self.lanes]
        height = self.lanes[0].height - 18
        self._landing = self.add(Fill(Rect(0, 0, 1, height + 8), palette.YELLOW, 0.8))
        layer = self.add(Node())
        self.bars = {
            step.id: layer.add(StepBar(look, site, step, self.axis.day_width, height))
            for step in site.steps
        }
        self._waits = {link: self._add_wait() for link in site.links if link.lag > 0}
        self.string = self.add(RedString(view.motion, len(site.steps)))
        self._now = self.add(Node(0, rows.top))
        self._now.add(Fill(Rect(-3, -6, 6, rows.height + 6), palette.INK, 1))
        self._now.add(Picture("relay/cone", 0, -30, size=0.46, shadow=0.3))
        self.axis.days = self._days = self._days_to_show()
        self.show(chart)
        self._slide(seconds=10)
        view.motion.each_frame(self._slide)

    def show(self, chart: Chart, arriving_from: Point | None = None) -> None:
        """A bar that was not on show starts at `arriving_from`."""
        if chart.chain != self.chart.chain and len(chart.chain) > 1:
            self._feedback.play("twang")
            if not self._calm:
                self.string.twang()
        self.chart = chart
        for step, bar in self.bars.items():
            placed, wanted = chart.bars.get(step), step in chart.bars or step == self._carried
            bar.set_days(placed.end - placed.start if placed else bar.days)
            if wanted and not bar.visible:
                bar.move_to(*(arriving_from or self._place(step).centre))
            bar.said = place_text(self._site, placed) if placed else ""
            bar.visible, bar.carried = wanted, step == self._carried
        if (days := self._days_to_show()) != self._days:
            self._days = days
            self._motion.to(self.axis, feel.RESCALE, days=days)

    def carry(self, step: str | None, pointer: Point | None, shut: Collection[int] = ()) -> None:
        """Lifts a step's bar, which follows any `pointer`, and dims the lanes that are `shut`."""
        self._carried, self._pointer = step, pointer
        if step:
            self.bars[step].raise_to_top()
        for crew, fill in enumerate(self._shut):
            fill.alpha = 0.3 if crew in shut else 0

    def pick_out(self, step: str | None) -> None:
        broken = self.chart.broken
        at_fault = (broken.before, broken.after) if broken else ()
        for each, bar in self.bars.items():
            bar.outline(lit=each == step, at_fault=each in at_fault)
        for crew, face in enumerate(self.crews):
            stuck = any(s in at_fault and b.crew == crew for s, b in self.chart.bars.items())
            face.show_mood("dismayed" if stuck else "")

    def lane_at(self, x: float, y: float) -> int | None:
        first, count = self.lanes[0], len(self.lanes)
        if not first._replace(height=first.height * count).grown(feel.DROP_MARGIN).contains(x, y):
            return None
        return int(clamp((y - first.top) // first.height, 0, count - 1))

    def _add_lane(self, view: View, crew: int, heads: float) -> CrewFace:
        lane, colour = self.lanes[crew], CREW_COLOURS[crew % len(CREW_COLOURS)]
        self.add(Fill(lane.trimmed(top=2, bottom=2), colour, 0.16))
        self.add(Fill(lane.trimmed(top=2, bottom=2)._replace(width=heads), colour, 0.35))
        if not view.stage.tall:
            room = Rect(lane.left + 92, lane.top + 4, heads - 96, lane.height - 8)
            name = job_text(self._site.crews[crew].name)
            label = self.add(Label.within(room, name, view.look.hand(28), Align.LEFT))
            label.may_clip, label.spoken = True, ""
        size = round(min(0.68, lane.height / 128), 2)
        return self.add(CrewFace(self._site, crew, lane.left + 44, lane.y + 3, size))

    def _add_wait(self) -> tuple[Fill, Picture]:
        strip = self.add(Fill(Rect(0, 0, 1, 8), palette.ORANGE, 1))
        return strip, self.add(Picture("sites/wait", size=0.56))

    def _days_to_show(self) -> int:
        return max(self.axis.least_days, self.chart.days + 1)

    def _place(self, step: str) -> Rect:
        axis, bar = self.axis, self.chart.bars.get(step)
        if not bar:
            width = self.bars[step].days * axis.day_width
            return Rect.around(self.bars[step].x, self.bars[step].y, width, 0)
        width = (bar.end - bar.start) * axis.day_width
        return Rect(axis.x_of(bar.start), self.lanes[bar.crew].y - 2, width, 0)

    def _slide(self, seconds: float) -> None:
        axis, chart = self.axis, self.chart
        self._landing.visible = self._carried in chart.bars
        for step, bar in self.bars.items():
            if not bar.visible:
                continue
            place = self._place(step)
            to = place.centre
            if bar.carried:
                self._landing.move_to(*to)
                self._landing.stretch_x = place.width
                to = self._pointer or (place.x, place.y - feel.CARRIED_RISE)
            bar.slide(to, place.width, seconds)
            if placed := chart.bars.get(step):
                bar.shade_done(
                    clamp((self.today - placed.start) / max(1, placed.end - placed.start))
                )
        for link, (strip, glass) in self._waits.items():
            strip.visible = glass.visible = link.before in chart.bars
            if strip.visible:
                place = self._place(link.before)
                strip.stretch_x = min(link.lag * axis.day_width, axis.area.right - place.right)
                for node in (strip, glass):
                    node.move_to(
                        place.right + strip.stretch_x / 2, place.y - self.lanes[0].height / 2 + 3
                    )
        ties = (
            step for step, bar in chart.bars.items() if bar.critical and step not in chart.chain
        )
        self.string.pin_to([self.bars[s] for s in chart.chain], [self.bars[s] for s in ties])
        self.string.visible = not chart.broken
        self._now.x, self._now.visible = axis.x_of(self.today), self.today > 0
        self._past.x, self._past.stretch_x = axis.x_of(self.today / 2), self.today * axis.day_width
