"""Superseded by `Dialog(picture=)`."""

from tasksorter.ui.dialog import Dialog


class PictureDialog(Dialog):
    def showing(self, picture: str) -> "PictureDialog":
        self._picture = picture
        return self
