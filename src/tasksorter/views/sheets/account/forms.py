"""The account's forms: their words, their boxes and what they ask of the server."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from tasksorter.app.online.account import Account
from tasksorter.engine.geometry import Colour
from tasksorter.language import message
from tasksorter.protocol.api import LONGEST_NAME, LONGEST_PASSWORD, checked_name, checked_password
from tasksorter.ui import palette

KEEP_PROGRESS = message("Keep my progress on this computer")


@dataclass(frozen=True)
class TextBox:
    key: str
    caption: str
    limit: int = LONGEST_PASSWORD
    secret: bool = True
    check: Callable[[str], object] = str  # raises a GameError for text not worth sending
    repeats: bool = False  # it must match the box before it, and is not sent
    blamed_for: str | None = None  # the code of the server's refusal that is this box's fault


@dataclass(frozen=True)
class Form:
    """Its words are messages. `send` is given the account and the boxes' texts, in order."""

    title: str
    intro: str  # `{length}` is the least length of a password
    verb: str
    picture: str
    boxes: tuple[TextBox, ...]
    send: Callable[..., None]
    colour: Colour = palette.DARK_BLUE
    done_sound: str = "mission"
    offers_keeping: bool = False  # whether to ask for `send`'s `keep_progress`


NAME = TextBox("name", message("Name"), LONGEST_NAME, secret=False, check=checked_name)
_PASSWORD = TextBox("password", message("Password"), blamed_for="wrong-password")
_NEW = TextBox("new-password", message("New password"), check=checked_password)
_AGAIN = TextBox("again", message("New password again"), repeats=True)
_CODE = TextBox("code", message("Recovery code"), 40, secret=False)

CONNECT = Form(
    message("Find your server"),
    message("Type the join code that you were given."),
    message("Connect"),
    "online/server",
    (TextBox("address", message("Join code or address"), 300, secret=False),),
    Account.connect,
)
SIGN_UP = Form(
    message("New account"),
    message(
        "Everyone will see your name, so make one up. A password needs {length} or more characters."
    ),
    message("Sign up"),
    "online/card",
    (
        NAME,
        replace(_NEW, caption=message("Password")),
        replace(_AGAIN, caption=message("Password again")),
    ),
    Account.sign_up,
    palette.DARK_GREEN,
    done_sound="fanfare",
)
SIGN_IN = Form(
    message("Welcome back"),
    message("Sign in, and your progress comes to this computer."),
    message("Sign in"),
    "online/card",
    (NAME, _PASSWORD),
    Account.sign_in,
)
RECOVER = Form(
    message("Lost password"),
    message("Type the code that you wrote down. If that is lost too, ask whoever runs the server."),
    message("Get back in"),
    "online/key",
    (NAME, _CODE, _NEW),
    Account.recover,
    palette.DARK_BROWN,
)
CHANGE_PASSWORD = Form(
    message("Change password"),
    message("A password needs {length} or more characters. Keep it to yourself."),
    message("Change it"),
    "online/padlock",
    (replace(_PASSWORD, caption=message("Old password")), _NEW, _AGAIN),
    Account.change_password,
)
NEW_CODE = Form(
    message("New recovery code"),
    message("Lost your recovery code? Get a new one, and the old one stops working."),
    message("Get a new code"),
    "online/key",
    (_PASSWORD,),
    Account.renew_recovery_code,
    palette.DARK_BROWN,
)
DELETE = Form(
    message("Delete your account?"),
    message("Your name, progress, backups and scores will leave the server for good."),
    message("Delete for good"),
    "online/cloud-worried",
    (_PASSWORD,),
    Account.delete,
    palette.DARK_RED,
    done_sound="delete",
    offers_keeping=True,
)
