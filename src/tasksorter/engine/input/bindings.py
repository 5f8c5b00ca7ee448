"""Which keys and buttons mean which actions."""

from collections.abc import Mapping

from pyglet.window import key

from tasksorter.engine.input.events import PICKS, QUADRANTS, Action, Edit
from tasksorter.engine.input.key_square import KeySquare
from tasksorter.language import message, tr

REBINDABLE = (*QUADRANTS, Action.PAUSE)

# These always work, so that no rebinding can lock anyone out of the menus.
_MENU_KEYS = {
    key.UP: Action.UP,
    key.DOWN: Action.DOWN,
    key.LEFT: Action.LEFT,
    key.RIGHT: Action.RIGHT,
    key.ENTER: Action.CONFIRM,
    key.NUM_ENTER: Action.CONFIRM,
    key.SPACE: Action.CONFIRM,
    key.ESCAPE: Action.BACK,
    key.TAB: Action.NEXT,
    key.PAGEUP: Action.PAGE_BACK,
    key.PAGEDOWN: Action.PAGE_ON,
    key.BACKSPACE: Action.ERASE,
    key.DELETE: Action.ERASE,
    key.F2: Action.EXTRA,
    key.F11: Action.FULLSCREEN,
}
_SPEECH_KEYS = {
    key.F1: Action.SPEECH,
    key.F3: Action.REPEAT,
    key.F5: Action.READ_SCREEN,
}
SPEECH_BUTTONS = {"leftstick": Action.REPEAT, "rightstick": Action.READ_SCREEN}  # both: SPEECH
_COMMAND_EDITS = {key.LEFT: Edit.START, key.RIGHT: Edit.END}  # a Mac laptop has no Home or End
_MAC_FULLSCREEN = key.MOD_CTRL | key.MOD_COMMAND  # with F; macOS keeps F11 for itself
_NUM_LOCK_ON = (key.NUM_7, key.NUM_9, key.NUM_1, key.NUM_3)
_NUM_LOCK_OFF = (key.NUM_HOME, key.NUM_PAGE_UP, key.NUM_END, key.NUM_PAGE_DOWN)
_NUMPAD = dict(zip(_NUM_LOCK_ON + _NUM_LOCK_OFF, QUADRANTS * 2, strict=True))
_MENU_BUTTONS = {
    "dpup": Action.UP,
    "dpdown": Action.DOWN,
    "dpleft": Action.LEFT,
    "dpright": Action.RIGHT,
    "a": Action.CONFIRM,
    "b": Action.BACK,
    "x": Action.ERASE,
    "y": Action.EXTRA,
    "back": Action.UNDO,
    "leftshoulder": Action.PAGE_BACK,
    "rightshoulder": Action.PAGE_ON,
}
_SHOULDERS = ("leftshoulder", "rightshoulder", "lefttrigger", "righttrigger")
_DEFAULT_BUTTONS = dict(zip(REBINDABLE, (*_SHOULDERS, "start"), strict=True))
_PICK_BUTTONS = dict(zip(("dpleft", "dpup", "dpdown", "dpright"), PICKS, strict=True))
_BUTTON_NAMES = {
    "leftshoulder": message("LB"),
    "rightshoulder": message("RB"),
    "lefttrigger": message("LT"),
    "righttrigger": message("RT"),
    "leftstick": message("LS"),
    "rightstick": message("RS"),
    "start": message("START"),
    "back": message("BACK"),
    "guide": message("GUIDE"),
}
_KEY_NAMES = {  # any other key goes by pyglet's name for it
    key.SPACE: message("SPACE"),
    key.UP: message("UP"),
    key.DOWN: message("DOWN"),
    key.LEFT: message("LEFT"),
    key.RIGHT: message("RIGHT"),
    key.BACKSPACE: message("BACKSPACE"),
    key.DELETE: message("DELETE"),
    key.LSHIFT: message("LSHIFT"),
    key.RSHIFT: message("RSHIFT"),
}
_RESERVED_KEYS = (
    *(key.ESCAPE, key.ENTER, key.NUM_ENTER, key.TAB, key.F11),
    *_SPEECH_KEYS,
    *(key.LCTRL, key.RCTRL, key.LCOMMAND, key.RCOMMAND),  # these begin a shortcut
    *(key.CAPSLOCK, key.FUNCTION),  # on a Mac one is a switch, and the other reaches the F keys
)
_RESERVED_BUTTONS = ("a", "b", *_PICK_BUTTONS, *SPEECH_BUTTONS)


class Bindings:
    """`keys` and `buttons` hold only what the player has changed."""

    def __init__(self, square: KeySquare) -> None:
        self._square = square
        self._keyboard = square.keyboard
        self.keys: Mapping[str, int] = {}
        self.buttons: Mapping[str, str] = {}

    def for_key(self, symbol: int, modifiers: int) -> tuple[Action, ...]:
        usual = self._usual(symbol)
        if usual in (key.LCTRL, key.RCTRL):
            return (Action.HUSH,)
        if self._keyboard.is_shortcut(modifiers):
            if usual == key.F and modifiers & _MAC_FULLSCREEN == _MAC_FULLSCREEN:
                return (Action.FULLSCREEN,)
            return (Action.UNDO,) if usual == key.Z else ()
        if usual == key.TAB and modifiers & key.MOD_SHIFT:
            return (Action.PREVIOUS,)
        own = self._rebindable_for(symbol) or _NUMPAD.get(symbol) or _SPEECH_KEYS.get(symbol)
        return tuple(action for action in (own, _MENU_KEYS.get(symbol)) if action)

    def edit_for_key(self, symbol: int, modifiers: int) -> Edit | None:
        """pyglet's own paste event never comes on macOS, and on Windows comes for AltGr+V too."""
        if not self._keyboard.is_shortcut(modifiers):
            return None
        if self._usual(symbol) == key.V:
            return Edit.PASTE
        return _COMMAND_EDITS.get(symbol) if modifiers & key.MOD_COMMAND else None

    def shortcut_name(self, letter: str) -> str:
        return f"{tr(self._keyboard.shortcut_name)} {letter}"

    def for_button(self, button: str) -> tuple[Action, ...]:
        found = [action for action in REBINDABLE if self.button(action) == button]
        fixed = _PICK_BUTTONS.get(button), _MENU_BUTTONS.get(button)
        speech = None if found else SPEECH_BUTTONS.get(button)
        return (*found, *(action for action in (*fixed, speech) if action))

    def button(self, action: Action) -> str:
        return self.buttons.get(action, _DEFAULT_BUTTONS[action])

    def key_name(self, action: Action) -> str:
        if action not in self.keys:
            return self._square.letters.get(action, "P")
        symbol = self.keys[action]
        if 0x20 < symbol < 0x7F:
            return chr(symbol).upper()
        if symbol in _KEY_NAMES:
            return tr(_KEY_NAMES[symbol])
        name = key.symbol_string(symbol)
        return f"#{symbol >> 32}" if symbol >> 32 else name.replace("_", " ")

    def button_name(self, action: Action) -> str:
        button = self.button(action)
        return tr(_BUTTON_NAMES[button]) if button in _BUTTON_NAMES else button.upper()

    def with_key(self, action: Action, symbol: int) -> dict[str, int] | None:
        """The changes after a rebinding, or None if that key is reserved.

        An action that loses its key takes the one that this action had.
        """
        if self._usual(symbol) in _RESERVED_KEYS or self._square.action(symbol) in PICKS:
            return None
        keys = {**self.keys, action.value: symbol}
        holder = self._rebindable_for(symbol)
        if holder and holder is not action:
            given_up = self.keys.get(action) or self._square.symbol(action)
            keys[holder.value] = given_up or key.P
        return keys

    def with_button(self, action: Action, button: str) -> dict[str, str] | None:
        if button in _RESERVED_BUTTONS:
            return None
        holders = [other for other in REBINDABLE if self.button(other) == button]
        traded = {holder.value: self.button(action) for holder in holders}
        return {**self.buttons, **traded, action.value: button}

    def _usual(self, symbol: int) -> int:
        return self._keyboard.stand_ins.get(symbol, symbol)

    def _rebindable_for(self, symbol: int) -> Action | None:
        for action in REBINDABLE:
            if self.keys.get(action) == symbol:
                return action
        pause = Action.PAUSE if self._usual(symbol) == key.P else None
        default = self._square.action(symbol) or pause
        return None if default is None or default in self.keys else default
