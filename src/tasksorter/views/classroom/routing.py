"""The view for each of a class's routes."""

from tasksorter.ui import routes
from tasksorter.views.classroom.live_view import LiveView
from tasksorter.views.classroom.page import ClassView
from tasksorter.views.classroom.roll import RollView
from tasksorter.views.game_loop import Views

VIEWS: Views = {routes.Roll: RollView, routes.Classroom: ClassView, routes.LiveRound: LiveView}
