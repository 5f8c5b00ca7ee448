"""The note under the chart: the link that the plan breaks, or else the step in hand, or a hint."""

from tasksorter.engine.geometry import Colour, Rect
from tasksorter.engine.input.events import Device
from tasksorter.engine.labels import LiveLabel
from tasksorter.engine.nodes import Node
from tasksorter.engine.typesetting import Align
from tasksorter.language import message, tr
from tasksorter.rules.sites.chart import Chart
from tasksorter.rules.sites.game import Phase, SiteGame
from tasksorter.rules.sites.site import Site, SiteLink, SiteStep
from tasksorter.ui import palette
from tasksorter.ui.look import Look
from tasksorter.ui.props.papers import paper
from tasksorter.ui.reading import joined
from tasksorter.ui.wording import days_text, job_text
from tasksorter.views.sites import wording
from tasksorter.views.sites.offers import Offer

_HINTS = 4  # the controls are explained until this many steps are placed
_PICKING = {
    Device.MOUSE: message("Drag a step onto a crew's lane. Drag it off to take it back."),
    Device.KEYBOARD: message("Enter picks a step up. Backspace takes it back."),
    Device.CONTROLLER: message("A picks a step up. X takes it back."),
}
_CARRYING = {
    Device.KEYBOARD: message("Arrows move it. Enter puts it down."),
    Device.CONTROLLER: message("The D-pad moves it. A puts it down."),
}


class Note(Node):
    def __init__(self, look: Look, site: Site, area: Rect) -> None:
        super().__init__()
        self._look, self._site = look, site
        self._paper = self.add(paper("index", area))
        inside = area.trimmed(left=24, top=12, right=24, bottom=10)
        top = inside._replace(height=54 if area.height > 150 else 36)
        self._heading = self.add(LiveLabel(top, look.heading(28), lines=2, align=Align.LEFT))
        self._words = self.add(
            LiveLabel(inside.trimmed(top=top.height + 2), look.hand(31), align=Align.LEFT)
        )
        self._heading.may_clip = self._words.may_clip = site.number is None

    @property
    def text(self) -> str:
        return f"{self._heading.text} {self._words.text}"

    def write(self, heading: str, words: str, ink: Colour = palette.INK) -> None:
        self._heading.write(heading, self._look.heading(28, ink))
        self._words.write(words)
        self._paper.tint = palette.WHITE
        self._heading.spoken = self._words.spoken = None

    def advise(self, game: SiteGame, device: Device | None) -> None:
        """With no `device`, it is a replay."""
        site = self._site
        if game.phase is Phase.QUESTION:
            words = tr("Add up the days along each chain of arrows, and find the longest.")
            self.write(tr("Which steps are critical?"), words, palette.DARK_RED)
            return
        if game.phase is Phase.REPLANNING:
            words = tr("Move any step that has not started, and then build the rest.")
        elif site.mishap and site.lesson and game.chart.bars:
            words = job_text(site.lesson)
        elif game.unplaced:
            hint = tr(_PICKING[device]) if device and len(game.chart.bars) < _HINTS else ""
            brief = job_text(site.brief) if site.number else ""
            words = f"{brief} {hint}".strip() or tr("Every step needs a crew.")
        elif site.proved and game.chart.days <= site.best_days:
            words = tr("No plan can finish sooner. Build it!")
        else:
            words = tr(
                "The red string decides the finish. To end sooner, move a step that is on it."
            )
        self.write(tr("Promised by day {day}", day=site.promised_days), words, palette.DARK_GREEN)

    def at_work(self) -> None:
        """The header has the lesson, unless a warning has taken its place."""
        lesson = job_text(self._site.lesson) if self._site.mishap else ""
        words = lesson or tr("The crews are following your plan.")
        self.write(tr("At work"), words, palette.DARK_BLUE)

    def explain(self, link: SiteLink) -> None:
        words = job_text(link.why) or tr("The schedule links them.")
        self.write(wording.link_text(self._site, link), words, palette.DARK_RED)
        self._paper.tint = palette.NOTE_PINK

    def describe(self, step: SiteStep, chart: Chart, carried_by: Device | None) -> None:
        hint = tr(_CARRYING[carried_by]) if carried_by in _CARRYING else ""
        site, bar = self._site, chart.bars.get(step.id)
        parts = [job_text(step.title), days_text(bar.end - bar.start if bar else step.days)]
        if bar:
            parts.append(wording.bar_text(site, bar, whole_plan=len(chart.bars) == len(site.steps)))
        ink = palette.DARK_RED if bar and bar.critical else palette.DARK_BLUE
        self.write(
            " · ".join(parts), " ".join([*wording.step_facts(site, step), hint]).strip(), ink
        )
        self._heading.spoken = joined([wording.place_text(site, bar), *parts[2:]]) if bar else ""
        self._words.spoken = hint  # the step's card says the rest

    def quote(self, offer: Offer) -> None:
        terms = tr(
            "Saves {days}, for {price}.",
            days=days_text(offer.shortcut.saves),
            price=wording.money_text(offer.shortcut.cost),
        )
        self.write(offer.name, f"{job_text(offer.shortcut.how)} {terms}", palette.DARK_GREEN)
