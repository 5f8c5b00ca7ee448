"""The question before the game closes."""

from tasksorter.ui.context import Context
from tasksorter.ui.picture_dialog import PictureDialog


def offer_to_quit(context: Context) -> None:
    text, close = "Your progress is saved as you go.", context.display.window.ask_to_close
    dialog = PictureDialog(context, "Leave the desk?", text, "Quit", close, no="Stay")
    context.nav.open(dialog.showing("hero/cheer"))
