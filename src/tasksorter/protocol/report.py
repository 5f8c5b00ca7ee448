"""What `replay --json` prints for a sorting game."""

from bisect import bisect_right

from tasksorter.protocol.documents import Json
from tasksorter.rules.boss_fight import BossFight
from tasksorter.rules.cards import Corner, Special
from tasksorter.rules.crunch.game import Crunch
from tasksorter.rules.events import Hand, Judged, Verdict
from tasksorter.rules.modes import Game, outcome_of, round_of


def game_report(game: Game) -> Json:
    round_, outcome = round_of(game), outcome_of(game)
    cards = [_card_report(record.hand, record) for record in round_.judged]
    if round_.hand:
        cards.append(_card_report(round_.hand, None))
    report: Json = {
        "finished": outcome.finished,
        "score": outcome.score,
        "accuracy": round(outcome.accuracy, 3),
        "best_streak": outcome.counts.best_streak,
        "grade": outcome.grade,
        "passed": outcome.passed,
        "stars": outcome.stars,
        "coins": outcome.coins,
    }
    if isinstance(game, BossFight):
        report |= {"won": outcome.passed, "health": game.health, "boss_health": game.boss_health}
        for card in cards:
            card["points"] = 0  # a fight has no score
    if isinstance(game, Crunch):
        report |= {"won": game.won, "day": game.day + 1, "hearts": game.desk.hearts}
        report |= {"phase": game.phase, "tools": [held.perk.id for held in game.desk.tools]}
        for index, card in enumerate(cards):
            card["day"] = bisect_right(game.first_cards, index)
    if round_.spec.skills:
        report["hand_overs"] = [
            {"id": h.card.id, "teammate": h.seat + 1, "at_ms": h.at_ms, "points": h.points}
            for h in round_.handed_over
        ]
    return {**report, "cards": cards}


def _card_report(hand: Hand, record: Judged | None) -> Json:
    glued = hand.special is Special.GLUED
    return {
        "id": hand.card.id,
        "text": hand.card.text,
        "box": hand.right_tray,
        "special": None if glued else hand.special,
        **({"glued": True} if glued else {}),
        "dealt_ms": hand.dealt_ms,
        "trays": [hand.trays.get(corner) for corner in Corner],
        "chosen": record.chosen if record else None,
        "at_ms": record.at_ms if record else None,
        "verdict": record.verdict if record else Verdict.UNSORTED,
        "points": record.points if record else 0,
    }
