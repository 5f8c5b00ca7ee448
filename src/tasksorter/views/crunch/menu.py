"""Crunch Time's menu: the run that is waiting or a new one, the week's seed and the tools."""

import re
from dataclasses import replace
from functools import partial

from tasksorter.app.kept_runs import KeptRun
from tasksorter.engine.geometry import Rect
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.language import number, tr, tr_content, tr_n
from tasksorter.rules.crunch import moves
from tasksorter.rules.crunch.content import Perk
from tasksorter.rules.crunch.game import crunch_in
from tasksorter.rules.goals import Measure
from tasksorter.rules.modes.crunch import CrunchMode, crunch_of, has_tool, open_pressures
from tasksorter.ui import palette, routes
from tasksorter.ui.context import Context
from tasksorter.ui.dialog import Dialog
from tasksorter.ui.layout import (
    Part,
    button,
    column,
    control,
    disc,
    icon_text,
    on_note,
    picture,
    row,
    ruled,
    spoken,
    text,
    ticket,
)
from tasksorter.ui.modes import ui_of
from tasksorter.ui.props.papers import coin_tag, page, page_body
from tasksorter.ui.text_entry import NumberEntry
from tasksorter.ui.view import View
from tasksorter.ui.widgets.buttons import Chip
from tasksorter.ui.widgets.widget import Command
from tasksorter.views.crunch.collection import CollectionSheet
from tasksorter.views.crunch.story import tool_row
from tasksorter.views.crunch.wording import day_title, perk_shown, perk_text
from tasksorter.views.sheets import trophies
from tasksorter.views.sheets.guide.sheet import add_guide_button

GUIDE_PAGE = "crunch"
_SEED_DIGITS = 10


class CrunchMenuView(View):
    first_focus = "play"

    def __init__(self, context: Context, waiting: KeptRun | None) -> None:
        super().__init__(context)
        self._content, self._waiting = crunch_of(self.core.catalogue), waiting
        self._pressure = self._highest

    @property
    def _highest(self) -> int:
        return len(open_pressures(self.core.profile, self.core.catalogue))

    def follow_progress(self) -> None:
        self._waiting, self._pressure = self.core.kept_runs.resume(), self._highest

    def build(self) -> None:
        look, pick, waiting = self.look, self.stage.pick, self._waiting
        self.lay_out(self._sign(), pick(Rect(90, 170, 800, 300), Rect(110, 170, 860, 270)))
        self.lay_out(self._pitch(), pick(Rect(100, 490, 780, 290), Rect(90, 460, 900, 250)))
        self.lay_out(self._pet(), pick(Rect(100, 812, 780, 196), Rect(90, 736, 900, 180)))
        area = pick(Rect(960, 70, 880, 700), Rect(80, 946, 920, 580))
        self.add(page(look, tr("Your run") if waiting else tr("New run"), area, palette.DARK_RED))
        body = self._run_so_far(waiting) if waiting else self._new_run()
        body.draw(page_body(area).trimmed(bottom=-30), self.add(Node()))
        self.lay_out(self._others(), pick(Rect(960, 806, 880, 204), Rect(80, 1552, 920, 190)))
        self.add(coin_tag(look, self.core.profile.coins, pick(740, 880), 100))
        self.back_button()
        add_guide_button(self, GUIDE_PAGE)

    def _sign(self) -> Part:
        name = text(tr("CRUNCH TIME"), self.look.loud(116, palette.YELLOW), Align.CENTRE, lines=2)
        return row(picture("crunch/emblem", 270, 270), name, gap=10)

    def _pitch(self) -> Part:
        words = tr(
            "Get through two working weeks. Your goals, the day and your crew decide where each "
            "card goes. Do Later comes back, so work ahead before Friday does."
        )
        return on_note(text(words, self.look.hand(38), Align.CENTRE), palette.NOTE_YELLOW, -1)

    def _pet(self) -> Part:
        look = self.look
        worn = (self._waiting.mode.gear if self._waiting else self.core.profile.gear).pet
        if pet := next((pet for pet in self._content.pets if pet.id == worn), None):
            drawing, name, words = perk_shown(pet, "pets")
        else:
            drawing, name = "icons/paw", tr("No pet")
            words = tr("Each pet has an ability here. Choose one in Gear.")
        said = column(
            text(name, look.heading(32, palette.DARK_BLUE), lines=1),
            text(words, look.hand(32), lines=2),
            gap=0,
        )
        return on_note(row(picture(drawing, 120, 130), said), palette.NOTE_BLUE, 1)

    def _new_run(self) -> Part:
        look, pressures = self.look, self._content.pressures
        chosen = pressures[self._pressure - 1]
        chips = (control(partial(self._chip, *each), 84) for each in enumerate(pressures, 1))
        name = tr("Pressure {n}: {name}", n=self._pressure, name=tr_content(chosen.name))
        words = perk_text(chosen)
        if self._pressure > 1:
            words = tr("{rule} Earlier rules stay.", rule=words)
        elif self._mode(0).guided:
            words = tr("Your first run brings in the rules one day at a time.")
        start = ticket(look, "play", tr("Start"), self._start, colour="green", height=136)
        return column(
            row(*chips, gap=14),
            column(
                text(name, look.heading(40, palette.DARK_BLUE), lines=1),
                text(words, look.hand(34), lines=2),
                gap=0,
            ).growing(),
            row(icon_text(look, "icons/trophy", self._best(), 32), start.sized(width=440)),
            gap=14,
        )

    def _best(self) -> str:
        """Until the first win, it is how far a run has got."""
        profile = self.core.profile
        if best := self._mode(0).best(profile):
            return tr("Best {score}", score=number(best.score))
        if self._highest == 1 and (days := profile.peaks.get(Measure.CRUNCH_DAYS, 0)):
            return tr_n("Best {count} day", "Best {count} days", days)
        return tr("No win yet")

    def _chip(self, level: int, pressure: Perk, area: Rect) -> Chip:
        choose, chosen = partial(self._choose, level), level == self._pressure
        chip = Chip(self.look, f"pressure/{level}", number(level), area, choose, chosen=chosen)
        chip.name = tr("Pressure {n}: {name}", n=level, name=tr_content(pressure.name))
        if level > self._highest:
            why_not = tr("Win at pressure {n} first.", n=level - 1)
            chip.enabled = False
            chip.on_refusal = partial(self.feedback.toast, why_not, "icons/lock")
            chip.face.add(Picture("icons/lock", chip.box.right - 14, chip.box.top + 12, size=0.7))
        return chip

    def _run_so_far(self, run: KeptRun) -> Part:
        look, game = self.look, crunch_in(run.round)
        go, stop = partial(self.nav.go, routes.Crunch(run)), partial(self._ask_to_stop, run)
        kind = ui_of(run.mode, self.core).heading()[0]
        kind = tr("{kind} · seed {seed}", kind=kind, seed=str(run.mode.seed))
        return column(
            row(
                text(day_title(game.day), look.heading(40, palette.DARK_BLUE), lines=1),
                text(kind, look.hand(30), Align.RIGHT, lines=2).weighted(1.3),
            ),
            row(
                icon_text(look, "icons/heart", number(game.desk.hearts), 36),
                icon_text(look, "crunch/money", number(game.desk.money), 36),
                spoken(
                    icon_text(look, "icons/star", number(game.score), 36),
                    tr("Score {score}", score=game.score),
                ).weighted(1.5),
            ),
            ruled(tool_row(game.desk, 96)).growing(),
            row(
                button(look, "give-up", tr("Finish") if game.won else tr("Give up"), stop),
                ticket(look, "play", tr("CONTINUE"), go, colour="green", width=500, height=126),
            ),
            gap=10,
        )

    def _others(self) -> Part:
        look, tools = self.look, self._content.tools
        week = CrunchMode.of_week(self.core.today())
        owned = sum(has_tool(self.core.profile, tool) for tool in tools)
        collection = tr("Tools {owned}/{all}", owned=owned, all=len(tools))
        play_week = partial(self._unless_waiting, self._offer_week)
        board = partial(trophies.open_boards, self.context, [week])
        ask = partial(self._unless_waiting, self._ask_for_seed)
        return column(
            row(
                button(look, "week", tr("Seed of the week"), play_week, icon="icons/calendar"),
                disc("leaderboard", tr("Leaderboard"), trophies.ICON, board, size=1),
            ),
            row(
                button(look, "seed", tr("Shared seed"), ask, icon="icons/paste"),
                button(look, "tools", collection, self._open_collection, icon="icons/pencil"),
            ),
            gap=14,
        )

    def _mode(self, seed: int) -> CrunchMode:
        return CrunchMode.for_player(self.core.profile, seed, self._pressure)

    def _choose(self, pressure: int) -> None:
        self._pressure = pressure
        self.refresh()

    def _start(self) -> None:
        self.nav.go(routes.Play(self.core.crunch_mode(self._pressure)))

    def _unless_waiting(self, command: Command) -> None:
        if self._waiting:
            self.feedback.toast(tr("Finish or give up your run first."))
        else:
            command()

    def _offer_week(self) -> None:
        week = CrunchMode.of_week(self.core.today())
        title, go = ui_of(week, self.core).heading()[0], partial(self.nav.go, routes.Play(week))
        words = tr(
            "Everyone gets the same run: pressure 1, no pet, and every tool in the shop. "
            "A win at full pace goes on the leaderboard."
        )
        self.nav.open(Dialog(self.context, title, words, tr("Start"), go, picture="crunch/emblem"))

    def _ask_for_seed(self, typed: str = "") -> None:
        self.nav.open(NumberEntry(self.context, tr("Shared seed"), typed, 24, self._play_seed))

    def _play_seed(self, typed: str) -> None:
        """Words round the number are passed over, as in a pasted "Seed 1234"."""
        numbers = re.findall(r"\d+", typed)
        if len(numbers) == 1 and len(numbers[0]) <= _SEED_DIGITS:
            self.nav.go(routes.Play(replace(self._mode(int(numbers[0])), guided=False)))
        elif typed.strip():
            self.feedback.toast(tr("A seed is a number of up to {n} digits.", n=_SEED_DIGITS))
            self._ask_for_seed(typed)

    def _open_collection(self) -> None:
        self.nav.open(CollectionSheet(self.context, self.refresh))

    def _ask_to_stop(self, run: KeptRun) -> None:
        def stop() -> None:
            run.clock.resume()
            run.move(moves.RESIGN)
            self.nav.go(routes.Crunch(run))

        if won := crunch_in(run.round).won:
            title, yes, drawing = tr("Finish this run?"), tr("Finish"), "crunch/hammock"
            words = tr("You have won it. Finish to collect your coins and record your score.")
        else:
            title, yes, drawing = tr("Give up this run?"), tr("Give up"), "crunch/buried"
            words = tr("It ends here. You keep the coins that it has earned so far.")
        self.nav.open(
            Dialog(self.context, title, words, yes, stop, picture=drawing, dangerous=not won)
        )
