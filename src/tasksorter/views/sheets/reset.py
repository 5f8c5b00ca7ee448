"""The question before all progress is deleted."""

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.typesetting import Align
from tasksorter.plurals import counted
from tasksorter.rules.facts import ProgressReset
from tasksorter.ui import routes
from tasksorter.ui.context import Context
from tasksorter.ui.dialog import Dialog
from tasksorter.ui.props.papers import rule, with_icon
from tasksorter.ui.widgets.tick_box import TickBox


class ResetDialog(Dialog):
    wide_size = tall_size = (1000, 960)

    def __init__(self, context: Context) -> None:
        super().__init__(
            context, "Start again?", "", "Delete everything", self._reset, dangerous=True
        )
        self._list_too: TickBox | None = None

    def explain(self, area: Rect) -> None:
        profile = self.core.profile
        self._add_list_choice(area.trimmed(top=area.height - 84))
        area = area.trimmed(bottom=100)
        where = "here and in your account" if self.core.online.account.state.name else "for good"
        warning, line = f"All of this will be lost {where}:", area.trimmed(bottom=area.height - 60)
        self.add(Label.line(line, warning, self.look.hand(44), Align.CENTRE))
        losses = (
            ("icons/star", f"Stars: {sum(map(profile.stars, profile.levels))}"),
            ("icons/coin", f"Coins: {profile.coins:,}"),
            ("icons/paw", f"Gear: {len(profile.owned)}"),
            ("icons/target", f"Badges: {len(profile.badges)}"),
            (
                "icons/sword",
                f"Bosses: {sum(record.wins > 0 for record in profile.bosses.values())}",
            ),
            ("icons/flame", f"Streak: {profile.daily_streak(self.core.today())}"),
            ("icons/clock", f"Relay levels: {len(profile.relay.records)}"),
            ("icons/trophy", "Every best score"),
            ("icons/tick", "Mission progress"),
            ("icons/pencil", "Your hero's name"),
        )
        for (icon, text), cell in zip(
            losses, area.trimmed(top=90, bottom=10).grid(2, 5, 20), strict=True
        ):
            self.add(with_icon(self.look, icon, text, cell, 32))

    def _add_list_choice(self, area: Rect) -> None:
        text = f"Delete My List too ({counted(len(self.core.my_list.value.tasks), 'task')})"
        self.add(rule(area.left, area.right, area.top))
        self._list_too = self.add(TickBox(self.look, text, text, area, ticked=self._erases_list))
        self._list_too.key = "My List too"

    @property
    def _erases_list(self) -> bool:
        return self._list_too is not None and self._list_too.ticked

    def _reset(self) -> None:
        if self._erases_list:
            self.core.my_list.erase()
        self.core.commit(ProgressReset())
        self.feedback.play("delete")
        self.nav.go(routes.Home())
