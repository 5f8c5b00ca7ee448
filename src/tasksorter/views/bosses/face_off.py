"""The VS screen before a fight with a boss. A press skips it."""

from tasksorter.engine.input.events import Action, Input, is_click, means
from tasksorter.rules.modes import BossMode
from tasksorter.ui import routes
from tasksorter.ui.context import Context
from tasksorter.ui.versus import VersusCards
from tasksorter.ui.view import View

_SECONDS = 2.6


class FaceOffView(View):
    tune = "battle"
    takes_prompts = False

    def __init__(self, context: Context, route: routes.FaceOff) -> None:
        super().__init__(context)
        self._number = route.boss

    def leads_to(self) -> list[routes.Route]:
        return [routes.Play(BossMode(self._number, 0, self.core.profile.gear))]

    def build(self) -> None:
        boss, profile = self.core.catalogue.bosses[self._number - 1], self.core.profile
        self.add(VersusCards(self, profile.name, profile.gear, boss))
        self.motion.after(_SECONDS, self._fight)

    def handle(self, event: Input) -> bool:
        if means(event, Action.CONFIRM) or is_click(event):
            self._fight()
        return False

    def _fight(self) -> None:
        self.nav.go(routes.Play(self.core.boss_mode(self._number)))
