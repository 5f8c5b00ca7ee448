"""The views of a class. Set work is played on the game's own screens."""

from tasksorter.errors import GameError
from tasksorter.protocol.classroom import WorkKind
from tasksorter.ui import routes
from tasksorter.ui.context import Context
from tasksorter.ui.view import View
from tasksorter.views.classroom.live_view import LiveView
from tasksorter.views.classroom.page import ClassView
from tasksorter.views.classroom.roll import RollView
from tasksorter.views.relay.run.view import RunView
from tasksorter.views.round.view import RoundView
from tasksorter.views.training.session import TrainingView


def view_for(context: Context, route: routes.Route) -> View:
    match route:
        case routes.Roll():
            return RollView(context, route)
        case routes.LiveRound():
            return LiveView(context, route)
        case routes.PlayWork():
            return _work(context, route)
    assert isinstance(route, routes.Classroom)
    return ClassView(context, route)


def _work(context: Context, route: routes.PlayWork) -> View:
    try:
        match context.core.classroom.homework.piece(route.work_id).standing.work.kind:
            case WorkKind.RELAY:
                return RunView(context, route)
            case WorkKind.TRAINING:
                return TrainingView(context, route)
        return RoundView(context, route)
    except GameError as error:
        context.feedback.toast(str(error))
        return ClassView(context, routes.Classroom())
