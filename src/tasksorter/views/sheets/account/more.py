"""What is seldom done to an account. Choosing one closes this sheet."""

from functools import partial

from tasksorter.language import message, tr
from tasksorter.ui import palette
from tasksorter.ui.layout import Part, button, column, row, text
from tasksorter.ui.sheet import Sheet
from tasksorter.views.sheets.account import forms
from tasksorter.views.sheets.account.form_sheet import FormSheet

# Each one's caption, icon, explanation and form. Export has no form.
_CHOICES = {
    "password": (
        message("Password"),
        "icons/lock",
        message("Choose a new one."),
        forms.CHANGE_PASSWORD,
    ),
    "new-code": (
        message("Recovery code"),
        "online/icon-key",
        message("Replace a code that is lost."),
        forms.NEW_CODE,
    ),
    "export": (message("Export"), "icons/down", message("Save all your data to a file."), None),
    "server": (
        message("Server"),
        "online/icon-server",
        message("Type another join code."),
        forms.CONNECT,
    ),
    "delete": (message("Delete…"), "icons/bin", message("Remove your account."), forms.DELETE),
}


class MoreSheet(Sheet):
    title = message("Account")
    width = 1160

    def body(self) -> Part:
        return column(*map(self._row, _CHOICES))

    def _row(self, key: str) -> Part:
        caption, icon, words, form = _CHOICES[key]
        tint, press = palette.NOTE_PINK if key == "delete" else None, partial(self._choose, form)
        choice = button(self.look, key, tr(caption), press, icon=icon, tint=tint)
        return row(choice.sized(width=420), text(tr(words), self.look.hand(38)), gap=36)

    def _choose(self, form: forms.Form | None) -> None:
        account = self.core.online.account
        self.close()
        if form is forms.CHANGE_PASSWORD and account.state.expired:
            form = forms.RECOVER
        if form:
            self.nav.open(FormSheet(self.context, form))
        else:
            account.export()
