"""The account's state as a heading, a sentence and a picture."""

from dataclasses import dataclass
from functools import partial

from tasksorter.app.account_files import FirstSync
from tasksorter.app.online.account_state import AccountState, Action
from tasksorter.app.online.sync import Status
from tasksorter.language import message, tr


@dataclass(frozen=True)
class StatusReport:
    picture: str
    heading: str
    text: str
    is_trouble: bool = False
    is_waiting: bool = False


_trouble, _waiting = partial(StatusReport, is_trouble=True), partial(StatusReport, is_waiting=True)
_WELCOMES = {
    FirstSync.UPLOADED: message("This computer's progress is now your account's too."),
    FirstSync.DOWNLOADED: message(
        "You have your account's progress. This computer's own comes back when you sign out."
    ),
    FirstSync.RESUMED: message("What you played here last time is going to your account."),
}
_DOING = {Action.SIGN_OUT: message("Signing out…"), Action.EXPORT: message("Exporting…")}


def status_report(state: AccountState) -> StatusReport:
    """Reports only the most urgent thing."""
    syncs = [sync for sync in (state.save, state.list) if sync]
    if state.busy:
        heading = tr(_DOING.get(state.busy, message("One moment…")))
        return _waiting("server", heading, tr("Waiting for the server."))
    if state.expired:
        text = tr("The server wants your password again. Your progress is safe here.")
        return _trouble("padlock", tr("Sign in again"), text)
    if state.problem:
        return _trouble("cloud-worried", tr("That did not work"), state.problem)
    if conflicted := next((sync for sync in syncs if sync.conflict), None):
        text = tr("My List here is not the same as on the server.")
        if conflicted is state.save:
            text = tr("Your progress here is not the same as on the server.")
        return _trouble("cloud-worried", tr("Choose one"), text)
    if failed := next((sync for sync in syncs if sync.status is Status.FAILED), None):
        text = tr("{problem} Play on: the game keeps trying.", problem=failed.problem)
        return _trouble("server-asleep", tr("Saved here only"), text)
    if state.first_sync:
        picture = "cloud-down" if state.first_sync is FirstSync.DOWNLOADED else "cloud-up"
        return StatusReport(picture, tr("You are in!"), tr(_WELCOMES[state.first_sync]))
    if state.done is Action.CHANGE_PASSWORD:
        text = tr("Use the new one next time you sign in.")
        return StatusReport("padlock", tr("Password changed"), text)
    if any(sync.status is Status.WORKING for sync in syncs):
        return _waiting("cloud-up", tr("Saving…"), tr("Checking with the server."))
    return StatusReport("cloud", tr("All saved"), tr("Your progress is safe on the server."))
