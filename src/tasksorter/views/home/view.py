"""Home: the hero's shelf, and the doors to everywhere else."""

from dataclasses import dataclass
from functools import partial

from tasksorter.app.online.lobby import Phase
from tasksorter.engine.geometry import Point, Rect
from tasksorter.engine.input.events import Action, Input, is_click, means
from tasksorter.engine.motion import overshoot
from tasksorter.engine.pictures import Picture
from tasksorter.language import message, tr
from tasksorter.rules.facts import GUIDE_OFFER, Seen
from tasksorter.rules.modes import DailyMode
from tasksorter.rules.modes.crunch import CrunchMode
from tasksorter.rules.profile import TUTORIAL
from tasksorter.rules.trainer import training_open
from tasksorter.ui import bursts, feel, routes
from tasksorter.ui.context import Context
from tasksorter.ui.dialog import Dialog
from tasksorter.ui.props.logo import Logo
from tasksorter.ui.props.papers import PriceTag, coin_tag
from tasksorter.ui.props.spot import Spot
from tasksorter.ui.props.standing import rank_ruler
from tasksorter.ui.view import View
from tasksorter.ui.watch import Watch
from tasksorter.ui.widgets.buttons import Ticket
from tasksorter.ui.widgets.widget import Widget
from tasksorter.views.home.class_slate import ClassSlate, slate_news
from tasksorter.views.home.crunch_ticket import CrunchTicket
from tasksorter.views.home.door import Door
from tasksorter.views.home.shelf import HomeShelf
from tasksorter.views.sheets.daily import DailySheet
from tasksorter.views.sheets.goals import GoalsSheet
from tasksorter.views.sheets.guide.sheet import GuideSheet
from tasksorter.views.sheets.heroes import choose_hero, name_tag, player_tag
from tasksorter.views.sheets.quit import quit_dialog
from tasksorter.views.sheets.settings import SettingsSheet, open_account


@dataclass(frozen=True)
class _Layout:
    logo: Spot
    play: Rect
    play_alone: Rect  # until Crunch Time opens
    crunch: Rect
    shelf: Point
    ruler: Spot
    sticker: Spot
    slate: Spot  # a pupil's
    beside_slate: float  # where PLAY then starts
    coins: Point
    stars: Point
    doors: dict[str, Spot]
    first_doors: dict[str, Spot]  # while there are no others


_WIDE = _Layout(
    logo=Spot(1490, 132, 0.88),
    play=Rect.around(1490, 448, 560, 156),
    play_alone=Rect.around(1490, 560, 680, 220),
    crunch=Rect.around(1510, 650, 660, 184),
    shelf=(548, 612),
    ruler=Spot(548, 706, angle=-1),
    sticker=Spot(184, 280, 1.0, -7),
    slate=Spot(1132, 450, 0.8, 3),
    beside_slate=1266,
    coins=(930, 124),
    stars=(958, 252),
    doors={
        "daily": Spot(190, 904, 0.92, -6),
        "training": Spot(498, 926, 0.92, 4),
        "boss": Spot(806, 902, 0.92, -4),
        "relay": Spot(1114, 926, 0.92, 3),
        "list": Spot(1422, 904, 0.92, -4),
        "gear": Spot(1730, 922, 0.92, 5),
    },
    first_doors={"relay": Spot(1326, 900, 0.92, 3), "list": Spot(1654, 890, 0.92, -4)},
)
_TALL = _Layout(
    logo=Spot(762, 130, 0.76),
    play=Rect.around(250, 1140, 390, 150),
    play_alone=Rect.around(540, 1140, 660, 200),
    crunch=Rect.around(778, 1140, 500, 176),
    shelf=(540, 850),
    ruler=Spot(540, 944, angle=-1),
    sticker=Spot(900, 400, 0.92, 6),
    slate=Spot(186, 562, 0.74, -3),
    beside_slate=0,
    coins=(236, 270),
    stars=(226, 400),
    doors={
        "daily": Spot(210, 1400, 0.92, -5),
        "training": Spot(540, 1414, 0.92, 3),
        "boss": Spot(870, 1398, 0.92, -4),
        "relay": Spot(210, 1660, 0.92, 4),
        "list": Spot(540, 1670, 0.92, -3),
        "gear": Spot(870, 1658, 0.92, 4),
    },
    first_doors={"relay": Spot(360, 1500, 1, 4), "list": Spot(720, 1506, 1, -3)},
)


class HomeView(View):
    title = message("Home")
    first_focus = "play"

    def __init__(self, context: Context, route: routes.Home) -> None:
        super().__init__(context)
        if route.from_title:  # which is silent until the press that leaves it
            self.tune = "title"
        self._visit = self.core.new_seed()
        players = self.core.players
        self._player = players.at(self.core.folder) if self.core.is_shared else None
        self._showing = Watch(self._state)

    def go_back(self) -> None:
        self.nav.open(quit_dialog(self))

    def leads_to(self) -> list[routes.Route]:
        first_level = routes.Play(self.core.level_mode(1, seed=0))
        doors = routes.Gear(), routes.Bosses(), routes.MyList(), routes.RelayMenu()
        return [routes.Map(), first_level, *doors, routes.CrunchMenu()]

    def build(self) -> None:
        look, layout, profile = self.look, self.stage.pick(_WIDE, _TALL), self.core.profile
        catalogue = self.core.catalogue
        self.add(Logo(*layout.logo[:3]))
        self._shelf = self.add(HomeShelf(self, *layout.shelf, self._visit))
        self.add(layout.ruler.put(rank_ruler(look, catalogue, profile.stars())))
        if self._player:
            self.add(player_tag(self, layout.sticker, self._player.name))
        else:
            self.add(name_tag(self, layout.sticker, choose_hero)).name = tr("Hero and name")
        self.add(coin_tag(look, profile.coins, *layout.coins))
        stars = f"{profile.stars()}/{catalogue.ranks[-1].stars}"
        self.add(PriceTag(look, "icons/star", stars, *layout.stars, angle=-3))
        play = partial(self.nav.go, routes.Map())
        crunch_open = "crunch" in self._open_doors()
        area = layout.play if crunch_open else layout.play_alone
        if news := slate_news(self.core):
            self.add(ClassSlate(self, layout.slate, *news))
            area = area.trimmed(left=max(0, layout.beside_slate - area.left))
        self.add(Ticket(look, "play", tr("PLAY"), area, play, stub=tr("ADMIT 1"))).name = tr("Play")
        if crunch_open:
            self.add(CrunchTicket(self, layout.crunch))
        only_first = self._open_doors() == set(layout.first_doors)
        self._add_doors(layout.first_doors if only_first else layout.doors)
        self._add_corner_buttons()
        self._bring_in_new_doors()
        if GUIDE_OFFER not in profile.seen:
            self.motion.after(0.5, self._offer_guide)

    def handle(self, event: Input) -> bool:
        if means(event, Action.EXTRA):
            self._shelf.all_jump()
        return super().handle(event) or (is_click(event) and self._shelf.poke(event.x, event.y))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._showing.changed():
            self.refresh()

    def _state(self) -> object:
        """What midnight, a sheet or the server can change while home is shown."""
        profile = self.core.profile
        history = self.core.player.history  # it may still be being read, or fetched
        due = bool(history.learner.due(self.core.today()))
        waiting = self.core.kept_runs.is_waiting
        badges = profile.goals_news, self.core.online.needs_player, waiting, due
        return (
            self.core.today(),
            badges,
            slate_news(self.core),
            self.core.my_list.for_today(self.core.today()),
            profile.coins,
            profile.gear,
            profile.name,
            self._open_doors(),
        )

    def _open_doors(self) -> set[str]:
        """The others are not drawn. Boss and Gear wait only for a first round, passed or not.

        Online duels are behind the Boss door, so connecting to a server opens it too.
        """
        core, profile = self.core, self.core.profile
        begun = any((TUTORIAL in profile.seen, profile.levels, profile.coins, profile.owned))
        doors = {
            "crunch": core.is_open(CrunchMode(seed=0)),
            "daily": core.is_open(DailyMode(core.today())),
            "training": training_open(profile),
            "boss": begun or core.online.lobby.state.phase is not Phase.NO_SERVER,
            "gear": begun,
        }
        return {"relay", "list", *(key for key, is_open in doors.items() if is_open)}

    def _add_doors(self, spots: dict[str, Spot]) -> None:
        core, today, open_doors = self.core, self.core.today(), self._open_doors()
        if "daily" in open_doors:
            waiting = today not in core.profile.dailies
            badge, open_daily = "icons/bang" if waiting else None, self._open_daily
            spot = spots["daily"]
            self.add(Door(self, "daily", tr("Daily"), spot, open_daily, gold=waiting, badge=badge))
        due, due_soon = core.families_due(), core.my_list.due_soon(today)
        counts = {"list": core.my_list.for_today(today)}
        due_soon = due_soon and not counts["list"]
        affordable = any(map(core.profile.can_buy, core.catalogue.items.values()))
        for key, name, route, badge in (
            ("training", tr("Training"), routes.HowISort(), "icons/bang" if due else None),
            ("boss", tr("Boss"), routes.Bosses(), None),
            ("relay", tr("Relay"), routes.RelayMenu(), None),
            ("list", tr("My List"), routes.MyList(), "icons/calendar" if due_soon else None),
            ("gear", tr("Gear"), routes.Gear(), "icons/bang-red" if affordable else None),
        ):
            if key in open_doors:
                go = partial(self.nav.go, route)
                self.add(
                    Door(self, key, name, spots[key], go, badge=badge, count=counts.get(key, 0))
                )

    def _bring_in_new_doors(self) -> None:
        """Those that have opened since Home was last shown drop into place, one by one."""
        shown, doors = self.context.doors_shown, self._open_doors()
        new = [w for w in self.focus.widgets if shown and w.key in doors - shown]
        for turn, door in enumerate(new, 1):
            door.face.alpha = 0
            self.motion.after(feel.DOOR_ARRIVES * turn, partial(self._drop_in, door))
        # Not at once, because Home is also built unseen.
        self.motion.after(0, partial(shown.update, doors))

    def _drop_in(self, door: Widget) -> None:
        self.feedback.play("badge")
        self.motion.to(door.face, feel.DOOR_ARRIVES, alpha=1)
        if not self.look.calm:
            rest, door.face.y = door.face.y, door.face.y - 160
            self.motion.to(door.face, feel.DOOR_ARRIVES, ease=overshoot, y=rest)
            self.burst(bursts.STARS, door.x, door.y)

    def _open_daily(self) -> None:
        self.nav.open(DailySheet(self.context))

    def _add_corner_buttons(self) -> None:
        context, open_ = self.context, self.nav.open
        cog = self.corner_button(
            "settings", "icons/cog", lambda: open_(SettingsSheet(context)), name=tr("Settings")
        )
        if self.core.online.needs_player:
            cog.on_press = partial(open_account, context)
            cog.face.add(Picture("icons/bang-red", 34, -34, size=0.7))
        goals = self.corner_button(
            "missions", "icons/target", lambda: open_(GoalsSheet(context)), 1, name=tr("Missions")
        )
        self.corner_button("guide", "icons/book", self._open_guide, 2, name=tr("Guide"))
        self.corner_button("quit", "icons/close", self.nav.back, 3, name=tr("Quit"))
        if self.core.profile.goals_news:
            goals.face.add(Picture("icons/dot-red", 34, -34, size=0.7))

    def _open_guide(self, page_id: str | None = None) -> None:
        self.nav.open(GuideSheet(self.context, page_id))

    def _offer_guide(self) -> None:
        if self.nav.top is self and not self.nav.leaving:
            self.core.commit(Seen(GUIDE_OFFER))
            title, yes, no = tr("New here?"), tr("Read it"), tr("Not now")
            text = tr(
                "The Guide Book explains the four trays. Or skip it, and pick it up as you go."
            )
            read = partial(self._open_guide, "trays")
            ask = Dialog(self.context, title, text, yes, read, no=no, picture="icons/book")
            self.nav.open(ask)
