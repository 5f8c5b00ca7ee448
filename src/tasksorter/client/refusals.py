"""A server's refusals, in the player's language."""

from tasksorter.language import message, tr

_BY_CODE = {
    "conflict": message("Another device saved first."),
    "name-taken": message("Someone already has that name, or one that looks like it."),
    "no-room": message("Nobody is waiting in a room with that code."),
    "no-show": message("The other player did not arrive."),
    "not-found": message("The server does not have that."),
    "not-listed": message("That run cannot be listed."),
    "other-content": message("Update the game and the server to the same version."),
    "over": message("This duel is over."),
    "replaced": message("You joined this duel from another window."),
    "signed-out": message("Please sign in again."),
    "too-large": message("That is larger than the server's limit."),
    "too-many": message("The server has had too many requests. Try again in a while."),
    "unavailable": message("The server cannot use its database just now."),
    "void": message("That duel is no longer running."),
    "wrong-password": message("That name, password or recovery code is wrong."),
}


def refusal_text(code: str, servers_words: str) -> str:
    """The code's sentence if it has a translation, or else the server's more exact English."""
    english = _BY_CODE.get(code)
    return tr(english) if english and tr(english) != english else servers_words
