"""Keys and buttons by name, for the device that the player is using."""

from tasksorter.engine.input.events import PICKS, Action, Device
from tasksorter.engine.input.router import Router
from tasksorter.language import message, tr

_DPAD = (message("Left"), message("Up"), message("Down"), message("Right"))


def key_for(router: Router, action: Action) -> str:
    """`action` is Confirm, a pick or one that can be rebound."""
    on_pad, bindings = router.device is Device.CONTROLLER, router.bindings
    if action is Action.CONFIRM:
        return "A" if on_pad else tr("Space")
    if action in PICKS:
        return tr(_DPAD[PICKS.index(action)]) if on_pad else str(PICKS.index(action) + 1)
    return bindings.button_name(action) if on_pad else bindings.key_name(action)


def speech_help(router: Router) -> str:
    if router.device is Device.CONTROLLER:
        return tr(
            "Speech is on. The D-pad moves, A chooses and B goes back. Click the left stick to "
            "hear something again, the right stick to hear the whole screen, and both to turn "
            "speech off."
        )
    return tr(
        "Speech is on. Tab and the arrows move, Enter chooses and Escape goes back. F3 repeats, "
        "F5 reads the whole screen, Control stops the voice, and F1 turns speech off."
    )
