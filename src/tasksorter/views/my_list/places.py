"""Which view answers to each of My List's routes."""

from tasksorter.ui import routes
from tasksorter.ui.desk import Desk
from tasksorter.ui.navigator import Places
from tasksorter.ui.place import Place
from tasksorter.views.my_list.board import BoardPlace
from tasksorter.views.my_list.own_packs import OwnPacksPlace
from tasksorter.views.my_list.own_routes import Browse, OwnPack, Picked, SortList
from tasksorter.views.my_list.picker import PickerPlace
from tasksorter.views.my_list.preview import PreviewPlace
from tasksorter.views.my_list.sorting import SortListPlace


def _bring(desk: Desk, route: routes.Bring) -> Place:
    return PreviewPlace(desk, route) if route.paths else PickerPlace(desk, route)


PLACES: Places = {
    routes.MyList: BoardPlace,
    SortList: SortListPlace,
    routes.Bring: _bring,
    Browse: PickerPlace,
    Picked: PreviewPlace,
    routes.OwnPacks: OwnPacksPlace,
    OwnPack: OwnPacksPlace,
}
