"""What there is to say to a player who is signed in, and the picture that goes with it."""

from dataclasses import dataclass

from tasksorter.app.account_files import FirstSync
from tasksorter.app.online.account_state import AccountState, Action
from tasksorter.app.online.sync import Status


@dataclass(frozen=True)
class Saying:
    picture: str
    heading: str
    text: str
    is_trouble: bool = False
    is_waiting: bool = False


_WAYS = {
    FirstSync.UPLOADED: ("cloud-up", "This computer's progress is now your account's too."),
    FirstSync.DOWNLOADED: (
        "cloud-down",
        "You have your account's progress. This computer's own comes back when you sign out.",
    ),
    FirstSync.RESUMED: ("cloud-up", "What you played here last time is going to your account."),
}
_DOING = {Action.SIGN_OUT: "Signing out…", Action.EXPORT: "Exporting…"}


def saying_for(state: AccountState) -> Saying:
    """The most pressing thing that is so."""
    syncs = [sync for sync in (state.save, state.list) if sync]
    if state.busy:
        heading = _DOING.get(state.busy, "One moment…")
        return Saying("server", heading, "Waiting for the server.", is_waiting=True)
    if state.expired:
        text = "The server wants your password again. Your progress is safe here."
        return Saying("padlock", "Sign in again", text, is_trouble=True)
    if state.problem:
        return Saying("cloud-worried", "That did not work", state.problem, is_trouble=True)
    if conflicted := next((sync for sync in syncs if sync.conflict), None):
        what = "Your progress" if conflicted is state.save else "My List"
        text = f"{what} here is not the same as on the server."
        return Saying("cloud-worried", "Choose one", text, is_trouble=True)
    if failed := next((sync for sync in syncs if sync.status is Status.FAILED), None):
        text = f"{failed.problem} Play on: the game keeps trying."
        return Saying("server-asleep", "Saved here only", text, is_trouble=True)
    if state.first_sync:
        picture, text = _WAYS[state.first_sync]
        return Saying(picture, "You are in!", text)
    if state.done is Action.CHANGE_PASSWORD:
        return Saying("padlock", "Password changed", "Use the new one next time you sign in.")
    if any(sync.status is Status.WORKING for sync in syncs):
        return Saying("cloud-up", "Saving…", "Checking with the server.", is_waiting=True)
    return Saying("cloud", "All saved", "Your progress is safe on the server.")
