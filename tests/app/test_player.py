from contextlib import closing
from datetime import date

from support.cores import played
from tasksorter.app.core import Core
from tasksorter.app.player import Player
from tasksorter.app.worker import Worker
from tasksorter.content.examples import EXAMPLE_PACK, EXAMPLE_SCHEDULE
from tasksorter.rules.facts import Named
from tasksorter.storage.folder import DataFolder


def holdings(player):
    progress = player.progress
    return {
        "profile": progress.profile,
        "records": progress.records.value.model_dump(),
        "settings": player.settings.model_dump(),
        "tasks": [task.text for task in player.my_list.value.tasks],
        "packs": list(player.library.catalogue.packs),
        "jobs": list(player.library.jobs),
        "replays": list(player.folder.replays.glob("*")),
    }


def contents(folder):
    return {path: path.read_bytes() for path in folder.root.rglob("*") if path.is_file()}


def test_two_players_in_two_folders_share_nothing(tmp_path, home):
    folders = DataFolder(tmp_path / "ann"), DataFolder(tmp_path / "bob")
    with closing(Core(folders[0])) as core:
        ann, bob = core.player, Player(folders[1], core.worker, core.seconds)
        blank = holdings(bob)
        core.finish(played(core, core.level_mode(1, seed=1)))
        ann.configure(pace=50, text_size=150)
        ann.my_list.add("Buy milk", date(2027, 3, 1))
        for example in (EXAMPLE_PACK, EXAMPLE_SCHEDULE):
            core.imports.commit(core.imports.preview(example))
        core.worker.wait()
        anns, anns_files = holdings(ann), contents(ann.folder)
        assert all(anns[part] != blank[part] for part in blank)
        assert (holdings(bob), contents(bob.folder)) == (blank, {})

        bob.progress.commit(Named("Bob"))
        bob.configure(pace=75)
        bob.my_list.add("Feed the cat")
        core.worker.wait()
        bobs = holdings(bob)
        assert (holdings(ann), contents(ann.folder)) == (anns, anns_files)

    with closing(Worker()) as worker:
        assert [holdings(Player(folder, worker, float)) for folder in folders] == [anns, bobs]
    assert contents(DataFolder(home)) == {}
