"""The part of the self-test that needs no window: data, rules, storage and libraries."""

import json
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing
from datetime import date
from importlib import import_module
from pathlib import Path
from typing import TypeVar

from tasksorter.app.core import Core
from tasksorter.content.pack_check import check_pack
from tasksorter.content.relay import all_pools
from tasksorter.content.relay_check import check_relay
from tasksorter.diagnostics.bots import Bot
from tasksorter.diagnostics.crunch_bot import CrunchBot
from tasksorter.diagnostics.relay_bot import RelayBot
from tasksorter.errors import GameError
from tasksorter.language import date_text, listed, number
from tasksorter.paths import FONTS, SHADERS, SPRITES
from tasksorter.protocol.relay_replay import relay_from_json, relay_to_json
from tasksorter.protocol.replay import replay_from_json, replay_to_json
from tasksorter.protocol.report import game_report
from tasksorter.rules.crunch.game import crunch_in
from tasksorter.rules.modes import BossMode, CrunchMode, DailyMode, LevelMode, Mode
from tasksorter.rules.recording import play_back
from tasksorter.rules.relay.outcome import relay_outcome
from tasksorter.rules.relay.recording import play_back_relay
from tasksorter.storage.folder import DataFolder

T = TypeVar("T")

_LIBRARIES = (
    *("numpy", "pymunk", "miniaudio", "pyglet", "PIL.WebPImagePlugin", "PIL.ImageFont"),
    *("ssl", "httpx", "websockets.asyncio.client", "truststore"),
    *("defusedxml.ElementTree", "tzdata"),
    *(() if sys.platform == "linux" else ("prism",)),  # importing it opens no voice
)
_BOT = Bot(mean_ms=900, spread_ms=300, right_percent=97)
_RELAY_BOT = RelayBot(mean_ms=2500, spread_ms=1000, slip_percent=20)


def check_without_graphics() -> Iterator[str]:
    """Yields a line for each check passed, and raises at the first that fails."""
    yield _check_libraries()
    yield _check_files()
    yield _check_shaping()
    yield _check_readers()
    yield f"formats: {listed([number(12345), date_text(date(2027, 3, 18), 'yMMMMd')])}"
    with tempfile.TemporaryDirectory() as scratch:
        core = Core(DataFolder(Path(scratch)))
        try:
            yield _check_packs(core)
            yield _check_rules(core)
            yield _check_crunch(core)
            yield _check_relay(core)
        finally:
            core.close()
        reopened = Core(core.folder)
        reopened.close()
        expect(reopened.profile == core.profile, "the save did not load as it was written")
        yield "save: written and read back"


def expect(value: T | None, failure: str) -> T:
    """Returns the value if it is true, and otherwise fails the self-test."""
    if not value:
        raise GameError(f"selftest failed: {failure}")
    return value


def _check_libraries() -> str:
    for name in _LIBRARIES:
        try:
            import_module(name)
        except ImportError as error:
            raise GameError(f"selftest failed: {name} does not load ({error})") from None
    return f"libraries: {len(_LIBRARIES)} load"


def _check_files() -> str:
    from PIL import Image, ImageFont

    sprites = [
        index.with_name(f"{name}.webp")
        for index in sorted(SPRITES.glob("*/index.json"))
        for name in json.loads(index.read_bytes())
    ]
    fonts, shaders = sorted(FONTS.glob("*.ttf")), sorted(SHADERS.glob("*.frag"))
    expect(sprites and fonts and shaders, "the sprites, fonts or shaders are missing")
    for sprite in sprites:
        expect(sprite.is_file(), f"{sprite} is missing")
    with Image.open(sprites[0]) as image:
        image.load()
    for font in fonts:
        expect(ImageFont.truetype(font, 20).getlength("Task") > 0, f"{font} draws nothing")
    return f"files: {len(sprites)} sprites, {len(fonts)} fonts, {len(shaders)} shaders"


def _check_shaping() -> str:
    from tasksorter.engine import scripts, shaping

    conjunct = shaping.shape(FONTS / "Kalam_700Bold.ttf", "क्ष")
    expect(len(conjunct.glyphs) == 1 and conjunct.mask(20).image.getbbox(), "text is not shaped")
    expect(scripts.levels("aא", leftward=False) == [0, 1], "text does not run right to left")
    return "shaping: letters join, and directions mix"


def _check_readers() -> str:
    from tasksorter.content.examples import EXAMPLE_WORKBOOK
    from tasksorter.content.files import decode
    from tasksorter.exchange.workbooks import read_workbook

    words = "Купить новые лампочки и полить цветы"
    expect(decode(words.encode("cp1251")) == words, "a code page is not recognised")
    expect(read_workbook(EXAMPLE_WORKBOOK.read_bytes()), "a workbook is not read")
    return "readers: a code page and a workbook"


def _check_packs(core: Core) -> str:
    for pack in core.catalogue.packs.values():
        findings = check_pack(pack)
        expect(not findings, f"{pack.id}: {findings[0].text if findings else ''}")
    return f"packs: {', '.join(core.catalogue.packs)}"


def _check_rules(core: Core) -> str:
    catalogue = core.catalogue
    modes: list[Mode] = [LevelMode(n + 1, seed=n) for n in range(len(catalogue.main_pack.levels))]
    modes += [BossMode(n + 1, seed=n) for n in range(len(catalogue.bosses))]
    modes.append(DailyMode(date(2027, 1, 1)))
    for mode in modes:
        run = core.start(mode)
        run.moves += _BOT.play(run.game, mode.seed)
        file = json.loads(json.dumps(replay_to_json(run.recording())))
        again = play_back(replay_from_json(file, catalogue), catalogue)
        expect(game_report(again) == game_report(run.game), f"{mode} replays differently")
        expect(core.finish(run), f"{mode} did not open")
    return f"rules: {len(modes)} games played, and replayed to the same results"


def _check_crunch(core: Core) -> str:
    run = core.kept_runs.begin(CrunchMode.of_week(date(2027, 1, 1)))
    run.moves += CrunchBot().play(crunch_in(run.round))
    run.keep()
    core.worker.wait()
    with closing(Core(core.folder)) as reopened:
        again = expect(reopened.kept_runs.resume(), "the Crunch Time run was not kept")
    report = game_report(run.game)
    expect(game_report(again.game) == report, "the Crunch Time run resumes differently")
    expect(core.finish_kept(run), "Crunch Time did not open")
    return f"crunch: a run of {report['day']} days played, saved and resumed to the same result"


def _check_relay(core: Core) -> str:
    pools = all_pools()
    findings = check_relay(pools)
    expect(not findings, f"relay: {findings[0] if findings else ''}")
    for level in pools:
        run = core.start_relay(core.relay_spec(level.number, seed=level.number))
        run.moves += _RELAY_BOT.play(run.game)
        file = json.loads(json.dumps(relay_to_json(run.recording())))
        again = relay_outcome(play_back_relay(relay_from_json(file)))
        expect(again == run.outcome(), f"Relay level {level.number} replays differently")
        expect(core.finish_relay(run), f"Relay level {level.number} did not open")
    jobs = sum(map(len, pools.values()))
    return f"relay: {jobs} jobs checked, {len(pools)} levels played and replayed"
