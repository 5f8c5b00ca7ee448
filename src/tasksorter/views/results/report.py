"""The report card of a round or a fight."""

from tasksorter.app.sorting_run import ModeRun
from tasksorter.engine.geometry import Rect
from tasksorter.language import decimal, tr
from tasksorter.rules.boss_fight import BossFight
from tasksorter.rules.cards import Box
from tasksorter.rules.modes import outcome_of
from tasksorter.rules.outcome import Outcome
from tasksorter.rules.round import Round
from tasksorter.rules.tuning import FULL_PACE
from tasksorter.ui import palette
from tasksorter.ui.layout import column, text
from tasksorter.ui.modes import ui_of
from tasksorter.ui.props.boss_figure import boss_sprite
from tasksorter.ui.props.papers import fitted, rubber_stamp
from tasksorter.ui.report_card import ReportCard, Row
from tasksorter.ui.sequence import Sequence
from tasksorter.ui.view import View

_MOST_ROWS = 5


def round_report(view: View, run: ModeRun, sequence: Sequence, *, new_best: bool) -> ReportCard:
    card, outcome = ReportCard(view.look, tr("Report card"), sequence), outcome_of(run.game)
    mode_ui = ui_of(run.mode, view.core)
    card.add_heading(*mode_ui.heading(), mode_ui.shown_pace(run.pace))
    if isinstance(run.game, BossFight):
        card.add_figures(_rows(run, outcome)[:_MOST_ROWS], Row(tr("HEALTH"), run.game.health))
        _add_fight_verdict(card, run.game, won=outcome.passed)
    else:
        rows = _rows(run, outcome, *_hand_overs(run.round))
        if mode_ui.is_set_work:  # speed does not count, so it has no score and no perfects
            accuracy, *others, _ = rows
            placed = sum(record.corner is not None for record in run.round.judged)
            rows = [Row(tr("CARDS SORTED"), placed), *others]
            card.add_figures(rows[:_MOST_ROWS], accuracy, total_width=300)
        else:
            card.add_figures(rows[:_MOST_ROWS], Row(tr("SCORE"), outcome.score))
        _add_grade(card, outcome, run.round.spec.pass_percent, mode_ui.emblem)
    if new_best:
        card.add_news(tr("New best"))
    return card


def _hand_overs(round_: Round) -> list[Row]:
    """Letters that reached the right teammate, out of all that were given away."""
    end = None if round_.spec.clock_ms else -1  # the last card of a deck raises no letter
    cards = (record.hand.card for record in round_.judged[:end] if record.right)
    letters = sum(card.box is Box.GIVE and card.skill in round_.spec.skills for card in cards)
    right = sum(handed.points > 0 for handed in round_.handed_over)
    return [Row(tr("HAND-OVERS"), right, lambda n: f"{n}/{letters}")] if letters else []


def _unsorted(round_: Round, blown: int) -> tuple[str, int]:
    """The cards that reached no tray. They share a row, so that the best streak keeps its own."""
    lost = sum(record.corner is None for record in round_.judged)
    if 0 < blown < lost:
        return tr("BURNT OR BLEW AWAY"), lost
    return tr("BLEW AWAY") if blown else tr("BURNT"), lost


def _rows(run: ModeRun, outcome: Outcome, *extra: Row) -> list[Row]:
    """Accuracy is first, and the perfects are last."""
    seconds = run.round.tuning.perfect_ms / 1000 * FULL_PACE / run.clock.pace
    perfect = tr("within {seconds} s", seconds=decimal(round(seconds, 1)))
    covered = outcome.credited - outcome.counts.right
    right = tr("RIGHT ({n} COVERED)", n=covered) if covered else tr("RIGHT ANSWERS")
    rows = [
        Row(tr("ACCURACY"), outcome.accuracy_percent, "{}%".format),
        Row(right, outcome.credited, lambda n: f"{n}/{outcome.out_of}"),
        *extra,
        Row(tr("BEST STREAK"), outcome.counts.best_streak),
        Row(tr("PERFECTS"), outcome.counts.perfects, aside=perfect),
    ]
    lost = _unsorted(run.round, outcome.counts.blown), (tr("NEVER REACHED"), outcome.unreached)
    rows[2:2] = [Row(name, count, ink=palette.DARK_RED) for name, count in lost if count]
    return rows


def _why_failed(outcome: Outcome, pass_percent: int) -> str | None:
    """The rule behind a fail, where the pass mark alone does not explain it."""
    counts = outcome.counts
    if outcome.accuracy_percent >= pass_percent:
        return tr("But {n}% must be right without the shield.", n=counts.tuning.truly_right_percent)
    if counts.covered and outcome.unreached and not counts.tuning.covers_fill_quota:
        return tr("Covered cards do not empty the little stack.")
    if counts.blown:
        return tr("A card left to blow away is a miss.")
    return None


def _add_grade(card: ReportCard, outcome: Outcome, pass_percent: int, emblem: str | None) -> None:
    if not outcome.passed:
        mark, style = tr("Pass mark: {n}%", n=pass_percent), card.look.hand(44, palette.DARK_RED)
        why = _why_failed(outcome, pass_percent)
        lines = text(mark, style, lines=1), text(why, card.look.hand(32), lines=2) if why else None
        column(*lines, gap=0).draw(
            Rect(-330, -164, 400, 146) if why else Rect(-330, -130, 380, 60), card
        )
        card.add_failure(tr("Not yet"))
        return
    card.add_grade(str(outcome.grade))
    if emblem:
        card.add(fitted(emblem, Rect.around(-240, -96, 150, 150), shadow=0.5))
    else:
        card.add_stars(outcome.stars, _next_star(outcome))


def _next_star(outcome: Outcome) -> str:
    """Only what this round lacked."""
    if outcome.next_star is None:
        return ""
    percent, streak = outcome.next_star
    if outcome.counts.best_streak >= streak:
        return tr("Next star: {percent}% accuracy", percent=percent)
    if outcome.accuracy_percent >= percent:
        return tr("Next star: a streak of {streak}", streak=streak)
    return tr("Next star: {percent}% and a streak of {streak}", percent=percent, streak=streak)


def _add_fight_verdict(card: ReportCard, fight: BossFight, *, won: bool) -> None:
    portrait = Rect.around(222, -150, 260, 300)
    card.add(fitted(boss_sprite(fight.boss, "out" if won else ""), portrait, shadow=0.6))
    words, ink = (tr("You won"), palette.DARK_GREEN) if won else (tr("You lost"), palette.DARK_RED)
    area, lead = Rect.around(-140, -94, 370, 116), fight.tuning.winning_lead
    if lead and not won and not fight.may_win:
        area = Rect.around(-180, -134, 290, 72)
        why = tr("To win, get {n} more cards right than you miss.", n=lead)
        text(why, card.look.hand(32), lines=2).draw(Rect(-330, -92, 410, 80), card)
    stamp = rubber_stamp(card.look, words, area, ink, -5)
    card.sequence.stamp(card.add(stamp))
