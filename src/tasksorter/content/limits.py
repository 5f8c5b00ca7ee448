"""The refusal for a file that holds too many of something."""

from tasksorter.errors import FileError
from tasksorter.language import message, tr

_TOO_MANY = {
    "cards": message("has more than the limit of {most} cards"),
    "columns": message("has more than the limit of {most} columns"),
    "links": message("has more than the limit of {most} links"),
    "parts": message("has more than the limit of {most} parts"),
    "steps": message("has more than the limit of {most} steps"),
    "tasks": message("has more than the limit of {most} tasks"),
}


def too_many(things: str, most: int) -> FileError:
    return FileError(tr(_TOO_MANY[things], most=most))
