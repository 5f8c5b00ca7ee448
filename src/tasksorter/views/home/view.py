"""Home: the hero's shelf, and the doors to everywhere else."""

from dataclasses import dataclass
from functools import partial

from tasksorter.engine.geometry import Point, Rect
from tasksorter.engine.input.events import Action, Input, is_click, means
from tasksorter.engine.motion import overshoot
from tasksorter.engine.pictures import Picture
from tasksorter.language import message, tr
from tasksorter.rules.facts import GUIDE_OFFER, Seen
from tasksorter.rules.modes import DailyMode
from tasksorter.rules.modes.crunch import CrunchMode
from tasksorter.rules.trainer import training_open
from tasksorter.ui import bursts, feel, routes
from tasksorter.ui.context import Context
from tasksorter.ui.dialog import Dialog
from tasksorter.ui.door import Destination, Door
from tasksorter.ui.focus import neighbour_in_row
from tasksorter.ui.props.logo import Logo
from tasksorter.ui.props.spot import Spot
from tasksorter.ui.props.standing import rank_ruler
from tasksorter.ui.reading import joined, texts_of
from tasksorter.ui.view import View
from tasksorter.ui.watch import Watch
from tasksorter.ui.widgets.buttons import Ticket
from tasksorter.ui.widgets.widget import Widget
from tasksorter.views.home.class_slate import ClassSlate, slate_news
from tasksorter.views.home.crunch_ticket import CrunchTicket
from tasksorter.views.home.gear_tag import GearTag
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
    gear: Spot
    slate: Spot  # a pupil's
    doors: Spot  # the middle of their row
    door_gap: float  # from one's middle to the next


_WIDE = _Layout(
    logo=Spot(1500, 132, 0.88),
    play=Rect.around(1500, 440, 600, 150),
    play_alone=Rect.around(1500, 550, 660, 220),
    crunch=Rect.around(1530, 646, 620, 170),
    shelf=(548, 612),
    ruler=Spot(548, 710, 0.92, -1),
    sticker=Spot(184, 280, 1.0, -7),
    gear=Spot(970, 140, 0.92, 4),
    slate=Spot(1036, 372, 0.8, -3),
    doors=Spot(960, 914, 0.96),
    door_gap=410,
)
_TALL = _Layout(
    logo=Spot(740, 130, 0.8),
    play=Rect.around(540, 1136, 680, 160),
    play_alone=Rect.around(540, 1210, 760, 230),
    crunch=Rect.around(570, 1356, 680, 186),
    shelf=(540, 850),
    ruler=Spot(540, 948, 0.92, -1),
    sticker=Spot(190, 290, 0.92, -6),
    gear=Spot(906, 392, 0.76, 5),
    slate=Spot(186, 520, 0.78, 3),
    doors=Spot(540, 1636, 0.78),
    door_gap=246,
)
_DOOR_ANGLES = (-4, 3, -3, 4)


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
        layout, opened = self.stage.pick(_WIDE, _TALL), self._open_doors()
        self.focus.steer = neighbour_in_row
        self.add(Logo(*layout.logo[:3]))
        self._shelf = self.add(HomeShelf(self, *layout.shelf, self._visit))
        area = layout.play if "crunch" in opened else layout.play_alone
        play = partial(self.nav.go, routes.Map())
        ticket = self.add(Ticket(self.look, "play", tr("PLAY"), area, play, stub=tr("ADMIT 1")))
        ticket.name = tr("Play")
        if "crunch" in opened:
            self.add(CrunchTicket(self, layout.crunch))
        if news := slate_news(self.core):
            self.add(ClassSlate(self, layout.slate, *news))
        self._add_doors(layout, opened)
        if "gear" in opened:
            self.add(GearTag(self, layout.gear))
        if self._player:
            self.add(player_tag(self, layout.sticker, self._player.name))
        else:
            self.add(name_tag(self, layout.sticker, choose_hero)).name = tr("Hero and name")
        self._add_ruler(layout.ruler)
        self._add_corner_buttons()
        self._bring_in_new_doors()
        if not (GUIDE_OFFER in self.core.profile.seen or self.core.has_begun):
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
            self.core.my_list.due_soon(self.core.today()),
            profile.coins,
            profile.gear,
            profile.name,
            self._open_doors(),
        )

    def _open_doors(self) -> set[str]:
        """The keys of the ways out that have opened. The others are not drawn."""
        core = self.core
        doors = {
            "crunch": core.is_open(CrunchMode(seed=0)),
            "daily": core.is_open(DailyMode(core.today())),
            "training": training_open(core.profile),
            "gear": core.has_begun,
        }
        return {"relay", "list", *(key for key, is_open in doors.items() if is_open)}

    def _add_doors(self, layout: _Layout, opened: set[str]) -> None:
        core, today, go = self.core, self.core.today(), self.nav.go
        for_today = core.my_list.for_today(today)
        due_soon = core.my_list.due_soon(today) and not for_today
        doors = (
            Destination(
                "daily", tr("Daily"), self._open_daily, gold=today not in core.profile.dailies
            ),
            Destination(
                "training",
                tr("Training"),
                partial(go, routes.HowISort()),
                badge="icons/bang" if core.families_due() else None,
            ),
            Destination("relay", tr("Relay"), partial(go, routes.RelayMenu())),
            Destination(
                "list",
                tr("My List"),
                partial(go, routes.MyList()),
                badge="icons/calendar" if due_soon else None,
                figure=for_today,
            ),
        )
        shown, middle = [door for door in doors if door.key in opened], layout.doors
        for index, (door, angle) in enumerate(zip(shown, _DOOR_ANGLES, strict=False)):
            x = middle.x + (index - (len(shown) - 1) / 2) * layout.door_gap
            self.add(Door(self, door, middle._replace(x=x, angle=angle)))

    def _add_ruler(self, spot: Spot) -> None:
        """The rank and stars. It ends in a target, and opens the missions and badges."""
        profile, area = self.core.profile, Rect.around(spot.x, spot.y, 680, 104)
        button = Widget("missions", area, self._open_goals, angle=spot.angle, size=spot.size)
        self.add(button)
        ruler = button.face.add(rank_ruler(self.look, self.core.catalogue, profile.stars()))
        ruler.x = -36
        button.name, button.said = tr("Missions and badges"), joined(texts_of(ruler))
        button.face.add(Picture("props/disc", 290, 0, shadow=0.5))
        button.face.add(Picture("icons/target", 290, 0, size=0.9))
        if profile.goals_news:
            button.face.add(Picture("icons/dot-red", 324, -34, size=0.7))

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

    def _open_goals(self) -> None:
        self.nav.open(GoalsSheet(self.context))

    def _open_settings(self) -> None:
        if self.core.online.needs_player:
            open_account(self.context)
        else:
            self.nav.open(SettingsSheet(self.context))

    def _add_corner_buttons(self) -> None:
        cog = self.corner_button("settings", "icons/cog", self._open_settings, name=tr("Settings"))
        if self.core.online.needs_player:
            cog.face.add(Picture("icons/bang-red", 34, -34, size=0.7))
        self.corner_button("guide", "icons/book", self._open_guide, 1, name=tr("Guide"))
        self.corner_button("quit", "icons/close", self.nav.back, 2, name=tr("Quit"))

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
