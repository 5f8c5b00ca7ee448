"""Which view answers to each of My List's routes."""

from tasksorter.ui import routes
from tasksorter.ui.desk import Desk
from tasksorter.ui.navigator import Views
from tasksorter.ui.view import View
from tasksorter.views.my_list.board import BoardView
from tasksorter.views.my_list.own_packs import OwnPacksView
from tasksorter.views.my_list.own_routes import Browse, OwnPack, Picked, SortList
from tasksorter.views.my_list.picker import PickerView
from tasksorter.views.my_list.preview import PreviewView
from tasksorter.views.my_list.sorting import SortListView


def _bring(desk: Desk, route: routes.Bring) -> View:
    return PreviewView(desk, route) if route.paths else PickerView(desk, route)


VIEWS: Views = {
    routes.MyList: BoardView,
    SortList: SortListView,
    routes.Bring: _bring,
    Browse: PickerView,
    Picked: PreviewView,
    routes.OwnPacks: OwnPacksView,
    OwnPack: OwnPacksView,
}
