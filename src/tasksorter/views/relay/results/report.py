"""Relay's report card: how the score was made up, the grade and the stars."""

from tasksorter.language import number, tr
from tasksorter.rules.relay.outcome import RelayOutcome
from tasksorter.ui import palette
from tasksorter.ui.look import Look
from tasksorter.ui.report_card import ReportCard, Row
from tasksorter.ui.sequence import Sequence
from tasksorter.ui.wording import clock_text
from tasksorter.views.relay.routes import RelayResults
from tasksorter.views.relay.wording import multiplier_text, run_heading, shown_pace


def _signed(points: int) -> str:
    return f"+{number(points)}" if points > 0 else number(points)


def relay_report(look: Look, results: RelayResults, sequence: Sequence) -> ReportCard:
    game, outcome, settlement = results.run.game, results.run.outcome(), results.settlement
    card = ReportCard(look, tr("Site report"), sequence)
    pace = shown_pace(results.played, game.pace)
    card.add_heading(*run_heading(results.played, game.spec), pace)
    card.add_figures(_rows(outcome, game.spec.par_seconds), Row(tr("SCORE"), outcome.score))
    if outcome.grade:
        card.add_grade(outcome.grade)
    else:
        card.add_failure(tr("Left undone"))
    card.add_stars(outcome.stars)
    if settlement and (settlement.first_relay or settlement.new_best):
        card.add_news(tr("First relay") if settlement.first_relay else tr("New best"))
    elif results.own_best:
        card.add_news(tr("New best"))
    return card


def _rows(outcome: RelayOutcome, par_seconds: int) -> list[Row]:
    parts, chain = outcome.breakdown, multiplier_text(outcome.multiplier_percent)
    time = tr("{time}, par {par}", time=clock_text(outcome.seconds), par=clock_text(par_seconds))
    ink = palette.DARK_RED if parts.penalties else palette.DARK_BLUE
    return [
        Row(tr("ACCURACY"), outcome.accuracy_percent, "{}%".format),
        Row(tr("TIME"), parts.time, aside=time),
        Row(tr("PENALTIES"), -parts.penalties, _signed, ink, number(outcome.penalties)),
        Row(tr("PERFECT BONUS"), parts.perfect, _signed, marked=parts.perfect > 0),
        Row(tr("CHAIN BONUS"), parts.chain, _signed, aside=chain, marked=parts.chain > 0),
    ]
