"""Which view answers to which route."""

from tasksorter.ui import routes
from tasksorter.ui.desk import Desk
from tasksorter.ui.navigator import Places
from tasksorter.ui.place import Place
from tasksorter.views.bosses.face_off import FaceOffPlace
from tasksorter.views.bosses.stage import BossStage
from tasksorter.views.gear.place import GearPlace
from tasksorter.views.home.place import HomePlace
from tasksorter.views.home.title import TitlePlace
from tasksorter.views.map.place import MapPlace
from tasksorter.views.my_list import places as my_list
from tasksorter.views.relay import places as relay
from tasksorter.views.results.place import ResultsPlace
from tasksorter.views.round.place import RoundPlace
from tasksorter.views.round.practice import PracticePlace


# Online play takes a while to import, and most games never need it.
def _online_fight(desk: Desk, route: routes.OnlineFight) -> Place:
    from tasksorter.views.round.online import OnlineFightPlace

    return OnlineFightPlace(desk, route)


def _online_result(desk: Desk, route: routes.OnlineResult) -> Place:
    from tasksorter.views.bosses.online_result import OnlineResultPlace

    return OnlineResultPlace(desk, route)


PLACES: Places = {
    routes.Title: TitlePlace,
    routes.Home: HomePlace,
    routes.Map: MapPlace,
    routes.Gear: GearPlace,
    routes.Bosses: BossStage,
    routes.FaceOff: FaceOffPlace,
    routes.OnlineFight: _online_fight,
    routes.OnlineResult: _online_result,
    routes.Play: RoundPlace,
    routes.Watch: RoundPlace,
    routes.Practice: PracticePlace,
    routes.Results: ResultsPlace,
    **relay.PLACES,
    **my_list.PLACES,
}
