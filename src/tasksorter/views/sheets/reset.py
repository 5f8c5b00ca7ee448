"""The question before all progress is deleted."""

from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.rules.facts import ProgressReset
from tasksorter.ui import routes
from tasksorter.ui.desk import Desk
from tasksorter.ui.dialog import Dialog
from tasksorter.ui.props.papers import with_icon


class ResetDialog(Dialog):
    wide_size = tall_size = (1000, 800)

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Start again?", "", "Delete everything", self._reset, dangerous=True)

    def explain(self, area: Rect) -> None:
        profile = self.core.profile
        self.add(
            Label(
                "All of this will be lost for good:",
                self.look.hand(44),
                area.x,
                area.top + 30,
                width=area.width,
            )
        )
        losses = (
            ("icons/star", f"Stars: {profile.stars()}"),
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
        )
        for (icon, text), cell in zip(
            losses, area.trimmed(top=90, bottom=10).grid(2, 4, 22), strict=True
        ):
            self.add(with_icon(self.look, icon, text, cell, 32))

    def _reset(self) -> None:
        self.core.commit(ProgressReset())
        self.desk.play("delete")
        self.nav.go(routes.Home())
