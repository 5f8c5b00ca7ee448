"""Missions and badges."""

from functools import partial
from itertools import starmap

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import LiveLabel
from tasksorter.language import message, tr, tr_content
from tasksorter.rules.facts import GoalsOpened, Rerolled
from tasksorter.rules.figures import badge_progress
from tasksorter.rules.goals import Badge, Mission
from tasksorter.ui import palette
from tasksorter.ui.context import Context
from tasksorter.ui.layout import Part, cell, column, disc, grid, row, ruled
from tasksorter.ui.props.mission_note import MissionNote
from tasksorter.ui.props.papers import fitted
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.widgets.widget import Widget
from tasksorter.ui.wording import mission_words


class GoalsSheet(Sheet):
    title = message("Missions and badges")
    colour = palette.DARK_RED
    width = 1640

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.core.commit(GoalsOpened())
        self.first_focus = f"badge/{next(iter(self.core.catalogue.badges))}"

    def body(self) -> Part:
        missions = column(*starmap(self._mission, enumerate(self.core.profile.missions)), gap=22)
        medals = [cell(partial(self._medal, b), 150) for b in self.core.catalogue.badges.values()]
        caption = ruled(cell(self._add_caption, 110))
        badges = column(grid(medals, narrowest=165, gap=4).growing(), caption)
        return row(missions.sized(width=560), badges, gap=40, fold_below=1200)

    def _mission(self, number: int, mission: Mission) -> Part:
        text = mission_words(mission, self.core.catalogue)
        colour, angle = palette.NOTE_COLOURS[number], (-1, 1)[number % 2]
        note = cell(lambda a: MissionNote(self.look, mission, text, a, colour, angle=angle), 200)
        name = tr("Swap mission {number}", number=number + 1)
        swap = disc(f"swap/{number + 1}", name, "icons/dice", partial(self._reroll, mission))
        return row(note, self.core.profile.rerolled_on != self.core.today() and swap).growing()

    def _reroll(self, mission: Mission) -> None:
        self.core.commit(Rerolled(mission.kind, self.core.today()))
        self.feedback.play("swap")
        self.refresh()

    def _medal(self, badge: Badge, area: Rect) -> Widget:
        medal = Widget(f"badge/{badge.id}", area, name=tr_content(badge.name))
        earned, text = badge.id in self.core.profile.badges, tr_content(badge.text)
        if not earned and badge.target > 1:
            done = badge_progress(self.core.profile, badge)
            text = tr("{goal} ({done}/{target})", goal=text, done=done, target=badge.target)
        medal.sound, medal.said, medal.on_focus = None, text, partial(self._describe, medal)
        picture = medal.face.add(
            fitted(f"badges/{badge.id}", medal.box.grown(-4), shadow=0.5 if earned else None)
        )
        if not earned:
            picture.silhouette(palette.FADED).amount = 0.86
        return medal

    def _add_caption(self, area: Rect) -> None:
        self._name = self.add(LiveLabel(area._replace(height=56), self.look.heading(40)))
        self._text = self.add(LiveLabel(area.trimmed(top=58), self.look.hand(36)))

    def _describe(self, medal: Widget) -> None:
        self._name.write(medal.name)
        self._text.write(medal.said)
