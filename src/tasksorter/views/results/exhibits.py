"""The middle of a milestone's celebration: a cup, the things unlocked, or a rosette."""

from collections.abc import Callable
from functools import partial

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.motion import arc, ease_in
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.language import message, tr, tr_content
from tasksorter.rules.catalogue import Rank
from tasksorter.rules.milestones import Milestone, Opened, PackFinished, Promoted
from tasksorter.rules.modes import BossMode, CrunchMode, DailyMode, RushMode
from tasksorter.rules.packs import Pack
from tasksorter.rules.trainer import TRAINING
from tasksorter.ui import palette
from tasksorter.ui.layout import column, text
from tasksorter.ui.props.notes import pinned_note
from tasksorter.ui.props.papers import fitted, paper, star_row
from tasksorter.ui.props.standing import rank_ruler
from tasksorter.ui.screen import Screen

# Each one's drawing, name and invitation.
_MODES = {
    DailyMode.id: ("home/peek-daily", message("The Daily"), message("One new round every day.")),
    TRAINING: ("home/peek-training", message("Training"), message("Cards chosen just for you.")),
    BossMode.id: ("home/peek-boss", message("Boss"), message("Waiting for you on the map.")),
    CrunchMode.id: ("crunch/emblem", message("Crunch Time"), message("Survive two busy weeks.")),
    RushMode.id: ("map/disc-rush", message("Rush"), message("Every twist, and triple points.")),
}
_FIRST_DELAY = 0.4


class Exhibit(Node):
    """It fills about 960 by 640 units. If `animated`, it takes `seconds` to appear."""

    def __init__(self, screen: Screen, milestone: Milestone, *, animated: bool) -> None:
        super().__init__()
        self._screen, self._look, self._motion = screen, screen.look, screen.motion
        self._animated = animated
        self.seconds = _FIRST_DELAY
        match milestone:
            case PackFinished(pack_id):
                pack = screen.core.catalogue.packs[pack_id]
                self.heading = tr("{pack} complete!", pack=tr_content(pack.title))
                self._add_cup(pack)
                self.spoken = ""
            case Opened():
                self.heading = tr("Unlocked!")
                self._add_unlocked(milestone)
            case Promoted(rank):
                self.heading = tr("New rank!")
                self._add_rosette(rank)
                self.spoken = tr_content(rank.name)

    def _add_cup(self, pack: Pack) -> None:
        step = 960 / max(4, len(pack.levels))
        for number, level in enumerate(pack.levels, 1):
            stop = Node(step * (number - (len(pack.levels) + 1) / 2), 240, size=step / 240)
            stop.add(Picture(level.picture, size=0.76, shadow=0.8))
            record = self._screen.core.profile.record(number, pack.id)
            stop.add(paper("chip", Rect.around(0, 122, 216, 76), shadow=0.5))
            stop.add(star_row(record.grade.stars if record else 0, 0, 122, 0.48))
            self._bring(stop, "star", 0.2)
        self._bring(Picture("occasions/cup", 0, -80, size=1.05, shadow=1.5), "stamp", 0.1)

    def _add_rosette(self, rank: Rank) -> None:
        core, rosette = self._screen.core, Node(0, -70)
        rosette.add(Picture("occasions/rosette", shadow=1.5))
        rosette.add(Picture("props/star", 0, -34, size=0.8, tint=palette.PAPER))
        rosette.add(Label(str(core.profile.stars()), self._look.heading(70), 0, 46))
        self._bring(rosette, "badge", 0.45)
        ribbon = Node(0, 200, angle=-3)
        ribbon.add(paper("banner", Rect.around(0, 0, 720, 140), tint=palette.DARK_RED, shadow=1))
        ribbon.add(Label(tr_content(rank.name), self._look.loud(96), width=640, height=110))
        self._bring(ribbon, "stamp", 0.3)
        ruler = rank_ruler(self._look, core.catalogue, core.profile.stars())
        ruler.y = 350
        self._bring(ruler, "place", 0)

    def _add_unlocked(self, opened: Opened) -> None:
        packs = (self._screen.core.catalogue.packs[pack] for pack in opened.packs)
        things = [
            *((_MODES[mode][0], tr(_MODES[mode][1]), tr(_MODES[mode][2])) for mode in opened.modes),
            *((p.levels[0].picture, tr_content(p.title), tr("A new map to play.")) for p in packs),
        ]
        width = min(480, 980 / len(things))
        for number, thing in enumerate(things):
            area = Rect.around(width * (number - (len(things) - 1) / 2), 50, width - 30, 560)
            note = pinned_note(area, palette.NOTE_COLOURS[number % 3], 2 if number % 2 else -2)
            self._unlock(self.add(note), area.width - 60, *thing)

    def _unlock(self, note: Node, width: float, drawing: str, name: str, words: str) -> None:
        shown = note.add(fitted(drawing, Rect.around(0, -100, width, 270), shadow=0.6, largest=2))
        column(
            text(name, self._look.heading(50), Align.CENTRE, lines=1),
            text(words, self._look.hand(40), Align.CENTRE, lines=3),
            gap=6,
        ).draw(Rect(-width / 2, 56, width, 180), note)
        if not self._animated:
            return
        shown.light = 0.15
        lock = note.add(Picture("icons/lock", 0, -90, size=2.6, shadow=1))

        def spring(t: float) -> None:
            lock.alpha, shown.light = 1 - ease_in(t), min(1, 0.15 + 3 * t)
            if not self._look.calm:
                lock.move_to(160 * t, -90 - 190 * arc(t) + 200 * t)
                lock.angle, shown.scale = 200 * t, 1 + 0.2 * arc(min(1, 2 * t))

        self.seconds += 0.15
        self._schedule(partial(self._motion.run, 0.6, spring, then=lock.remove), "thaw", 0.25)

    def _bring(self, node: Node, sound: str, gap: float) -> None:
        self.add(node)
        if self._animated:
            node.alpha = 0
            self._schedule(partial(self._arrive, node), sound, gap)

    def _arrive(self, node: Node) -> None:
        self._motion.to(node, 0.4 if self._look.calm else 0.05, alpha=1)
        if not self._look.calm:
            self._motion.appear(node)

    def _schedule(self, command: Callable[[], object], sound: str, gap: float) -> None:
        self._motion.after(self.seconds, command)
        self._motion.after(self.seconds, partial(self._screen.feedback.play, sound))
        self.seconds += gap
