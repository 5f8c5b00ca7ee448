"""What `replay --json` prints for a site, and what `relay show --json` prints for each site."""

from dataclasses import asdict

from tasksorter.protocol.documents import Json
from tasksorter.rules.sites.game import SiteGame
from tasksorter.rules.sites.site import Site
from tasksorter.rules.tuning import Tuning


def play_report(game: SiteGame, tuning: Tuning) -> Json:
    """`coins` is what its stars pay a player who had none of them, and wears no gear."""
    site, outcome, broken = game.site, game.outcome(), game.chart.broken
    return {
        "site": site.id,
        "finished": outcome.finished,
        "passed": outcome.passed,
        "days": outcome.days,
        "best_days": site.best_days,
        "promised_days": site.promised_days,
        "stars": outcome.stars,
        "coins": outcome.stars * site.star_coins(tuning),
        "spent": outcome.spent,
        "mishap_day": game.mishap_day,
        "broken": asdict(broken) if broken else None,
        "answer": asdict(game.answered) if game.answered else None,
        "chain": list(game.chart.chain),
        "steps": [
            {
                "id": step,
                "crew": bar.crew + 1,
                "start": bar.start,
                "end": bar.end,
                "float": bar.slack,
            }
            for step, bar in game.chart.bars.items()
        ],
    }


def site_report(site: Site) -> Json:
    return {
        "id": site.id,
        "title": site.title,
        "crews": len(site.crews),
        "best_days": site.best_days,
        "steps": [{"id": step.id, "title": step.title, "days": step.days} for step in site.steps],
        "links": [{"before": k.before, "after": k.after, "lag": k.lag} for k in site.links],
        "plain": site.plain,
    }
