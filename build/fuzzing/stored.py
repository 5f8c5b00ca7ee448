"""A data folder with a file of every kind in it, and a visit that reads them all."""

import time
from contextlib import closing, suppress
from pathlib import Path

from support.classes import played as tried
from support.cores import played
from support.kept_runs import open_crunch, play_until, won
from tasksorter.app.core import Core
from tasksorter.diagnostics.relay_bot import RelayBot
from tasksorter.diagnostics.scripted_server import ScriptedTransport
from tasksorter.errors import GameError
from tasksorter.protocol.classroom import Roster, Work
from tasksorter.protocol.classroom_codes import new_home_code
from tasksorter.rules.sites.moves import Start
from tasksorter.rules.sites.recording import moves_for
from tasksorter.rules.sites.search import best_finish
from tasksorter.storage.classes import JOINED_CLASSES, JoinedClass, JoinedClasses
from tasksorter.storage.document_file import DocumentFile
from tasksorter.storage.folder import DataFolder

_NOW = 1_800_000_000  # fixed, so that a seed damages the same files on any day


def _opened(home: Path) -> closing[Core]:
    """With a server that is always down, so that no stored address is ever dialled."""
    offline = ScriptedTransport(time.perf_counter)
    return closing(Core(DataFolder(home), wall=lambda: _NOW, new_seed=lambda: 1, transport=offline))


def play_everything(home: Path, work: Work, job_id: str) -> None:
    """Leaves a replay of each newer mode, a waiting run, a second player and a pupil's seat."""
    with _opened(home) as core:
        core.configure(music=10)
        core.players.add("Zoë")
        core.my_list.paste("essay due Friday 5pm\ngym every Tuesday\nbins")
        open_crunch(core)
        core.finish(played(core, core.level_mode(2)))
        core.finish_kept(won(core, core.crunch_mode(1)))
        play_until(core.kept_runs.begin(core.crunch_mode(1)), lambda game: len(game.judged) > 9)
        for spec in (core.relay_spec(1), core.own_job_spec(job_id)):
            relay = core.start_relay(spec)
            relay.moves += RelayBot().play(relay.game)
            core.finish_relay(relay)
        core.player.job_bests.enter(job_id, 1, relay, core.today())
        for site in (core.catalogue.sites[1], core.own_site(job_id)):
            run = core.start_site(site)
            for move in (*moves_for(best_finish(site).plan), Start(), Start()):
                run.move(move)
            core.finish_site(run)
        _join_class(core, work)


def _join_class(core: Core, work: Work) -> None:
    code, files = new_home_code("01"), core.classroom.files
    core.classroom.take_home_code(work.class_id, work.class_name, code)
    files.take_file(work)
    files.keep_try(work, tried(work, code), finished=True)
    core.worker.wait()
    roster = Roster(id=work.class_id, name=work.class_name, pupils=())
    joined = {work.class_id: JoinedClass(code="localhost#7KQ2-M9XD", roster=roster)}
    file = DocumentFile(core.folder.classes, JOINED_CLASSES, core.worker.notify)
    file.update(lambda _: JoinedClasses(classes=joined))


def read_everything(home: Path) -> None:
    """What the screens ask for, each apart from the others' refusals, and then one more round."""
    with _opened(home) as core:
        today, homework = core.today(), core.classroom.homework
        for read in (
            lambda: (core.settings, core.configure(effects=20), core.is_shared),
            lambda: [core.players.profile_of(each.folder) for each in core.players.all()],
            lambda: (core.my_list.for_today(today), core.my_list.add("post the letter")),
            lambda: (core.families_due(), core.start_training()),
            lambda: [core.player.job_bests.of(job, 1) for job in core.library.jobs],
            lambda: [core.own_job_spec(job) for job in core.library.jobs],
            lambda: list(core.catalogue.packs.values()),
            lambda: [homework.start_cards(each.id, core.clock()) for each in homework.pieces()],
            lambda: (core.online.session, core.kept_runs.resume()),
            lambda: core.finish(played(core, core.level_mode(1))),
        ):
            with suppress(GameError):
                read()
