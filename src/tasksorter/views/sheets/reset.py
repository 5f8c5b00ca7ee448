"""The question before all progress is deleted."""

from functools import partial

from tasksorter.language import tr, tr_n
from tasksorter.rules.facts import ProgressReset
from tasksorter.ui import routes
from tasksorter.ui.context import Context
from tasksorter.ui.dialog import Dialog
from tasksorter.ui.layout import Part, column, grid, icon_text, ruled, tick_box


class ResetDialog(Dialog):
    def __init__(self, context: Context) -> None:
        warning = (
            tr("All of this will be lost here and in your account:")
            if context.core.online.account.state.name
            else tr("All of this will be lost for good:")
        )
        title, yes = tr("Start again?"), tr("Delete everything")
        super().__init__(context, title, warning, yes, self._reset, dangerous=True)
        self._erases_list = False

    def details(self) -> Part:
        look, profile = self.look, self.core.profile
        beaten = sum(record.wins > 0 for record in profile.bosses.values())
        losses = {
            "star": tr("Stars: {count}", count=sum(map(profile.stars, profile.levels))),
            "coin": tr("Coins: {count}", count=profile.coins),
            "paw": tr("Gear and tools: {count}", count=len(profile.owned)),
            "target": tr("Badges: {count}", count=len(profile.badges)),
            "sword": tr("Bosses: {count}", count=beaten),
            "flame": tr("Streak: {count}", count=profile.daily_streak(self.core.today())),
            "clock": tr("Relay levels: {count}", count=len(profile.relay.records)),
            "box": tr("Sites: {count}", count=len(profile.sites.records)),
            "trophy": tr("Every best score"),
            "tick": tr("Missions, history"),
            "pencil": tr("Your hero"),
        }
        if self.core.kept_runs.is_waiting:
            losses["calendar"] = tr("Your Crunch Time run")
        lines = [icon_text(look, f"icons/{icon}", words, 32) for icon, words in losses.items()]
        caption = tr_n(
            "Delete My List too ({count} task)",
            "Delete My List too ({count} tasks)",
            len(self.core.my_list.value.tasks),
        )
        choose = partial(setattr, self, "_erases_list")
        list_too = tick_box(look, "list-too", caption, self._erases_list, choose)
        return column(grid(lines, narrowest=400), ruled(list_too))

    def _reset(self) -> None:
        if self._erases_list:
            self.core.my_list.erase()
        self.core.commit(ProgressReset())
        self.feedback.play("delete")
        self.nav.go(routes.Home())
