"""What `status --json` prints."""

from dataclasses import asdict
from datetime import date

from tasksorter.protocol.documents import Json
from tasksorter.rules.catalogue import Catalogue
from tasksorter.rules.missions import fill_missions, mission_text
from tasksorter.rules.profile import Profile


def status_report(profile: Profile, catalogue: Catalogue, today: date) -> Json:
    return {
        "name": profile.name,
        "coins": profile.coins,
        "stars": profile.stars(),
        "rank": catalogue.rank(profile.stars()).name,
        "levels": [
            _level_report(profile, number, level.title)
            for number, level in enumerate(catalogue.main_pack.levels, 1)
        ],
        "gear": asdict(profile.gear),
        "owned": profile.owned,
        "bosses_beaten": sum(record.wins > 0 for record in profile.bosses.values()),
        "daily_streak": profile.daily_streak(today),
        "badges": profile.badges,
        "missions": [
            {**asdict(mission), "text": mission_text(mission, catalogue)}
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
