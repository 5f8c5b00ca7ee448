"""The view for each of My List's routes."""

from tasksorter.ui import routes
from tasksorter.ui.context import Context
from tasksorter.ui.view import View
from tasksorter.views.game_loop import Views
from tasksorter.views.my_list.board import BoardView
from tasksorter.views.my_list.file_picker import PickerView
from tasksorter.views.my_list.import_preview import PreviewView
from tasksorter.views.my_list.local_routes import Browse, OwnPack, Picked, SortList
from tasksorter.views.my_list.own_packs import OwnPacksView
from tasksorter.views.my_list.sorting import SortListView


def _bring(context: Context, route: routes.Bring) -> View:
    return PreviewView(context, route) if route.paths else PickerView(context, route)


VIEWS: Views = {
    routes.MyList: BoardView,
    SortList: SortListView,
    routes.Bring: _bring,
    Browse: PickerView,
    Picked: PreviewView,
    routes.OwnPacks: OwnPacksView,
    OwnPack: OwnPacksView,
}
