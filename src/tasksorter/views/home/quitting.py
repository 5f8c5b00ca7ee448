"""The question before the game closes."""

from tasksorter.language import tr
from tasksorter.ui.context import Context
from tasksorter.ui.dialog import Dialog


def offer_to_quit(context: Context) -> None:
    title, text = tr("Leave the desk?"), tr("Your progress is saved as you go.")
    close = context.display.window.ask_to_close
    context.nav.open(
        Dialog(context, title, text, tr("Quit"), close, no=tr("Stay"), picture="hero/cheer")
    )
