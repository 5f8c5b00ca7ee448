"""The error that a route answers with, and the HTTP status of each error code."""

from tasksorter.errors import GameError

_STATUSES = {
    "bad-request": 400,
    "signed-out": 401,
    "wrong-password": 403,
    "not-found": 404,
    "no-room": 404,
    "name-taken": 409,
    "conflict": 409,
    "other-content": 409,
    "too-large": 413,
    "not-listed": 422,
    "too-many": 429,
    "unavailable": 503,
}


class RefusedError(GameError):
    """`code` is for programs, and never changes. The message is for the player."""

    def __init__(self, code: str, message: str, wait_seconds: int = 0) -> None:
        super().__init__(message)
        self.code, self.status, self.wait_seconds = code, _STATUSES[code], wait_seconds


def signed_out() -> RefusedError:
    return RefusedError("signed-out", "Please sign in again.")


def other_content(what: str) -> RefusedError:
    advice = "Update the game and the server to the same version."
    return RefusedError("other-content", f"{what} {advice}")
