"""Where the parts of a site's screen go. The blueprint gets the room that the chart leaves."""

from dataclasses import dataclass

from tasksorter.engine.geometry import Rect
from tasksorter.engine.stage import Stage
from tasksorter.rules.sites.site import Site
from tasksorter.views.sites.network import Sizes

AXIS_HEIGHT = 56
CHART_FOOT = 14

_GAP = 14


@dataclass(frozen=True)
class SiteLayout:
    title: Rect
    memo: Rect
    finish: Rect
    scene: Rect  # the blueprint and the offers, or the building while it goes up
    blueprint: Rect
    offers: Rect
    cards: Sizes
    chart: Rect
    note: Rect
    discs: Rect
    ticket: Rect


def site_layout(stage: Stage, site: Site, *, asking: bool) -> SiteLayout:
    """While it is `asking` for the critical steps, there is no chart, so the cards are bigger."""
    has_offers = any(step.shortcut for step in site.steps)
    lanes = min(104 * len(site.crews), 160 + 32 * len(site.crews))
    lanes += stage.pick(0, 40)
    chart_height = AXIS_HEIGHT + lanes + CHART_FOOT
    if stage.tall:
        chart = Rect(44, 1456 - chart_height, 992, chart_height)
        scene = Rect(44, 262, 992, (chart.bottom if asking else chart.top - _GAP) - 262)
        return SiteLayout(
            title=Rect(272, 52, 400, 96),
            memo=Rect(44, 160, 992, 92),
            finish=Rect(686, 50, 350, 100),
            scene=scene,
            blueprint=scene.trimmed(bottom=88 if has_offers else 0),
            offers=scene.trimmed(top=scene.height - 80),
            cards=Sizes(least=(196, 62), most=(290, 96), gap=24),
            chart=chart,
            note=Rect(44, 1466, 992, 174),
            discs=Rect(70, 1650, 230, 100),
            ticket=Rect(600, 1646, 420, 116),
        )
    chart = Rect(48, 900 - chart_height, 1824, chart_height)
    scene = Rect(48, 160, 1824, (chart.bottom if asking else chart.top - _GAP) - 160)
    return SiteLayout(
        title=Rect(276, 52, 440, 96),
        memo=Rect(740, 50, 750, 100),
        finish=Rect(1514, 50, 358, 100),
        scene=scene,
        blueprint=scene.trimmed(right=230 if has_offers else 0),
        offers=scene.trimmed(left=scene.width - 220),
        cards=Sizes(least=(156, 66), most=(280, 190 if asking else 112), gap=44),
        chart=chart,
        note=Rect(48, 912, 1220, 128),
        discs=Rect(1284, 926, 204, 100),
        ticket=Rect(1506, 918, 362, 116),
    )
