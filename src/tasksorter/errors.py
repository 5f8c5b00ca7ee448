"""The one exception that is meant for players' eyes."""


class GameError(Exception):
    """A refusal or failure whose message is one plain sentence that names the cause."""
