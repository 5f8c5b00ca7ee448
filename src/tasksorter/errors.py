"""The exceptions whose messages are shown to players."""


class GameError(Exception):
    """A refusal or failure whose message is one plain sentence that names the cause."""

    lacks_subject = False  # whether the message needs a file's name in front of it


class FileError(GameError):
    """Its message leaves out the subject, which is the file: "is empty"."""

    lacks_subject = True
