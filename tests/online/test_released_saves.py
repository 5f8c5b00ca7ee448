"""An account that version 0.1.0 also plays. That drops the fields which it does not know."""

from dataclasses import replace
from datetime import date

from tasksorter.app.online.sync import Pick
from tasksorter.app.sync_points import digest_of
from tasksorter.protocol.api import Kind, Upload
from tasksorter.protocol.save import SAVE
from tasksorter.rules.facts import HeroChosen, ProgressReset
from tasksorter.rules.outcome import Grade
from tasksorter.rules.profile import BossRecord, LevelRecord, Profile
from tasksorter.rules.sites.progress import SiteProgress, SiteRecord

RELEASED = Profile(coins=5, bosses={1: BossRecord(1, 80)})
NEWER = replace(
    RELEASED,
    bosses={1: BossRecord(1, 80, prize_paid_on=date(2027, 3, 1))},
    bests={"board": LevelRecord(Grade.A, 900)},
    hero="racer",
    sites=SiteProgress({1: SiteRecord(7, 3)}),
)


def signed_up(house, lite):
    home = house.device()
    home.core.player.progress.offline_save.change(lambda _: NEWER)
    home.sign_up(lite.address)
    return home, home.online.session


def test_a_released_save_is_written_with_no_new_field():
    profile = SAVE.to_json(RELEASED)["profile"]
    assert {"bests", "hero", "sites"}.isdisjoint(profile)
    assert profile["bosses"] == {"1": {"wins": 1, "best_health": 80, "losses_running": 0}}


def test_its_upload_keeps_the_new_fields_and_a_reset_does_not(house, lite):
    home, session = signed_up(house, lite)
    base = session.files.save.value.point.revision
    upload = Upload(base=base, body=SAVE.to_json(replace(RELEASED, coins=9)))
    session.api.upload(Kind.SAVE, upload).result()
    home.do("sync_now")
    assert home.core.player.progress.saved == replace(NEWER, coins=9)
    home.core.commit(ProgressReset())
    home.do("sync_now")
    home.do("pick", Pick.HERE)
    assert SAVE.from_json(session.api.fetch(Kind.SAVE).result().body).bests == {}


def test_a_device_gets_them_back_once_it_is_updated(house, lite):
    home, session = signed_up(house, lite)
    digest = digest_of(SAVE.to_json(RELEASED))
    session.files.save.change(
        lambda old: replace(old, value=RELEASED, point=replace(old.point, digest=digest))
    )
    home.do("sync_now")
    assert home.core.player.progress.saved == NEWER


def test_going_back_to_the_first_hero_is_not_taken_for_a_dropped_field(house, lite):
    home, session = signed_up(house, lite)
    home.core.commit(HeroChosen("scout"))
    home.do("sync_now")
    assert SAVE.from_json(session.api.fetch(Kind.SAVE).result().body).hero == "scout"
