"""Saying no to a request."""

from http import HTTPStatus

from tasksorter.errors import GameError


class RefusedError(GameError):
    """`code` is for programs, and never changes. The message is for the player."""

    def __init__(self, status: HTTPStatus, code: str, message: str, wait_seconds: int = 0) -> None:
        super().__init__(message)
        self.status = status
        self.code = code
        self.wait_seconds = wait_seconds


def signed_out() -> RefusedError:
    return RefusedError(HTTPStatus.UNAUTHORIZED, "signed-out", "Please sign in again.")


def other_content(what: str) -> RefusedError:
    return RefusedError(
        HTTPStatus.CONFLICT,
        "other-content",
        f"{what} Update the game and the server to the same version.",
    )
