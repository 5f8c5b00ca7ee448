"""Which view answers to which route."""

from tasksorter.errors import GameError
from tasksorter.language import as_sentence
from tasksorter.rules.modes import CrunchMode
from tasksorter.ui import routes
from tasksorter.ui.context import Context
from tasksorter.ui.view import View
from tasksorter.views.bosses.face_off import FaceOffView
from tasksorter.views.bosses.stage import BossStage
from tasksorter.views.crunch import routing as crunch
from tasksorter.views.game_loop import Views
from tasksorter.views.gear.view import GearView
from tasksorter.views.home.title import TitleView
from tasksorter.views.home.view import HomeView
from tasksorter.views.map.view import MapView
from tasksorter.views.my_list import routing as my_list
from tasksorter.views.players.chooser import PlayersView
from tasksorter.views.relay import routing as relay
from tasksorter.views.relay.run.view import RunView
from tasksorter.views.results.view import ResultsView
from tasksorter.views.round.drill import PracticeView
from tasksorter.views.round.view import RoundView
from tasksorter.views.sites import routing as sites
from tasksorter.views.sites.view import SiteView
from tasksorter.views.training.how_i_sort import HowISortView
from tasksorter.views.training.session import TrainingView


def _round(context: Context, route: routes.Play | routes.Watch) -> View:
    mode = route.mode if isinstance(route, routes.Play) else route.recording.mode
    return (crunch.first_view if isinstance(mode, CrunchMode) else RoundView)(context, route)


def _crunch_menu(context: Context, route: routes.CrunchMenu) -> View:
    """A replay leads here too, and can be watched before the mode is open."""
    if context.core.is_open(CrunchMode(seed=0)):
        return crunch.menu(context, route)
    return VIEWS[routes.Home](context, routes.Home())


def _own_site(context: Context, route: routes.PlayOwnSite) -> View:
    """Not every imported job can be played on the chart."""
    try:
        return SiteView(context, route)
    except GameError as error:
        context.feedback.toast(as_sentence(str(error)))
        return VIEWS[routes.OwnJobs](context, routes.OwnJobs(route.job_id))


# Online play takes a while to import, and most games never need it.
def _duel(context: Context, route: routes.PlayDuel) -> View:
    from tasksorter.views.round.duel import DuelView

    return DuelView(context, route)


def _duel_result(context: Context, route: routes.DuelResult) -> View:
    from tasksorter.views.bosses.duel_result import DuelResultView

    return DuelResultView(context, route)


def _class(context: Context, route: routes.Route) -> View:
    from tasksorter.views.classroom import routing as classroom

    return classroom.VIEWS[type(route)](context, route)


def _set_work(context: Context, route: routes.PlayWork) -> View:
    """A teacher's work is played on the game's own screens."""
    from tasksorter.protocol.classroom import WorkKind

    try:
        match context.core.classroom.homework.piece(route.work_id).standing.work.kind:
            case WorkKind.RELAY:
                return RunView(context, route)
            case WorkKind.TRAINING:
                return TrainingView(context, route)
        return RoundView(context, route)
    except GameError as error:
        context.feedback.toast(str(error))
        return _class(context, routes.Classroom())


VIEWS: Views = {
    routes.Title: TitleView,
    routes.Home: HomeView,
    routes.Players: PlayersView,
    routes.Roll: _class,
    routes.Classroom: _class,
    routes.PlayWork: _set_work,
    routes.LiveRound: _class,
    routes.Map: MapView,
    routes.Gear: GearView,
    routes.Bosses: BossStage,
    routes.FaceOff: FaceOffView,
    routes.PlayDuel: _duel,
    routes.DuelResult: _duel_result,
    routes.Play: _round,
    routes.Watch: _round,
    routes.CrunchMenu: _crunch_menu,
    routes.Practice: PracticeView,
    routes.HowISort: HowISortView,
    routes.Training: TrainingView,
    routes.Results: ResultsView,
    **crunch.VIEWS,
    **relay.VIEWS,
    **sites.VIEWS,
    routes.PlayOwnSite: _own_site,
    **my_list.VIEWS,
}
