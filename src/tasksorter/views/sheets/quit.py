"""The question before the game closes."""

from tasksorter.language import tr
from tasksorter.ui.dialog import Dialog
from tasksorter.ui.layout.hero import hero_part
from tasksorter.ui.screen import Screen


def quit_dialog(screen: Screen) -> Dialog:
    title, text = tr("Leave the desk?"), tr("Your progress is saved as you go.")
    yes, no, close = tr("Quit"), tr("Stay"), screen.display.window.ask_to_close
    waving = hero_part(screen, "cheer", 260, 260)
    return Dialog(screen.context, title, text, yes, close, no=no, picture=waving)
