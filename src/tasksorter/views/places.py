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
def _duel(desk: Desk, route: routes.PlayDuel) -> Place:
    from tasksorter.views.round.duel import DuelPlace

    return DuelPlace(desk, route)


def _duel_result(desk: Desk, route: routes.DuelResult) -> Place:
    from tasksorter.views.bosses.duel_result import DuelResultPlace

    return DuelResultPlace(desk, route)


PLACES: Places = {
    routes.Title: TitlePlace,
    routes.Home: HomePlace,
    routes.Map: MapPlace,
    routes.Gear: GearPlace,
    routes.Bosses: BossStage,
    routes.FaceOff: FaceOffPlace,
    routes.PlayDuel: _duel,
    routes.DuelResult: _duel_result,
    routes.Play: RoundPlace,
    routes.Watch: RoundPlace,
    routes.Practice: PracticePlace,
    routes.Results: ResultsPlace,
    **relay.PLACES,
    **my_list.PLACES,
}
