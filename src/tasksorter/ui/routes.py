"""Where the player can be. Views name each other only by these, which import no graphics."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from tasksorter.app.sorting_run import ModeRun
from tasksorter.rules.cards import Card, Trap
from tasksorter.rules.modes import Mode
from tasksorter.rules.packs import MAIN_PACK
from tasksorter.rules.recording import Recording
from tasksorter.rules.relay.recording import RelayRecording
from tasksorter.rules.settle import Settlement
from tasksorter.rules.sites.plan import Plan
from tasksorter.rules.sites.recording import SiteRecording

if TYPE_CHECKING:
    from tasksorter.app.online.duel_run import DuelRun


@dataclass(frozen=True)
class Route:
    pass


@dataclass(frozen=True)
class Title(Route):
    player_known: bool = False  # otherwise it asks, if there are several


@dataclass(frozen=True)
class Home(Route):
    from_title: bool = False


@dataclass(frozen=True)
class Players(Route):
    """With `must_choose`, nobody is playing yet, so there is no way back."""

    must_choose: bool = False
    then: Route = Home()


@dataclass(frozen=True)
class Roll(Route):
    """The names of a class that this computer has joined. `file` or `code` joins one first."""

    file: Path | None = None
    back: Route = Players()
    code: str = ""


@dataclass(frozen=True)
class Classroom(Route):
    """The pupil's set work, after taking in any work `files`."""

    files: tuple[Path, ...] = ()


@dataclass(frozen=True)
class PlayWork(Route):
    """Begins the pupil's next try."""

    work_id: str


@dataclass(frozen=True)
class LiveRound(Route):
    class_id: str


@dataclass(frozen=True)
class Map(Route):
    pack: str = MAIN_PACK
    level: int | None = None


@dataclass(frozen=True)
class Gear(Route):
    pass


@dataclass(frozen=True)
class Bosses(Route):
    """The page after the last boss is Online Boss."""

    boss: int | None = None


@dataclass(frozen=True)
class FaceOff(Route):
    boss: int


@dataclass(frozen=True)
class PlayDuel(Route):
    run: "DuelRun"


@dataclass(frozen=True)
class DuelResult(Route):
    run: "DuelRun"


@dataclass(frozen=True)
class Play(Route):
    mode: Mode


@dataclass(frozen=True)
class Watch(Route):
    recording: Recording


@dataclass(frozen=True)
class Results(Route):
    """`settlement` is None for a run that earned nothing because it did not count."""

    run: ModeRun
    settlement: Settlement | None
    seen_before: bool = False


@dataclass(frozen=True)
class Practice(Route):
    cards: tuple[Card, ...]
    then: Route
    pack: str = MAIN_PACK


@dataclass(frozen=True)
class HowISort(Route):
    pass


@dataclass(frozen=True)
class Training(Route):
    focus: Trap | None = None


@dataclass(frozen=True)
class RelayMenu(Route):
    pass


@dataclass(frozen=True)
class OwnJobs(Route):
    """Opens with this job in view, and this part of it chosen."""

    job_id: str | None = None
    part: int = 1


@dataclass(frozen=True)
class WatchRelay(Route):
    recording: RelayRecording


@dataclass(frozen=True)
class Sites(Route):
    """Site Manager's list, with the focus on this site or else on the next to be passed."""

    number: int | None = None


@dataclass(frozen=True)
class PlaySite(Route):
    """`plan` is on the lanes from the start, for a player who wants to better it."""

    number: int
    plan: Plan | None = None


@dataclass(frozen=True)
class PlayOwnSite(Route):
    job_id: str
    part: int = 1
    crews: int = 2
    plan: Plan | None = None


@dataclass(frozen=True)
class WatchSite(Route):
    recording: SiteRecording


@dataclass(frozen=True)
class MyList(Route):
    pass


@dataclass(frozen=True)
class Bring(Route):
    """Bring a list, a pack or a schedule from these files, or with none from the file picker."""

    paths: tuple[Path, ...] = ()
    then: Route = MyList()


@dataclass(frozen=True)
class OwnPacks(Route):
    pass


@dataclass(frozen=True)
class CrunchMenu(Route):
    pass


@dataclass(frozen=True)
class Crunch(Route):
    """The view for whichever phase the run is in."""

    run: ModeRun
