"""Each thing that an account needs typed in."""

from collections.abc import Callable

from tasksorter.engine.geometry import Rect
from tasksorter.errors import GameError
from tasksorter.protocol.api import (
    LONGEST_NAME,
    LONGEST_PASSWORD,
    SHORTEST_PASSWORD,
    checked_name,
    checked_password,
)
from tasksorter.ui import palette
from tasksorter.ui.context import Context
from tasksorter.ui.widgets.tick_box import TickBox
from tasksorter.views.sheets.account.form import Box, FormSheet

KEEP_PROGRESS = "Keep my progress on this computer"
_LONGEST_ADDRESS = 300
_LONGEST_CODE = 40


def _name(text: str | None = None) -> Box:
    return Box("Name", LONGEST_NAME, text or "", check=checked_name)


def _password(name: str, check: Callable[[str], object] = str) -> Box:
    return Box(name, LONGEST_PASSWORD, secret=True, check=check)


def _new_password(name: str) -> tuple[Box, Box]:
    first = _password(name, checked_password)

    def check(again: str) -> None:
        if again != first.text:
            raise GameError("The two passwords are not the same.")

    return first, _password(f"{name} again", check)


class ConnectForm(FormSheet):
    title = "Find your server"
    picture = "online/server"
    intro = "Type the join code that you were given."
    verb = "Connect"

    def __init__(self, context: Context) -> None:
        super().__init__(context, Box("Join code or address", _LONGEST_ADDRESS))

    def send(self) -> None:
        self.account.connect(self.boxes[0].text)


class SignUpForm(FormSheet):
    title = "New player"
    colour = palette.DARK_GREEN
    intro = (
        "Everyone will see your name, so make one up."
        f" A password needs {SHORTEST_PASSWORD} or more characters."
    )
    verb = "Sign up"
    done_sound = "fanfare"

    def __init__(self, context: Context) -> None:
        super().__init__(context, _name(), *_new_password("Password"))

    def send(self) -> None:
        name, password, _ = self.boxes
        self.account.sign_up(name.text, password.text)


class SignInForm(FormSheet):
    title = "Welcome back"
    intro = "Sign in, and your progress comes to this computer."
    verb = "Sign in"

    def __init__(self, context: Context) -> None:
        super().__init__(
            context, _name(context.core.online.account.state.name), _password("Password")
        )

    def send(self) -> None:
        self.account.sign_in(*(box.text for box in self.boxes))


class RecoverForm(FormSheet):
    title = "Lost password"
    colour = palette.DARK_BROWN
    picture = "online/key"
    intro = "Type the code that you wrote down. If that is lost too, ask whoever runs the server."
    verb = "Get back in"

    def __init__(self, context: Context) -> None:
        name, code = (
            _name(context.core.online.account.state.name),
            Box("Recovery code", _LONGEST_CODE),
        )
        super().__init__(context, name, code, _password("New password", checked_password))

    def send(self) -> None:
        self.account.recover(*(box.text for box in self.boxes))

    def blame(self, problem: str) -> Box:
        return self.boxes[1]


class PasswordForm(FormSheet):
    title = "Change password"
    picture = "online/padlock"
    intro = f"A password needs {SHORTEST_PASSWORD} or more characters. Keep it to yourself."
    verb = "Change it"

    def __init__(self, context: Context) -> None:
        super().__init__(context, _password("Old password"), *_new_password("New password"))

    def send(self) -> None:
        old, new, _ = self.boxes
        self.account.change_password(old.text, new.text)


class NewCodeForm(FormSheet):
    title = "New recovery code"
    colour = palette.DARK_BROWN
    picture = "online/key"
    intro = "Lost your recovery code? Get a new one, and the old one stops working."
    verb = "Get a new code"

    def __init__(self, context: Context) -> None:
        super().__init__(context, _password("Password"))

    def send(self) -> None:
        self.account.renew_recovery_code(self.boxes[0].text)


class DeleteForm(FormSheet):
    title = "Delete your account?"
    colour = palette.DARK_RED
    picture = "online/cloud-worried"
    intro = "Your name, progress, backups and scores will leave the server for good."
    verb = "Delete for good"
    done_sound = "delete"
    extra_height = 84

    def __init__(self, context: Context) -> None:
        super().__init__(context, _password("Password"))
        self._keeping: TickBox | None = None

    @property
    def _keeps(self) -> bool:
        return self._keeping is None or self._keeping.ticked

    def add_extra(self, area: Rect) -> None:
        row = area.trimmed(top=8, right=104)
        self._keeping = self.add(
            TickBox(self.look, KEEP_PROGRESS, KEEP_PROGRESS, row, ticked=self._keeps)
        )

    def send(self) -> None:
        self.account.delete(self.boxes[0].text, keep_progress=self._keeps)
