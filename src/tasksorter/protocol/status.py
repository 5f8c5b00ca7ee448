"""What `status --json` prints."""

from dataclasses import asdict
from datetime import date

from tasksorter.content.relay import relay_levels
from tasksorter.language import tr_content
from tasksorter.protocol.documents import Json
from tasksorter.rules.catalogue import Catalogue
from tasksorter.rules.missions import fill_missions
from tasksorter.rules.modes.crunch import OWNED_TOOL
from tasksorter.rules.profile import Profile
from tasksorter.rules.relay.progress import RelayProgress
from tasksorter.rules.relay.spec import RelayLevel


def status_report(profile: Profile, catalogue: Catalogue, today: date) -> Json:
    return {
        "rules_version": catalogue.version,
        "name": profile.name,
        "coins": profile.coins,
        "stars": profile.stars(),
        "rank": catalogue.rank(profile.stars()).name,
        "levels": [
            _level_report(profile, number, level.title)
            for number, level in enumerate(catalogue.main_pack.levels, 1)
        ],
        "packs": {
            pack: {"stars": profile.stars(pack), "passed": len(profile.levels.get(pack, {}))}
            for pack in catalogue.packs
        },
        "rush_best": profile.rush.score if profile.rush else 0,
        "gear": asdict(profile.gear),
        "owned": [item for item in profile.owned if not item.startswith(OWNED_TOOL)],
        "bosses_beaten": sum(record.wins > 0 for record in profile.bosses.values()),
        "daily_streak": profile.daily_streak(today),
        "relay": {
            "completed": len(profile.relay.records),
            "stars": profile.relay.stars,
            "total": profile.relay.total,
            "last_level": profile.relay.last_level,
            "levels": [_relay_level_report(profile.relay, level) for level in relay_levels()],
        },
        "sites": {
            "passed": len(profile.sites.records),
            "stars": profile.sites.stars,
            "count": len(catalogue.sites),
            "records": [
                {"site": n, **asdict(best)} for n, best in sorted(profile.sites.records.items())
            ],
        },
        "badges": profile.badges,
        "missions": [
            {
                **asdict(mission),
                "text": tr_content(catalogue.missions[mission.kind].text, n=mission.target),
            }
            for mission in fill_missions(profile, catalogue).missions
        ],
    }


def _level_report(profile: Profile, number: int, title: str) -> Json:
    record = profile.record(number)
    return {
        "level": number,
        "title": title,
        "open": profile.level_open(number),
        "grade": record.grade if record else None,
        "stars": record.grade.stars if record else 0,
        "score": record.score if record else 0,
    }


def _relay_level_report(progress: RelayProgress, level: RelayLevel) -> Json:
    record = progress.records.get(level.number)
    return {
        "level": level.number,
        "title": level.title,
        "open": progress.level_open(level.number),
        "attempts": progress.attempts.get(level.number, 0),
        "stars": record.stars if record else 0,
        "score": record.score if record else 0,
    }
