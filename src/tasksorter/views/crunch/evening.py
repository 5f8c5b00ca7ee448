"""The evening: the day's result and review, the shop, and tomorrow's memo."""

from collections.abc import Sequence
from functools import partial

from tasksorter.engine.geometry import Rect
from tasksorter.engine.nodes import Node
from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.language import number, tr, tr_content, tr_n
from tasksorter.rules.crunch import moves
from tasksorter.rules.crunch.content import Stat, Tool
from tasksorter.rules.crunch.mornings import MemoOffer
from tasksorter.rules.crunch.shop import resale
from tasksorter.ui import palette
from tasksorter.ui.layout import (
    Part,
    button,
    cell,
    column,
    decorated,
    icon_text,
    on_paper,
    padded,
    picture,
    row,
    space,
    text,
    tile,
)
from tasksorter.ui.props.boss_figure import boss_sprite
from tasksorter.ui.reading import joined
from tasksorter.views.crunch.desk_view import DeskView
from tasksorter.views.crunch.parts import day_heading, tilted
from tasksorter.views.crunch.sheets import PerkSheet, ReviewSheet
from tasksorter.views.crunch.wording import BUILD_NAMES, day_name, memo_text, perk_shown, perk_text


class EveningView(DeskView):
    tune = "evening"
    first_focus = "buy/0"

    def middle(self) -> Part:
        look, game = self.look, self.game
        if self.arriving:
            report = game.days[-1]
            self.feedback.play("heart-lost" if report.overtime or report.shortfall else "dusk")
        offers = [self._offer(*entry) for entry in enumerate(game.shop.offers)]
        memos = [self._memo(*entry) for entry in enumerate(game.memos)]
        price = game.shop.restock_price
        restock = partial(self.try_move, moves.RESTOCK, "deal", tr("You need more pocket money."))
        choose = tr("Choose tomorrow's memo · Target {points}", points=game.target_on(game.day + 1))
        again = tr("Restock for {price}", price=price)
        return column(
            self._result(),
            cell(partial(self._shop, offers), 400).growing(),
            text(choose, look.loud(30), Align.CENTRE, lines=1).sized(height=40),
            row(*memos, gap=18).sized(height=156),
            row(
                button(look, "restock", again, restock, icon="crunch/money", sound=None, height=84),
                self.onward(day_name(game.day + 1).upper()),
            ),
            gap=12,
        )

    def on_tool(self, slot: int) -> None:
        sell = partial(self.try_move, moves.numbered(moves.SELL, slot), "till")
        tool = self.game.desk.tools[slot].perk
        self.nav.open(PerkSheet(self.context, perk_shown(tool), (resale(tool), sell)))

    def _result(self) -> Part:
        look, report = self.look, self.game.days[-1]
        lines = [
            report.shortfall
            and tr_n(
                "Missed the target: {count} heart lost.",
                "Missed the target: {count} hearts lost.",
                report.shortfall,
            ),
            report.overtime
            and tr_n(
                "Overtime: {count} heart lost.", "Overtime: {count} hearts lost.", report.overtime
            ),
            report.revived and tr("Your pet saved you."),
        ]
        losses = [line for line in lines if line]
        news, scene = losses or [tr("Target met.")], "crunch/evening"
        if self.game.desk.day.has_boss and not report.shortfall:
            scene = boss_sprite(self.game.boss, "out")
            news = [tr("You beat {boss}!", boss=tr_content(self.game.boss.name)), *losses]
        paid = tr("Pay: {money}.", money=report.pay)
        if report.bonuses:
            paid = tr_n(
                "Pay: {money}, including {count} bonus.",
                "Pay: {money}, including {count} bonuses.",
                report.bonuses,
                money=report.pay,
            )
        words = " ".join([*news, paid])
        ink = palette.DARK_RED if losses else palette.DARK_GREEN
        missed = [record for record in self.game.desk.day.sorted if record.missed]

        def review() -> None:
            self.nav.open(ReviewSheet(self.context, missed))

        caption = tr("Missed: {cards}", cards=len(missed))
        misses = button(look, "review", caption, review, tint=palette.NOTE_PINK, height=72)
        control = misses.sized(width=250) if missed else None
        return day_heading(look, scene, tr("Evening"), words, 136, ink, control)

    @property
    def _goods_height(self) -> int:
        return self.stage.pick(136, 116)

    def _shop(self, offers: Sequence[Part], area: Rect) -> Node:
        """The tools stand on a shelf, and their cards hang under it."""
        shop, y = Node(), area.top + self._goods_height - 12
        shelf = shop.add(Picture("props/shelf-long", area.x, y, shadow=1))
        shelf.stretch_x = area.width / shelf.box.width
        row(*offers, gap=14).draw(area, shop)
        return shop

    def _offer(self, index: int, tool: Tool | None) -> Part:
        look, desk = self.look, self.game.desk
        if tool is None:
            return space()
        price = desk.price_of(tool)
        if len(desk.tools) >= desk.stats[Stat.SLOTS]:
            why_not = tr("Your desk is full. Pick a tool to sell it.")
        else:
            why_not = tr("You need more pocket money.")
        card = column(
            text(tr_content(tool.name), look.heading(28), Align.CENTRE, lines=2).sized(height=48),
            padded(text(perk_text(tool), look.hand(29), Align.CENTRE), 6, 4)
            .sized(height=0)
            .growing(),
            text(
                tr(BUILD_NAMES[tool.build]),
                look.label(22, palette.SOFT_INK),
                Align.CENTRE,
                lines=1,
                may_clip=True,
            ).sized(height=26),
            gap=0,
        )
        tint = palette.NOTE_BLUE if desk.money >= price else palette.FADED
        figure = icon_text(look, "crunch/money", number(price), 32, 44)
        tag = column(on_paper(figure, "chip", palette.YELLOW, 10, 8)).sized(width=108)
        goods = picture(f"tools/{tool.id}", self._goods_height, self._goods_height)
        face = column(
            row(goods, tilted(tag, index), gap=0),
            tilted(on_paper(card, "index", tint, 14, 14), index).sized(height=0).growing(),
            gap=24,
        )
        buy = partial(self.try_move, moves.numbered(moves.BUY, index), "till", why_not)
        name = tr("Buy {tool} for {price}", tool=tr_content(tool.name), price=price)
        return tile(f"buy/{index}", face, buy, sound=None, name=name, said=perk_text(tool))

    def _memo(self, index: int, offer: MemoOffer) -> Part:
        look, chosen = self.look, offer is self.game.memo
        side = column(
            picture(offer.memo.picture, 70),
            bool(offer.pay) and icon_text(look, "crunch/money", f"+{offer.pay}", 26, 40),
            gap=4,
        )
        words = column(
            text(tr_content(offer.memo.name), look.heading(26), lines=2).sized(height=36),
            text(memo_text(offer), look.hand(30)).sized(height=84).growing(),
            gap=0,
        )
        tint = palette.NOTE_YELLOW if chosen else palette.PAPER
        face = on_paper(row(side.sized(width=96), words, gap=8), "index", tint, 18, 14)
        face = tilted(face, index)
        if chosen:
            face = decorated(
                face, lambda area: Picture("icons/tick", area.right - 12, area.top + 10)
            )
        choose = partial(self.try_move, moves.numbered(moves.MEMO, index), "toggle")
        pay = tr("Pay: {money}.", money=offer.pay) if offer.pay else ""
        name = joined([tr("Memo: {name}", name=tr_content(offer.memo.name)), memo_text(offer), pay])
        said = tr("chosen") if chosen else ""
        return tile(f"memo/{index}", face, choose, sound=None, name=name, said=said)
