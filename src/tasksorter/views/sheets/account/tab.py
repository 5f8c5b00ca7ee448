"""The Account tab: with no server, with a server, or signed in."""

from collections.abc import Callable
from functools import partial

from tasksorter.app.online.account_state import AccountState, Action
from tasksorter.engine.geometry import Rect
from tasksorter.engine.nodes import Node
from tasksorter.engine.typesetting import Align
from tasksorter.language import message, tr
from tasksorter.ui import palette, routes
from tasksorter.ui.context import Context
from tasksorter.ui.layout import (
    Part,
    button,
    cell,
    choices,
    column,
    headed_text,
    on_note,
    picture,
    row,
    ruled,
    swaying,
    text,
    ticket,
)
from tasksorter.ui.props.characters import Hero
from tasksorter.ui.props.papers import tape
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.watch import Watch
from tasksorter.ui.widgets.widget import Command
from tasksorter.views.sheets.account import dialogs, forms
from tasksorter.views.sheets.account.backups import BackupsSheet
from tasksorter.views.sheets.account.form_sheet import FormSheet
from tasksorter.views.sheets.account.more import MoreSheet
from tasksorter.views.sheets.account.status import status_report
from tasksorter.views.sync_prompts.conflict import ConflictSheet

_BENEFITS = (
    ("online/cloud", message("Your progress, on any computer"), -2),
    ("online/podium", message("Leaderboards"), 1.5),
    ("online/rival", message("Duels with friends"), -1),
)
_FAREWELLS = {Action.SIGN_OUT: message("Signed out"), Action.DELETE: message("Account deleted")}
_FOLD_BELOW = 1100


def _first_focus(state: AccountState) -> str:
    """Once signed in it is the tab itself, so a repeated press cannot hit a new button."""
    return "tab/account" if state.name else "sign-up" if state.server else "connect"


class AccountTab:
    """Draws the account's state on the Settings sheet, which calls `update` while it shows."""

    def __init__(self, sheet: Sheet) -> None:
        self._sheet, self._context = sheet, sheet.context
        self._account = sheet.core.online.account
        self._state = Watch(lambda: self._account.state)

    def body(self) -> Part:
        state = self._account.state
        self._sheet.first_focus = _first_focus(state)
        if state.server is None:
            return self._without_server()
        rest = self._signed_in(state) if state.name else self._signed_out(state)
        card = self._card(state.server, state.name).sized(width=600)
        card = column(card.growing(), self._class_button().sized(width=600), gap=16)
        return row(card.sized(width=370), rest.growing(), gap=40, fold_below=_FOLD_BELOW)

    def update(self) -> None:
        if not self._state.changed():
            return
        before, state, sheet = self._state.before, self._state.value, self._sheet
        if sheet.nav.top is sheet:
            if state.exported and state.exported != before.exported:
                sheet.nav.open(dialogs.ExportedDialog(self._context, state.exported))
                self._account.dismiss()
            elif state.problem and not before.problem:
                self._context.feedback.play("refusal")
            elif before.name and not state.name:
                self._context.feedback.play("whoosh")
        sheet.refresh()
        if (before.server, before.name) != (state.server, state.name):
            sheet.focus.move_to(sheet.focus.find(_first_focus(state)), quietly=True)

    def _opener(self, make: Callable[[Context], Sheet]) -> Command:
        return lambda: self._context.nav.open(make(self._context))

    def _form(self, form: forms.Form) -> Command:
        return self._opener(partial(FormSheet, form=form))

    def _button(self, key: str, caption: str, icon: str, press: Command) -> Part:
        return button(self._sheet.look, key, caption, press, icon=icon, height=96)

    def _class_button(self) -> Part:
        roll = partial(self._context.nav.go, routes.Roll(back=routes.Home()))
        look, caption = self._sheet.look, tr("I'm in a class")
        return button(look, "class", caption, roll, tint=palette.NOTE_GREEN, height=76)

    def _greeting(self, heading: str, words: str) -> Part:
        """If a form was closed before its answer came, this shows its status instead."""
        state = self._account.state
        if state.busy or state.problem:
            report = status_report(state)
            heading, words = report.heading, report.text
        return headed_text(self._sheet.look, heading, words, may_clip=bool(state.problem))

    def _without_server(self) -> Part:
        look, notes = self._sheet.look, []
        for (drawing, benefit, angle), tint in zip(_BENEFITS, palette.NOTE_COLOURS, strict=False):
            caption = text(tr(benefit), look.hand(34), Align.CENTRE).sized(height=110)
            notes.append(on_note(column(picture(drawing, 160), caption, gap=0), tint, angle))
        words = tr(
            "Ask a teacher or a grown-up for a join code. Until then, the game calls nobody."
        )
        core, press, other = self._sheet.core, self._form(forms.CONNECT), None
        if server := core.has_classroom and core.classroom.server:
            words = tr("Class work needs none. To make one, connect to your class's server.")
            other = button(look, "server", tr("Change server"), press, height=76)
            press = partial(self._account.connect, server)
        connect = ticket(look, "connect", tr("CONNECT"), press, colour="green").sized(height=130)
        connect = column(connect, row(self._class_button(), other, gap=12), gap=22).sized(width=520)
        greeting = self._greeting(tr("No account yet"), words)
        below = row(greeting, connect, gap=40, fold_below=_FOLD_BELOW)
        return column(row(*notes, gap=30), below.growing())

    def _card(self, server: str, name: str | None) -> Part:
        sheet, look = self._sheet, self._sheet.look

        def hero(area: Rect) -> Hero:
            size = min(0.94, area.height / 420)
            return Hero(sheet, sheet.core.profile.gear, -6, area.bottom - 14, size)

        def name_tape(area: Rect) -> Node:
            return tape(look, name or "", area, angle=1, text_size=36, may_clip=True)

        contents = column(
            (cell(hero, 270) if name else picture("online/server", 270, largest=1.3)).growing(),
            cell(name_tape, 70, 460) if name else None,
            text(server, look.label(24), Align.CENTRE, lines=1, may_clip=True),
            gap=14,
        )
        return on_note(contents, palette.NOTE_BLUE, -1.5)

    def _signed_out(self, state: AccountState) -> Part:
        look, form, small = self._sheet.look, self._form, self._button
        heading = tr(_FAREWELLS.get(state.done or Action.CONNECT, message("Not signed in")))
        words = tr("New here? Sign up with a made-up name. Played before? Sign in.")
        big, forget = partial(ticket, look, width=400), self._opener(dialogs.forget_server)
        tickets = row(
            big("sign-up", tr("SIGN UP"), form(forms.SIGN_UP), colour="green"),
            big("sign-in", tr("SIGN IN"), form(forms.SIGN_IN), colour="orange"),
            gap=44,
        )
        others = row(
            small("lost-password", tr("Lost password"), "online/icon-key", form(forms.RECOVER)),
            small("server", tr("Change server"), "online/icon-server", form(forms.CONNECT)),
            small("forget", tr("Forget server"), "icons/cross", forget),
        )
        return column(
            column(self._greeting(heading, words), tickets, gap=50).growing(), ruled(others, 30)
        )

    def _signed_in(self, state: AccountState) -> Part:
        look, small, opener = self._sheet.look, self._button, self._opener
        options, on = {False: tr("Off"), True: tr("On")}, state.list is not None
        switch = choices(look, "sync-list", options, on, self._switch_list, name=tr("Sync My List"))
        buttons = row(
            small("backups", tr("Backups"), "icons/folder", opener(BackupsSheet)),
            small("more", tr("More…"), "online/icon-key", opener(MoreSheet)),
            small("sign-out", tr("Sign out"), "online/icon-door", opener(dialogs.SignOutDialog)),
        )
        list_sync = row(text(tr("Sync My List too"), look.hand(40)), switch.sized(width=400))
        return column(self._status(state), ruled(list_sync, 24), ruled(buttons, 24), gap=24)

    def _status(self, state: AccountState) -> Part:
        sheet, look, report = self._sheet, self._sheet.look, status_report(state)
        action: tuple[str, str, Command] = ("sync-now", tr("Sync now"), self._sync_now)
        if state.expired:
            action = ("sign-in", tr("Sign in"), self._form(forms.SIGN_IN))
        elif kind := next(iter(sheet.core.online.conflicts), None):
            action = ("choose", tr("Choose"), self._opener(partial(ConflictSheet, kind=kind)))
        tint, ink = palette.PAPER, palette.DARK_GREEN
        if report.is_trouble:
            tint, ink = palette.YELLOW, palette.DARK_RED
        drawing = swaying(picture(f"online/{report.picture}", 184), sheet.motion, report.is_waiting)
        left = column(drawing, button(look, *action, tint=tint, height=76)).sized(width=260)
        words = headed_text(look, report.heading, report.text, ink, may_clip=report.is_trouble)
        return row(left, words, gap=40).sized(height=280).growing()

    def _sync_now(self) -> None:
        self._account.dismiss()
        self._account.sync_now()

    def _switch_list(self, on: bool) -> None:
        if on != (self._account.state.list is not None):
            self._context.nav.open(dialogs.switch_list_sync(self._context, on))
