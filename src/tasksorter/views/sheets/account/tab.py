"""The Account tab: with no server, with a server, or signed in."""

from collections.abc import Callable
from functools import partial

from tasksorter.app.online.account_state import AccountState, Action
from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.typesetting import Align
from tasksorter.ui import palette
from tasksorter.ui.context import Context
from tasksorter.ui.props.characters import Hero
from tasksorter.ui.props.notes import headed_text, pinned_note, sway
from tasksorter.ui.props.papers import fitted, rule, tape
from tasksorter.ui.sheet import Sheet
from tasksorter.ui.watch import Watch
from tasksorter.ui.widgets.buttons import Button, Ticket
from tasksorter.ui.widgets.rows import choices
from tasksorter.ui.widgets.widget import Command
from tasksorter.views.sheets.account import dialogs, forms
from tasksorter.views.sheets.account.backups import BackupsSheet
from tasksorter.views.sheets.account.status import saying_for
from tasksorter.views.sync_prompts.conflict import ConflictSheet

_PERKS = (
    ("online/cloud", "Your progress, on any computer"),
    ("online/podium", "Leaderboards"),
    ("online/rival", "Duels with friends"),
)
_PARTINGS = {Action.SIGN_OUT: "Signed out", Action.DELETE: "Account deleted"}


def _way_on(state: AccountState) -> str:
    """Where the focus goes: never to a button that only took the place of the one just pressed."""
    return "Tab: Account" if state.name else "SIGN UP" if state.server else "CONNECT"


def _news(state: AccountState) -> tuple[str, str] | None:
    """Of a form that was closed before its answer came."""
    saying = saying_for(state)
    return (saying.heading, saying.text) if state.busy or state.problem else None


class AccountTab:
    def __init__(self, sheet: Sheet) -> None:
        self._sheet, self._context = sheet, sheet.context
        self._account = sheet.core.online.account
        self._state = Watch(lambda: self._account.state)

    def fill(self, area: Rect) -> None:
        state, sheet = self._account.state, self._sheet
        sheet.add(rule(area.left, area.right, area.top))
        area = area.trimmed(top=30)
        sheet.first_focus = _way_on(state)
        if state.server is None:
            return self._invite(area)
        side, rest = sheet.stage.pick(
            (area.trimmed(right=area.width - 370, bottom=6), area.trimmed(left=410)),
            (Rect.around(area.x, area.top + 195, 560, 390), area.trimmed(top=416)),
        )
        self._add_card(state, side)
        return self._offer_ways_in(state, rest) if state.name is None else self._serve(state, rest)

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
            sheet.focus.move_to(sheet.focus.find(_way_on(state)), quietly=True)

    def _opener(self, make: Callable[[Context], Sheet]) -> Command:
        return lambda: self._context.nav.open(make(self._context))

    def _invite(self, area: Rect) -> None:
        sheet, look = self._sheet, self._sheet.look
        perks = area.trimmed(10, 0, 10, area.height - sheet.stage.pick(390, 440))
        for number, cell in enumerate(perks.grid(3, 1, sheet.stage.pick(44, 22))):
            picture, text = _PERKS[number]
            note = sheet.add(pinned_note(cell, palette.NOTE_COLOURS[number], (-2, 1.5, -1)[number]))
            box = Rect.around(0, 0, cell.width - 50, cell.height - 50)
            note.add(fitted(picture, box.trimmed(top=14, bottom=100), shadow=0.5))
            note.add(Label.within(box.trimmed(top=box.height - 92), text, look.hand(34)))
        rest = area.trimmed(top=perks.height + 30)
        words, ticket = sheet.stage.pick(
            (rest.trimmed(right=580), Rect.around(rest.right - 280, rest.y, 530, 160)),
            (rest.trimmed(bottom=270), Rect.around(rest.x, rest.bottom - 150, 600, 180)),
        )
        text = "Ask a teacher or a grown-up for a join code. Until then, the game calls nobody."
        align = sheet.stage.pick(Align.LEFT, Align.CENTRE)
        said = _news(self._account.state) or ("No server yet", text)
        sheet.add(headed_text(look, *said, words, align=align))
        connect = self._opener(forms.ConnectForm)
        sheet.add(Ticket(look, "CONNECT", "CONNECT", ticket, connect, colour="green", angle=-2))

    def _add_card(self, state: AccountState, area: Rect) -> None:
        sheet, look = self._sheet, self._sheet.look
        note = sheet.add(pinned_note(area, palette.NOTE_BLUE, -1.5))
        box = Rect.around(0, 0, area.width - 44, area.height - 50)
        server = Label(state.server or "", look.label(24), 0, box.bottom - 24, width=box.width - 40)
        note.add(server).may_clip = True
        if state.name is None:
            note.add(
                fitted("online/server", box.trimmed(top=20, bottom=70), shadow=0.5, largest=1.3)
            )
            return
        size, feet = sheet.stage.pick((0.94, box.bottom - 160), (0.56, box.bottom - 116))
        note.add(Hero(sheet.motion, sheet.core.profile.gear, -6, feet, size))
        strip = Rect.around(0, box.bottom - sheet.stage.pick(100, 84), box.width, 70)
        note.add(tape(look, state.name, strip, angle=1, text_size=36, may_clip=True))

    def _offer_ways_in(self, state: AccountState, area: Rect) -> None:
        sheet, look = self._sheet, self._sheet.look
        heading = _PARTINGS.get(state.done or Action.CONNECT, "Who is playing?")
        text = "New here? Sign up with a made-up name. Played before? Sign in."
        said = _news(state) or (heading, text)
        sheet.add(headed_text(look, *said, area.trimmed(bottom=area.height - 190)))
        up, in_ = Rect(area.left, area.top + 250, area.width, 146).grid(2, 1, 24)
        sheet.add(
            Ticket(look, "SIGN UP", "SIGN UP", up, self._opener(forms.SignUpForm), colour="green")
        )
        sign_in = self._opener(forms.SignInForm)
        sheet.add(Ticket(look, "SIGN IN", "SIGN IN", in_, sign_in, colour="orange", angle=2))
        sheet.add(rule(area.left, area.right, area.bottom - 166))
        self._add_buttons(
            area.trimmed(top=area.height - 130, bottom=20),
            ("Lost password", "online/icon-key", self._opener(forms.RecoverForm)),
            ("Change server", "online/icon-server", self._opener(forms.ConnectForm)),
            ("Forget server", "icons/cross", self._opener(dialogs.forget_server)),
        )

    def _serve(self, state: AccountState, area: Rect) -> None:
        sheet, look = self._sheet, self._sheet.look
        self._add_status(state, area.trimmed(bottom=340))
        row = Rect(area.left, area.bottom - 312, area.width, 76)
        sheet.add(rule(area.left, area.right, row.top - 16))
        sheet.add(Label.line(row.trimmed(right=460), "Sync My List too", look.hand(40)))
        switch, options = row.trimmed(left=row.width - 430), {False: "Off", True: "On"}
        on = state.list is not None
        sheet.add(choices(look, "Sync My List", switch, options, on, self._switch_list))
        sheet.add(rule(area.left, area.right, row.bottom + 16))
        password = forms.RecoverForm if state.expired else forms.PasswordForm
        upper, lower = area.trimmed(top=area.height - 198, bottom=4).grid(1, 2, 18)
        self._add_buttons(
            upper,
            ("Password", "icons/lock", self._opener(password)),
            ("Recovery code", "online/icon-key", self._opener(forms.NewCodeForm)),
            ("Sign out", "online/icon-door", self._opener(dialogs.SignOutDialog)),
        )
        self._add_buttons(
            lower,
            ("Backups", "icons/folder", self._opener(BackupsSheet)),
            ("Export", "icons/down", self._account.export),
            ("Server", "online/icon-server", self._opener(forms.ConnectForm)),
            ("Delete…", "icons/bin", self._opener(forms.DeleteForm)),
        )

    def _add_status(self, state: AccountState, area: Rect) -> None:
        sheet, look, saying = self._sheet, self._sheet.look, saying_for(state)
        picture = sheet.add(Node(area.left + 130, area.top + 96))
        picture.add(fitted(f"online/{saying.picture}", Rect.around(0, 0, 250, 184), shadow=0.5))
        if saying.is_waiting:
            sway(sheet.motion, picture)
        colour = palette.DARK_RED if saying.is_trouble else palette.DARK_GREEN
        sheet.add(headed_text(look, saying.heading, saying.text, area.trimmed(left=300), colour))
        name = "Sync now"
        command: Command = self._sync_now
        kind = next(iter(sheet.core.online.conflicts), None)
        if state.expired:
            name, command = "Sign in", self._opener(forms.SignInForm)
        elif kind:
            name, command = "Choose", self._opener(partial(ConflictSheet, kind=kind))
        tint = palette.YELLOW if saying.is_trouble else palette.PAPER
        button = Rect(area.left, area.top + 208, 260, 76)
        sheet.add(Button(look, name, name, button, command, tint=tint))

    def _add_buttons(self, area: Rect, *buttons: tuple[str, str, Command]) -> None:
        cells = area.grid(len(buttons), 1, 18)
        for (name, icon, command), cell in zip(buttons, cells, strict=True):
            tint = palette.NOTE_PINK if icon == "icons/bin" else None
            self._sheet.add(
                Button(self._sheet.look, name, name, cell, command, icon=icon, tint=tint)
            )

    def _sync_now(self) -> None:
        self._account.dismiss()
        self._account.sync_now()

    def _switch_list(self, on: bool) -> None:
        if on != (self._account.state.list is not None):
            self._context.nav.open(dialogs.switch_list_sync(self._context, on))
