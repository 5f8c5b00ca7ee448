"""How a duel ended, and the rematch."""

from dataclasses import dataclass
from functools import partial

from tasksorter.app.online.duel_run import DuelRun, Result
from tasksorter.app.online.lobby import LobbyState
from tasksorter.engine.geometry import Rect
from tasksorter.engine.labels import Label
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.language import message, tr
from tasksorter.rules.gear import Loadout
from tasksorter.rules.versus import Ending
from tasksorter.ui import bursts, palette, routes
from tasksorter.ui.context import Context
from tasksorter.ui.props.boss_figure import BossFigure
from tasksorter.ui.props.characters import Hero
from tasksorter.ui.props.notes import sway
from tasksorter.ui.props.papers import page, page_body, rubber_stamp, rule, tape
from tasksorter.ui.props.spot import Spot
from tasksorter.ui.reading import unshouted
from tasksorter.ui.view import View
from tasksorter.ui.watch import Watch
from tasksorter.ui.widgets.buttons import Button, Ticket


@dataclass(frozen=True)
class _Layout:
    card: Rect
    hero: Spot
    rival: Spot
    news: Rect
    onward: Rect
    others: tuple[Rect, Rect]


_WIDE = _Layout(
    card=Rect.around(960, 396, 800, 660),
    hero=Spot(290, 660, 1.15),
    rival=Spot(1630, 660, 1.15),
    news=Rect.around(960, 790, 860, 76),
    onward=Rect.around(960, 936, 540, 160),
    others=(Rect.around(470, 940, 320, 100), Rect.around(1450, 940, 320, 100)),
)
_TALL = _Layout(
    card=Rect.around(540, 410, 880, 660),
    hero=Spot(290, 1180, 0.98),
    rival=Spot(790, 1180, 0.98),
    news=Rect.around(540, 1370, 900, 76),
    onward=Rect.around(540, 1514, 540, 156),
    others=(Rect.around(350, 1684, 340, 96), Rect.around(730, 1684, 340, 96)),
)
_NO_RESULT = (message("No result"), palette.SOFT_INK, "stamp")
_STAMPS = {
    Result.WON: (message("You won"), palette.DARK_GREEN, "fanfare"),
    Result.LOST: (message("You lost"), palette.DARK_RED, "fail"),
    Result.DRAWN: (message("A draw"), palette.DARK_BLUE, "mission"),
}
_ENDINGS = {
    (Result.WON, Ending.KNOCKOUT): message("You knocked out {rival}."),
    (Result.WON, Ending.TIME): message("Time ran out, and you had more health."),
    (Result.WON, Ending.FORFEIT): message("{rival} left the fight."),
    (Result.LOST, Ending.KNOCKOUT): message("{rival} knocked you out."),
    (Result.LOST, Ending.TIME): message("Time ran out, and {rival} had more health."),
    (Result.LOST, Ending.FORFEIT): message("You were away for too long."),
    (Result.DRAWN, Ending.KNOCKOUT): message("You knocked each other out at once!"),
    (Result.DRAWN, Ending.TIME): message("Time ran out with your health level."),
    (Result.VOID, None): message("The server stopped this duel. Nobody won or lost."),
}
_CUT_OFF = message("The line to the server broke, so the game cannot tell who won.")
_STAMP_SECONDS = 0.7  # a rebuild before then would cut the stamp's animation short


class DuelResultView(View):
    def __init__(self, context: Context, route: routes.DuelResult) -> None:
        super().__init__(context)
        self._run: DuelRun = route.run
        self._lobby = self.core.online.lobby
        self._state = Watch(lambda: self._lobby.state)
        self._starting_duel = False
        self._stamp_seconds_left = _STAMP_SECONDS

    def build(self) -> None:
        layout = self.stage.pick(_WIDE, _TALL)
        self._add_fighters(layout)
        self._add_card(layout.card)
        self._add_buttons(layout, self._state.value)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._stamp_seconds_left -= seconds
        if self.nav.leaving or self._stamp_seconds_left > 0 or not self._state.changed():
            return None
        if (run := self._lobby.run) and run is not self._run:
            self._starting_duel = True
            return self.nav.go(routes.PlayDuel(run))
        if self._state.value.rival_wants_rematch > self._state.before.rival_wants_rematch:
            self.feedback.play("activation")
        elif self._state.value.rival_presence != self._state.before.rival_presence:
            self.feedback.play("release")
        return self.refresh()

    def leave(self) -> None:
        if not self._starting_duel:
            self._lobby.leave()

    def _add_fighters(self, layout: _Layout) -> None:
        run, name = self._run, self.core.online.account.state.name or self.core.profile.name
        won, lost = run.result is Result.WON, run.result is Result.LOST
        hero = Hero(self, Loadout(), 0, -4, 0.95, ("cheer", "sad"))
        hero.hold("cheer" if won else "sad" if lost else "idle")
        rival = BossFigure(self.motion, run.game.boss, 0, -2, 0.95, ("out", "hurt", "cheer"))
        beaten = "hurt" if run.game.boss_health else "out"
        rival.rest(beaten if won else "cheer" if lost else "")
        for spot, figure, who in ((layout.hero, hero, name), (layout.rival, rival, run.rival)):
            shelf = self.add(spot.node())
            shelf.add(Picture("props/shelf", shadow=1))
            shelf.add(figure)
            shelf.add(
                tape(self.look, who, Rect.around(0, 70, 340, 66), text_size=30, may_clip=True)
            )
        if self.arriving and (won or lost):
            (hero if won else rival).jump(delay=0.5)

    def _add_card(self, area: Rect) -> None:
        run, look, body = self._run, self.look, page_body(area)
        self.add(page(look, tr("Online Boss"), area, palette.DARK_RED))
        result = run.result or Result.VOID
        word, colour, sound = _STAMPS.get(result, _NO_RESULT)
        stamp = self.add(
            rubber_stamp(look, tr(word), Rect.around(body.x, body.top + 66, 480, 120), colour, -4)
        )
        how = tr(_ENDINGS.get((result, run.ending), _CUT_OFF), rival=run.rival)
        if result is Result.CUT_OFF and self._state.value.problem:
            how = tr("{problem} The game cannot tell who won.", problem=self._state.value.problem)
        words = Rect(body.left, body.top + 146, body.width, 104)
        self.add(Label.within(words, how, look.hand(40))).may_clip = True
        self._add_figures(body.trimmed(top=262))
        if self.arriving:
            self.motion.appear(stamp, delay=0.35, seconds=0.18)
            self.motion.after(0.45, partial(self._on_stamped, sound))

    def _add_figures(self, area: Rect) -> None:
        game, look = self._run.game, self.look
        mine, theirs = game.lane.blows, game.rival_blows
        my_hits, their_hits = (sum(blow.hit for blow in blows) for blows in (mine, theirs))
        figures = (
            (tr("HEALTH"), game.health, game.boss_health),
            # Translators: how many cards were sorted correctly.
            (tr("CORRECT"), my_hits, their_hits),
            (tr("MISSED"), len(mine) - my_hits, len(theirs) - their_hits),
        )
        for (name, left, right), row in zip(figures, area.grid(1, 3), strict=True):
            self.add(rule(row.left, row.right, row.top))
            line, room = self.add(Node()), row.trimmed(40, 0, 40)
            line.spoken = tr(
                "{what}: you {yours}, they {theirs}", what=unshouted(name), yours=left, theirs=right
            )
            line.add(Label(name, look.label(28), row.x, row.y, width=260))
            line.add(Label.line(room, str(left), look.heading(44, palette.DARK_BLUE)))
            line.add(Label.line(room, str(right), look.heading(44, palette.DARK_RED), Align.RIGHT))

    def _on_stamped(self, sound: str) -> None:
        self.feedback.play("stamp")
        self.feedback.play(sound)
        if self._run.result is Result.WON:
            self.burst(bursts.CONFETTI, *self.stage.design.centre)

    def _add_buttons(self, layout: _Layout, state: LobbyState) -> None:
        look, (left, right) = self.look, layout.others
        again = partial(self.nav.go, routes.Bosses(len(self.core.catalogue.bosses) + 1))
        can_rematch = self._lobby.run is self._run and state.rival_presence != "gone"
        news = tr(_rival_news(state, can_rematch), rival=self._run.rival)
        self.add(tape(look, news, layout.news, angle=-1, text_size=32, may_clip=True))
        if not can_rematch:
            self.add(Ticket(look, "new-duel", tr("NEW DUEL"), layout.onward, again))
        else:
            self._add_rematch(layout.onward, state)
            self.add(Button(look, "new-rival", tr("New rival"), left, again, angle=-1.5))
        if self.stage.tall and not can_rematch:
            right = Rect.around(540, right.y, right.width, right.height)
        home = partial(self.nav.go, routes.Home())
        self.add(Button(look, "home", tr("Home"), right, home, angle=1.5))

    def _add_rematch(self, area: Rect, state: LobbyState) -> None:
        stub = tr("ASKED") if state.wants_rematch else ""
        ask = self._lobby.rematch
        ticket = Ticket(self.look, "rematch", tr("REMATCH"), area, ask, stub=stub, colour="green")
        self.add(ticket).enabled = not state.wants_rematch
        if state.wants_rematch:
            ticket.light = 0.75
        elif state.rival_wants_rematch:
            sway(self.motion, ticket.face)


def _rival_news(state: LobbyState, can_rematch: bool) -> str:
    if not can_rematch:
        over = state.closed or not state.rival
        return message("This duel is over.") if over else message("{rival} has left.")
    if not state.connected:
        return message("The line has dropped. Calling again…")
    if state.rival_presence == "away":
        return message("{rival} has dropped out.")
    if state.wants_rematch:
        return message("Waiting for {rival}…")
    if state.rival_wants_rematch:
        return message("{rival} wants a rematch!")
    return message("{rival} is still here.")
