"""Settings, on tabs."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import LiveLabel
from tasksorter.engine.typesetting import Align
from tasksorter.language import languages, message, tr
from tasksorter.protocol.settings import TEXT_SIZES
from tasksorter.rules import tuning
from tasksorter.ui import palette, routes
from tasksorter.ui.context import Context
from tasksorter.ui.focus import neighbour_in_row
from tasksorter.ui.layout import Part, button, choices, column, row, ruled, spoken, steady, text
from tasksorter.ui.sheet import Sheet
from tasksorter.views.sheets.rebinding import ACTION_NAMES, binding_buttons
from tasksorter.views.sheets.reset import ResetDialog
from tasksorter.views.sheets.setting_parts import background_picker, volume_sliders

if TYPE_CHECKING:
    from tasksorter.views.sheets.account.tab import AccountTab

T = TypeVar("T")

_GAP = 9
_TABS = {
    "look": message("Look"),
    "sound": message("Sound and play"),
    "speech": message("Speech"),
    "controls": message("Controls"),
    "account": message("Account"),
}
_HINTS = {  # by the first part of a control's key
    "language": message("Your own tasks and cards stay as you wrote them."),
    "background": message("The board that the game is played on."),
    "text_size": message("Bigger words, on bigger cards."),
    "plain_font": message("Printed letters in place of handwriting."),
    "calm": message("No shaking or zooming, and a softer red."),
    "fullscreen": message("The game fills the whole screen."),
    "music": message("How loud the tunes are."),
    "effects": message("How loud the cards and buttons are."),
    "muted": message("Silence, without losing your volumes."),
    "crackle_guard": message("For sound that breaks up. It comes a little later."),
    "pace": message("More time to read. Slower scores stay off the boards."),
    "read_cards": message("The clock waits for each card. Such scores stay off the boards."),
    "speak_everything": message("The whole game can be played with the screen off."),
    "vibration": message("A controller rumbles as you sort."),
    "players": message("Everyone who shares this computer can have their own."),
    "reset": message("Start the game again. It asks first."),
    "key": message("Choose another key for this."),
    "button": message("Choose another controller button for this."),
    "usual": message("Put every key and button back as it came."),
}
_SPEECH_KEYS = (
    (message("Speech on or off"), message("F1, or click both sticks")),
    (message("Say it again"), message("F3, or click the left stick")),
    (message("Read the screen"), message("F5, or click the right stick")),
    (message("Stop the voice"), message("The Control key")),
)


def open_account(context: Context) -> None:
    sheet = SettingsSheet(context)
    sheet.tab = "account"
    context.nav.open(sheet)


class SettingsSheet(Sheet):
    title = message("Settings")
    tab = "look"
    in_round = False  # then nothing is offered that could replace the progress
    _account_tab: "AccountTab | None" = None

    @property
    def _tabs(self) -> list[str]:
        return [tab for tab in _TABS if not (self.in_round and tab == "account")]

    def body(self) -> Part:
        first, rest = self._tab_row(self._tabs[:2]), self._tab_row(self._tabs[2:])
        tabs = row(first.weighted(2), rest.weighted(len(self._tabs) - 2), gap=14, fold_below=1000)
        pages = {"look": self._look(), "sound": self._sound(), "controls": self._controls()}
        pages["speech"] = self._speech()
        shown = pages.get(self.tab) or self._account()
        return column(tabs, steady(shown, list(pages.values())).growing())

    def _tab_row(self, tabs: list[str]) -> Part:
        names = {tab: tr(_TABS[tab]) for tab in tabs}
        return choices(self.look, "tab", names, self.tab, self._open_tab, name=tr("Tab"), height=84)

    def build(self) -> None:
        super().build()
        self.focus.steer = neighbour_in_row
        margin = Rect(self.area.left + 54, self.area.bottom - 68, self.area.width - 170, 48)
        style = self.look.hand(32, palette.DARK_BLUE)
        self.hint = self.add(LiveLabel(margin, style, lines=1, align=Align.LEFT))
        self.motion.each_frame(self._explain_focus)

    def _explain_focus(self, _: float) -> None:
        focused = self.focus.current
        hint = _HINTS.get(focused.key.partition("/")[0]) if focused else None
        if (words := tr(hint) if hint else "") != self.hint.text:
            self.hint.write(words)

    def turn_page(self, step: int) -> bool:
        tabs = self._tabs
        self.feedback.play("page")
        self._open_tab(tabs[(tabs.index(self.tab) + step) % len(tabs)])
        self.focus.move_to(self.focus.find(f"tab/{self.tab}"), quietly=True)
        return True

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._account_tab and self.tab == "account":
            self._account_tab.update()

    def on_close(self) -> None:
        if self._account_tab:
            self.core.online.account.dismiss()  # its news has been read

    def _open_tab(self, tab: str) -> None:
        self.tab = tab
        self.refresh()

    def _look(self) -> Part:
        settings = self.core.settings
        return column(
            self._choice(tr("Language"), "language", languages(), self.look.language),
            self._row(tr("Background"), background_picker(self)),
            self._percent(tr("Text size"), "text_size", TEXT_SIZES, settings.text_size),
            self._switch(tr("Plain font"), "plain_font", settings.plain_font),
            self._switch(tr("Calm screen"), "calm", self.look.calm),
            self._switch(tr("Fullscreen"), "fullscreen", self.display.window.fullscreen),
            gap=_GAP,
        )

    def _sound(self) -> Part:
        settings, pink = self.core.settings, palette.NOTE_PINK
        pace = tr("Next round's pace") if self.in_round else tr("Pace")
        reset = button(
            self.look, "reset", tr("Reset…"), self._reset, icon="icons/bin", tint=pink, height=76
        )
        go = partial(self.nav.go, routes.Players())
        players = button(self.look, "players", tr("Players…"), go, icon="icons/swap", height=76)
        return column(
            *(self._row(name, slider) for name, slider in volume_sliders(self).items()),
            self._switch(tr("Mute"), "muted", self.feedback.muted),
            self._switch(tr("Crackle guard"), "crackle_guard", settings.crackle_guard),
            self._percent(pace, "pace", tuning.PACES, settings.pace),
            self._switch(tr("Vibration"), "vibration", settings.vibration),
            not self.in_round and self._row(tr("Progress"), row(players, reset)),
            gap=_GAP,
        )

    def _speech(self) -> Part:
        settings, style = self.core.settings, self.look.hand(36, palette.DARK_BLUE)
        return column(
            self._switch(tr("Read the cards"), "read_cards", settings.read_cards),
            self._switch(tr("Speak everything"), "speak_everything", settings.speak_everything),
            *(
                self._row(tr(does), text(tr(keys), style, lines=2), named=False)
                for does, keys in _SPEECH_KEYS
            ),
            gap=_GAP,
        )

    def _controls(self) -> Part:
        usual = partial(self._set, keys={}, buttons={})
        restore = button(self.look, "usual", tr("Usual controls"), usual, icon="icons/undo")
        return column(
            *(self._row(tr(name), binding_buttons(self, a)) for a, name in ACTION_NAMES.items()),
            self._row("", restore),
            gap=_GAP,
        )

    def _account(self) -> Part:
        from tasksorter.views.sheets.account.tab import AccountTab

        self._account_tab = self._account_tab or AccountTab(self)
        return self._account_tab.body()

    def _row(self, name: str, control: Part, *, named: bool = True) -> Part:
        """A setting's name beside its control, or above it on a narrow sheet.

        A control that is `named` speaks the name itself.
        """
        caption = text(name, self.look.hand(40), lines=1).sized(width=390)
        caption = spoken(caption, "") if named else caption
        return ruled(row(caption, control, gap=10, fold_below=1000).growing(), _GAP).growing()

    def _switch(self, name: str, field: str, on: bool) -> Part:
        return self._choice(name, field, {False: tr("Off"), True: tr("On")}, on)

    def _percent(self, name: str, field: str, values: Sequence[int], chosen: int) -> Part:
        options = {value: tr("{number}%", number=value) for value in values}
        return self._choice(name, field, options, chosen)

    def _choice(self, name: str, field: str, options: Mapping[T, str], chosen: T) -> Part:
        def choose(value: T) -> None:
            self._set(**{field: value})

        return self._row(name, choices(self.look, field, options, chosen, choose, name=name))

    def _set(self, **changes: object) -> None:
        self.context.loop.configure(**changes)
        self.refresh()
        if "vibration" in changes:
            self.feedback.rumble()

    def _reset(self) -> None:
        self.nav.open(ResetDialog(self.context))
