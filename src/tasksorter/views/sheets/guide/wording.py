"""The Guide Book's words, filled in from today's rules and the player's own bindings."""

from tasksorter.engine.input.events import Action
from tasksorter.language import tr_content
from tasksorter.ui.screen import Screen


def guide_text(screen: Screen, text: str) -> str:
    tuning, bindings = screen.core.catalogue.tuning, screen.input.bindings
    bars = {grade: (percent, streak) for grade, percent, streak in tuning.grade_bars}
    return tr_content(
        text,
        pause_key=bindings.key_name(Action.PAUSE),
        pause_button=bindings.button_name(Action.PAUSE),
        a_percent=bars["A"][0],
        s_percent=bars["S"][0],
        s_streak=bars["S"][1],
        perfect_seconds=tuning.perfect_ms / 1000,
        top_multiplier=tuning.top_multiplier,
        full_set_percent=tuning.full_set_percent,
        winning_lead=tuning.winning_lead,
        penalty_seconds=tuning.relay.penalty_ms // 1000,
    )
