"""The title. It is silent until the first press, which starts the game and the sound."""

from functools import partial
from math import sin

from tasksorter.engine.geometry import Rect
from tasksorter.engine.input.events import Dropped, Input, Pointer, Pressed, Touch
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.language import tr
from tasksorter.rules.cards import Box
from tasksorter.ui import bursts, routes
from tasksorter.ui.context import Context
from tasksorter.ui.props.logo import Logo
from tasksorter.ui.props.papers import tape
from tasksorter.ui.props.spot import Spot
from tasksorter.ui.view import View
from tasksorter.views.redirects import joins_a_class

_WIDE_TRAYS = (
    Spot(290, 250, 0.8, -8),
    Spot(1640, 250, 0.8, 7),
    Spot(290, 840, 0.8, 5),
    Spot(1640, 830, 0.85, -6),
)
_TALL_TRAYS = (
    Spot(280, 260, 0.8, -8),
    Spot(800, 250, 0.8, 7),
    Spot(280, 1540, 0.8, 5),
    Spot(800, 1530, 0.85, -6),
)
_ASSEMBLED_SECONDS = 1.6
_TRAYS_LOAD_AFTER = 0.2
_OFFER_AFTER = 0.5
_FLOURISH_SECONDS = 0.7


class TitleView(View):
    tune = None
    takes_prompts = False

    def __init__(self, context: Context, route: routes.Title) -> None:
        super().__init__(context)
        self._leaving_in: float | None = None
        self._asks_who = not route.player_known and self.core.is_shared

    def leads_to(self) -> list[routes.Route]:
        return [self._leading_to(routes.Home())] if self.motion.now > _ASSEMBLED_SECONDS else []

    def build(self) -> None:
        x, y = self.stage.design.centre
        spots = zip(Box, self.stage.pick(_WIDE_TRAYS, _TALL_TRAYS), strict=True)
        trays = [spot.put(Picture(f"trays/{box}-mini", shadow=1)) for box, spot in spots]
        if self.arriving:
            self.motion.after(_TRAYS_LOAD_AFTER, partial(self._bring_in, trays))
        else:
            for tray in trays:
                self.add(tray)
        logo = self.add(Logo(x, y - 180, 1.4))
        prompt = self.add(
            tape(
                self.look,
                tr("PRESS ANY KEY OR BUTTON"),
                Rect.around(x, y + 300, 640, 96),
                text_size=38,
            )
        )
        offer = Rect.around(x, y + 392, 560, 60)
        offer_tape = self.add(tape(self.look, tr("F1: speech on or off"), offer, text_size=26))
        offer_tape.spoken = ""
        self.motion.each_frame(lambda _: setattr(prompt, "angle", 1.5 * sin(self.motion.now * 2.2)))
        if self.arriving:
            logo.assemble(self.motion, self._land)
            self.motion.appear(prompt, delay=1.3)
            self.motion.appear(offer_tape, delay=1.4)
            self.motion.after(_OFFER_AFTER, self._offer_speech)
            # So that the sound is ready for the press.
            self.motion.after(_ASSEMBLED_SECONDS, self.feedback.speaker.start)

    def handle(self, event: Input) -> bool:
        if isinstance(event, Dropped) and event.paths and self._asks_who:
            self.feedback.speaker.start()
            bring = routes.Bring(event.paths)
            self.nav.go(bring if joins_a_class(event.paths) else self._leading_to(bring))
            return True
        pressed = isinstance(event, Pressed) or (
            isinstance(event, Pointer) and event.touch is Touch.UP
        )
        if pressed and self._leaving_in is None:
            self._leaving_in = _FLOURISH_SECONDS
            self.feedback.speaker.start()
            self.feedback.speaker.set_tune("title")
            self.feedback.play("logo")
            self.burst(bursts.CONFETTI, self.stage.design.x, self.stage.design.y)
        return pressed

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._leaving_in is not None:
            self._leaving_in -= seconds
            if self._leaving_in <= 0:
                self.nav.go(self._leading_to(routes.Home(from_title=True)))

    def _leading_to(self, route: routes.Route) -> routes.Route:
        """On a shared computer, the way there starts with the choice of player."""
        return routes.Players(must_choose=True, then=route) if self._asks_who else route

    def spoken_title(self) -> str:
        return "Task Sorter"

    def _offer_speech(self) -> None:
        """Only at the first launch, and not to a room that has asked for quiet."""
        core, speech = self.core, self.feedback.speech
        if not (core.settings.speech_offered or core.profile.seen or self.feedback.muted):
            core.configure(speech_offered=True)
            if not speech.everything:
                speech.say(tr("To have Task Sorter spoken, press F1, or click both sticks."))

    def _bring_in(self, trays: list[Picture]) -> None:
        """They are decoded while the logo lands, so the first frame does not wait for them."""
        with self.display.canvas.atlas.looking_ahead() as atlas:
            for number, tray in enumerate(trays):
                tray.load(atlas)
                self.motion.after(0.8 + 0.08 * number, partial(self._pop_in, tray))

    def _pop_in(self, tray: Picture) -> None:
        self.motion.appear(self.add(tray))

    def _land(self, letter: Node) -> None:
        self.burst(bursts.SCRAPS, *letter.pose[:2])
        self.jolts.shake(0.35)
