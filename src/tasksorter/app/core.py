"""The whole game apart from its window."""

import secrets
import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import date
from itertools import count
from typing import TYPE_CHECKING

from tasksorter.app.clock import RoundClock, Seconds
from tasksorter.app.kept_runs import KeptRun, KeptRuns
from tasksorter.app.online.environment import Environment
from tasksorter.app.online.online_play import OnlinePlay
from tasksorter.app.player import Player
from tasksorter.app.records import Entry
from tasksorter.app.relay_run import RelayRun
from tasksorter.app.site_run import SiteRun
from tasksorter.app.sorting_run import ModeRun
from tasksorter.app.worker import Worker
from tasksorter.content.relay import level_spec
from tasksorter.language import message
from tasksorter.protocol.relay_replay import relay_to_json
from tasksorter.protocol.replay import replay_to_json
from tasksorter.protocol.settings import Settings
from tasksorter.protocol.site_replay import site_to_json
from tasksorter.rules.access import board_of, is_open, relay_board
from tasksorter.rules.cards import Trap
from tasksorter.rules.catalogue import Catalogue
from tasksorter.rules.drills import Training
from tasksorter.rules.events import Judged
from tasksorter.rules.facts import (
    TUTORIAL,
    Fact,
    ProgressReset,
    RelayBegun,
    RelayFinished,
    RunFinished,
    SiteFinished,
)
from tasksorter.rules.history import attempt_of
from tasksorter.rules.modes import (
    BossMode,
    CrunchMode,
    LevelMode,
    Mode,
    RushMode,
    material_for,
    outcome_of,
)
from tasksorter.rules.packs import MAIN_PACK
from tasksorter.rules.profile import Profile
from tasksorter.rules.relay.spec import RelaySpec
from tasksorter.rules.settle import Settlement
from tasksorter.rules.sites.site import Site
from tasksorter.rules.trainer import PackCard, Trainer, families_due, stock
from tasksorter.rules.tuning import FULL_PACE
from tasksorter.storage.folder import DataFolder
from tasksorter.storage.lock import file_version
from tasksorter.storage.players import LocalPlayer, Players

if TYPE_CHECKING:
    from tasksorter.app.classroom.classroom import Classroom
    from tasksorter.app.imports import Imports
    from tasksorter.app.my_list import ListEditor
    from tasksorter.client.transport import Transport

_TYPEABLE_SEEDS = 10**6


def _random_seed() -> int:
    return secrets.randbelow(2**31)


class Core:
    """The game for whoever is playing. Screens start runs here, and hand them back at the end.

    Time, chance and the network are passed in, so that a script can repeat a game.
    """

    def __init__(
        self,
        folder: DataFolder,
        seconds: Seconds = time.perf_counter,
        wall: Seconds = time.time,
        new_seed: Callable[[], int] = _random_seed,
        transport: "Transport | None" = None,
    ) -> None:
        self.seconds = seconds
        self.new_seed = new_seed
        self._wall = wall
        self.players = Players(folder, lambda text: self.worker.notify(text), self.today)
        self._open(folder, transport)
        if file_version(folder.computer.players):
            refusal = message("Removed players could not be deleted: {cause}.")
            self.worker.send(self.players.delete_expired, refusal)

    def switch(self, player: LocalPlayer) -> None:
        """Saves and closes all that is the last player's, and opens all that is this one's."""
        self.close()
        self._open(player.folder, self.online.env.made_transport)

    def _open(self, folder: DataFolder, transport: "Transport | None") -> None:
        self.worker = Worker()
        self.player = player = Player(folder, self.worker, self.seconds)
        self.folder, self.library = folder, player.library
        self.configure = player.configure
        self.kept_runs = KeptRuns(player, self.clock, self.today)
        self.online = OnlinePlay(Environment(player, self.seconds, self._wall, transport))
        self._imports: Imports | None = None  # these two load slowly, so are made at first use
        self._classroom: Classroom | None = None
        self._has_class_files = any(map(file_version, (folder.classes, folder.pupil)))

    @property
    def catalogue(self) -> Catalogue:
        return self.library.catalogue

    @property
    def profile(self) -> Profile:
        return self.player.progress.profile

    @property
    def settings(self) -> Settings:
        return self.player.settings

    @property
    def my_list(self) -> "ListEditor":
        return self.player.my_list

    @property
    def imports(self) -> "Imports":
        from tasksorter.app.imports import Imports

        self._imports = self._imports or Imports(self.my_list, self.library)
        return self._imports

    @property
    def classroom(self) -> "Classroom":
        from tasksorter.app.classroom.classroom import Classroom

        self._classroom = self._classroom or Classroom(self.online.env, self.players)
        return self._classroom

    @property
    def has_classroom(self) -> bool:
        """Ask this before using `classroom`, so that a game with no class never loads it."""
        return self._has_class_files or self._classroom is not None

    @property
    def is_shared(self) -> bool:
        """Whether the next person here may be someone else. It reads the disk."""
        has_joined = self.has_classroom and bool(self.classroom.computer.classes)
        return has_joined or self.players.are_several()

    def commit(self, fact: Fact) -> Settlement:
        wiped = self.kept_runs.own_ids() if isinstance(fact, ProgressReset) else []
        settlement = self.player.progress.commit(fact)
        for run_id in wiped:
            self.kept_runs.discard(run_id)
        if isinstance(fact, ProgressReset):
            self.player.job_bests.forget()
        return settlement

    def today(self) -> date:
        return date.fromtimestamp(self._wall())

    def clock(self, lead_in_ms: int = 0, pace: int | None = None) -> RoundClock:
        return RoundClock(pace or self.settings.pace, lead_in_ms, self.seconds, self._wall)

    def level_mode(self, level: int, pack: str = MAIN_PACK, seed: int | None = None) -> LevelMode:
        first_time = (pack, level) == (MAIN_PACK, 1) and TUTORIAL not in self.profile.seen
        seed = self.new_seed() if seed is None else seed
        return LevelMode(level, seed, pack, self.profile.gear, tutorial=first_time)

    def boss_mode(self, boss: int) -> BossMode:
        return BossMode(boss, self.new_seed(), self.profile.gear)

    def rush_mode(self) -> RushMode:
        return RushMode(self.new_seed())

    def crunch_mode(self, pressure: int) -> CrunchMode:
        return CrunchMode.for_player(self.profile, self.new_seed() % _TYPEABLE_SEEDS, pressure)

    def afresh(self, mode: Mode) -> Mode:
        return mode.afresh(self.new_seed(), self.today())

    def is_open(self, mode: Mode) -> bool:
        return is_open(mode, self.profile, self.catalogue)

    def start(self, mode: Mode, lead_in_ms: int = 0) -> ModeRun:
        material = material_for(mode, self.catalogue)
        run = ModeRun(mode, material, self.catalogue, self.clock(lead_in_ms))
        replay_to_json(run.recording())  # the first one is slow, and must not be in the last frame
        return run

    def remember(self, judged: Iterable[Judged], pack: str, mode: str) -> None:
        """Adds cards to the history. Hand each over once, as `SortingRun.take_judged` does."""
        self.player.history.add(attempt_of(each, pack, mode, self.today()) for each in judged)

    def remember_run(self, run: ModeRun) -> None:
        self.remember(run.take_judged(), run.mode.pack_id, run.mode.id)

    def finish(self, run: ModeRun, kept_as: str | None = None) -> Settlement | None:
        """Records a run. Returns None if it earns nothing: it was quit, or its mode is locked."""
        self.remember_run(run)
        if not run.round.finished:  # quitting records nothing else
            return None
        recording = run.recording()
        replay = replay_to_json(recording)
        self.player.keep_replay(replay)
        if not self.is_open(run.mode):
            return None
        outcome = outcome_of(run.game)
        board = board_of(run.mode, self.catalogue)
        if board and outcome.passed and run.pace == FULL_PACE:
            if (ranked := run.mode.ranked_moves(recording.moves)) != recording.moves:
                replay = replay_to_json(replace(recording, moves=ranked))
            self.player.progress.records.submit(Entry(board, outcome.score, replay))
        return self.commit(RunFinished(run.mode, outcome, run.pace, self.today(), kept_as))

    def finish_kept(self, run: KeptRun) -> Settlement | None:
        """Pays for a run that has finished, and only then clears its file."""
        run.keep()
        settlement = self.finish(run, run.id)
        self.kept_runs.discard(run.id)
        return settlement

    def training_cards(self) -> list[PackCard]:
        return stock(self.catalogue, self.profile, self.player.history.learner)

    @property
    def has_begun(self) -> bool:
        """Whether the player has played a first round, passed or not."""
        profile = self.profile
        return any((TUTORIAL in profile.seen, profile.levels, profile.coins, profile.owned))

    def families_due(self) -> list[str]:
        return families_due(self.training_cards(), self.player.history.learner, self.today())

    def start_training(self, focus: Trap | None = None) -> Training:
        learner, seed = self.player.history.learner, self.new_seed()
        trainer = Trainer(self.training_cards(), learner, self.today(), seed, focus)
        return Training(trainer, self.catalogue.tuning)

    def relay_spec(self, level: int, seed: int | None = None) -> RelaySpec:
        """Unless a seed is given, a new player's first job has no change order."""
        if seed is not None:
            return level_spec(level, seed)
        specs = (level_spec(level, each) for each in count(self.new_seed()))
        is_new = level == 1 and not self.profile.relay.records
        return next(spec for spec in specs if not (is_new and spec.jobs[0].change_order))

    def own_job_spec(self, job_id: str, part: int = 1) -> RelaySpec:
        return self.library.job_spec(job_id, part, self.new_seed())

    def start_relay(self, spec: RelaySpec) -> RelayRun:
        level = spec.level
        on_begin = None if level is None else lambda: self.commit(RelayBegun(level))
        return RelayRun(spec, self.clock(), on_begin)

    def finish_relay(self, run: RelayRun) -> Settlement | None:
        """Records a run. Returns None if it earns nothing: unfinished, or of no open level."""
        replay = relay_to_json(run.recording())
        self.player.keep_replay(replay)
        level, outcome = run.game.spec.level, run.outcome()
        if level is None or not outcome.finished or not self.profile.relay.level_open(level):
            return None
        if run.game.pace == FULL_PACE:
            self.player.progress.records.submit(Entry(relay_board(level), outcome.score, replay))
        return self.commit(RelayFinished(level, outcome, self.today(), run.game.pace))

    def own_site(self, job_id: str, part: int = 1, crews: int = 2) -> Site:
        return self.library.job_site(job_id, part, crews)

    def start_site(self, site: Site) -> SiteRun:
        return SiteRun(site, self.clock(pace=FULL_PACE), self.catalogue.version)

    def finish_site(self, run: SiteRun) -> Settlement | None:
        """Records a play. Returns None if it is unfinished, or of no open site."""
        self.player.keep_replay(site_to_json(run.recording()))
        number, outcome = run.game.site.number, run.outcome()
        if number is None or not outcome.finished or not self.profile.sites.is_open(number):
            return None
        return self.commit(SiteFinished(number, outcome, self.today()))

    def close(self) -> None:
        if self._classroom:
            self._classroom.close()
        self.online.close()
        self.kept_runs.flush()
        self.player.flush()
        self.worker.close()
