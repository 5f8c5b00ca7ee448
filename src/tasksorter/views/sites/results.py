"""A site's results: its finish, its stars and the building. It was saved before this opens."""

from dataclasses import replace
from functools import partial

from tasksorter.engine.geometry import Rect
from tasksorter.language import tr
from tasksorter.rules.sites.imported import site_count
from tasksorter.rules.sites.site import Site
from tasksorter.ui import palette
from tasksorter.ui.builders_results import BUILDERS_TALL, BUILDERS_WIDE, BuildersResultsView
from tasksorter.ui.context import Context
from tasksorter.ui.props.building import Building
from tasksorter.ui.report_card import ReportCard, Row
from tasksorter.ui.routes import OwnJobs, PlayOwnSite, PlaySite, Route, WatchSite
from tasksorter.ui.wording import job_title
from tasksorter.views.sites.routes import SiteResults, list_of
from tasksorter.views.sites.wording import site_kind

_WIDE = replace(BUILDERS_WIDE, details=Rect(1320, 170, 540, 420))
_TALL = replace(BUILDERS_TALL, details=Rect(486, 1016, 540, 400))


class SiteResultsView(BuildersResultsView):
    def __init__(self, context: Context, route: SiteResults) -> None:
        super().__init__(context)
        self._route, self._game, self._outcome = route, route.run.game, route.run.outcome()
        self.way_back = list_of(route.again)

    def build(self) -> None:
        layout, game, outcome = self.stage.pick(_WIDE, _TALL), self._game, self._outcome
        pair = self.begin(layout, self.core.profile.gear)
        building = self.add(Building(self, game.site.building, layout.details, game.site.steps))
        done = [step for step, bar in game.chart.bars.items() if bar.end <= game.past.today]
        building.stand(done, finished=outcome.finished)
        building.angle = 2
        self.add(layout.report.put(self._report(game.site)))
        if outcome.passed:
            self.celebrate(pair)
        else:
            self.sequence.step(partial(pair.hero.hold, "sad"), sound="fail")
        self.pay(self._route.settlement, layout)
        again, following = self._route.again, self._following() if outcome.passed else None
        caption = tr("AGAIN") if isinstance(again, WatchSite) else tr("REPLAN")
        back = tr("Jobs") if isinstance(self.way_back, OwnJobs) else tr("Sites"), self.way_back
        self.add_buttons(layout, following, (caption, tr("Replan"), again), back)
        if not self.arriving:
            self.sequence.skip()

    def _report(self, site: Site) -> ReportCard:
        outcome, settlement = self._outcome, self._route.settlement
        card = ReportCard(self.look, tr("Handover"), self.sequence)
        watched = isinstance(self._route.again, WatchSite)
        card.add_heading(tr("Replay") if watched else site_kind(site), job_title(site), 100)
        card.add_figures(self._rows(site), Row(tr("DAYS"), outcome.days))
        if outcome.passed:
            card.add_verdict(tr("Best plan") if outcome.stars == 3 else tr("On time"))
        else:
            card.add_failure(tr("Late") if outcome.finished else tr("Left undone"))
        needs = site.star_days[outcome.stars :]
        card.add_stars(
            outcome.stars, tr("Next star: finish by day {day}", day=needs[0]) if needs else ""
        )
        if settlement and settlement.new_best:
            card.add_news(tr("New best"))
        return card

    def _rows(self, site: Site) -> list[Row]:
        bars, days = self._game.chart.bars.values(), self._outcome.days
        idle = max(0, days * len(site.crews) - sum(bar.end - bar.start for bar in bars))
        rows = [
            Row(tr("PROMISED DAY"), site.promised_days),
            Row(tr("BEST POSSIBLE") if site.proved else tr("BEST KNOWN"), site.best_days),
            Row(tr("IDLE CREW DAYS"), idle, ink=palette.SOFT_INK),
        ]
        if site.budget:
            rows.append(Row(tr("DOLLARS SPENT"), self._outcome.spent))
        return rows

    def _following(self) -> tuple[str, Route] | None:
        """The next site, or the next part of a long job."""
        match self._route.again:
            case PlaySite(number) if number + 1 in self.core.catalogue.sites:
                return tr("Site {number}", number=number + 1), PlaySite(number + 1)
            case PlayOwnSite(job, part, crews) if part < site_count(self.core.library.jobs[job]):
                return tr("PART {number}", number=part + 1), PlayOwnSite(job, part + 1, crews)
        return None
