"""Each mode's names, tune and routes. Screens ask `ui_of(mode)`, and never which mode they have."""

from typing import Any, Generic, TypeAlias, TypeVar

from tasksorter.app.classroom.work_mode import WorkMode
from tasksorter.app.core import Core
from tasksorter.app.sorting_run import ModeRun
from tasksorter.app.summary import daily_summary
from tasksorter.language import date_text, tr, tr_content
from tasksorter.rules.modes import (
    BossMode,
    CrunchMode,
    DailyMode,
    LevelMode,
    Mode,
    RushMode,
    outcome_of,
)
from tasksorter.rules.packs import MAIN_PACK
from tasksorter.rules.tuning import FULL_PACE
from tasksorter.ui import routes

M = TypeVar("M", bound=Mode)
Link: TypeAlias = tuple[str, routes.Route]  # a translated caption, and where it leads


class ModeUi(Generic[M]):
    """The defaults. A mode that differs has a subclass, listed in `MODE_UI`."""

    tune = "play"
    emblem: str | None = "icons/trophy"  # on the report card of a pass; None shows its stars
    is_set_work = False  # then it earns nothing, and a slower pace leaves no mark on it

    def __init__(self, mode: M, core: Core) -> None:
        self.mode, self.core, self.catalogue = mode, core, core.catalogue

    def heading(self) -> tuple[str, str]:
        """The kind and the name, such as "Level 2" and "At School"."""
        return tr("Game mode"), self.mode.id.capitalize()

    def title(self) -> str:
        """Shown during the round."""
        return self.heading()[1]

    def shown_pace(self, pace: int) -> int:
        return FULL_PACE if self.is_set_work else pace

    def back(self) -> Link:
        return tr("Home"), routes.Home()

    def again(self) -> routes.Route:
        return routes.Play(self.core.afresh(self.mode))

    def onward(self) -> Link | None:
        """What a pass leads on to."""
        return None

    def summary(self, run: ModeRun) -> str:
        """The text for a Share button. Without any, there is no button."""
        return ""

    def losses_running(self) -> int:
        """Enough losses in a row bring the offer of a slower pace."""
        return 0


class _Level(ModeUi[LevelMode]):
    emblem = None

    @property
    def _is_own(self) -> bool:
        return self.catalogue.is_own(self.mode.pack)

    def heading(self) -> tuple[str, str]:
        """A replay's pack may since have been removed or cut short."""
        level, pack = self.mode.level, self.catalogue.packs.get(self.mode.pack)
        if self._is_own:
            return tr("Your pack"), pack.title if pack else self.mode.pack
        known = pack and 1 <= level <= len(pack.levels) and pack.levels[level - 1]
        return tr("Level {n}", n=level), tr_content(known.title) if known else self.mode.pack

    def title(self) -> str:
        return super().title() if self._is_own else f"{self.mode.level} · {super().title()}"

    def back(self) -> Link:
        if self._is_own:
            return tr("Packs"), routes.OwnPacks()
        return tr("Map"), routes.Map(self.mode.pack, self.mode.level)

    def again(self) -> routes.Route:
        return routes.Play(self.core.level_mode(self.mode.level, self.mode.pack))

    def onward(self) -> Link | None:
        level, pack = self.mode.level + 1, self.mode.pack
        if not self._is_own and level <= len(self.catalogue.packs[pack].levels):
            return tr("Level {n}", n=level), routes.Play(self.core.level_mode(level, pack))
        if pack == MAIN_PACK:
            return tr_content(self.catalogue.rush.title), routes.Play(self.core.rush_mode())
        return None


class _Daily(ModeUi[DailyMode]):
    emblem = "home/peek-daily"

    def heading(self) -> tuple[str, str]:
        return date_text(self.mode.day, "yMMMMd"), tr("The Daily")

    def summary(self, run: ModeRun) -> str:
        day = self.mode.day
        streak = self.core.profile.days_passed_up_to(day)
        return daily_summary(day, outcome_of(run.game), run.round.judged, streak, run.pace)


class _Boss(ModeUi[BossMode]):
    tune = "battle"

    def heading(self) -> tuple[str, str]:
        boss = self.mode.boss
        return tr("Boss {n}", n=boss), tr_content(self.catalogue.bosses[boss - 1].name)

    def back(self) -> Link:
        return tr("Bosses"), routes.Bosses(self.mode.boss)

    def again(self) -> routes.Route:
        return routes.FaceOff(self.mode.boss)

    def onward(self) -> Link | None:
        boss = self.mode.boss + 1
        exists = boss <= len(self.catalogue.bosses)
        return (tr("Boss {n}", n=boss), routes.FaceOff(boss)) if exists else None

    def losses_running(self) -> int:
        return self.core.profile.boss_record(self.mode.boss).losses_running


class _Rush(ModeUi[RushMode]):
    tune, emblem = "rush", "map/disc-rush"

    def heading(self) -> tuple[str, str]:
        return tr_content(self.catalogue.main_pack.title), tr_content(self.catalogue.rush.title)

    def back(self) -> Link:
        return tr("Map"), routes.Map(level=len(self.catalogue.main_pack.levels) + 1)


class _Crunch(ModeUi[CrunchMode]):
    tune, emblem = "crunch", "crunch/emblem"

    def heading(self) -> tuple[str, str]:
        week = self.mode.week
        if week:
            return tr("Week of {date}", date=date_text(week, "MMMd")), tr("Crunch Time")
        return tr("Pressure {n}", n=self.mode.pressure), tr("Crunch Time")

    def back(self) -> Link:
        return tr("Menu"), routes.CrunchMenu()

    def again(self) -> routes.Route:
        if self.mode.week:
            return routes.Play(CrunchMode.of_week(self.core.today()))
        return routes.Play(self.core.crunch_mode(self.mode.pressure))


class _Work(ModeUi[WorkMode]):
    emblem, is_set_work = "class/apple", True

    def heading(self) -> tuple[str, str]:
        return tr("Set work"), tr_content(self.mode.title)

    def back(self) -> Link:
        return tr("Class"), routes.Classroom()

    def again(self) -> routes.Route:
        return routes.PlayWork(self.mode.work)

    def onward(self) -> Link:
        return self.back()


MODE_UI: dict[type[Mode], type[ModeUi[Any]]] = {
    LevelMode: _Level,
    DailyMode: _Daily,
    BossMode: _Boss,
    RushMode: _Rush,
    CrunchMode: _Crunch,
    WorkMode: _Work,
}


def ui_of(mode: Mode, core: Core) -> ModeUi[Mode]:
    return MODE_UI.get(type(mode), ModeUi)(mode, core)
