"""The evening: the day's result and review, the shop, and tomorrow's memo."""

from functools import partial

from tasksorter.engine.pictures import Picture
from tasksorter.engine.typesetting import Align
from tasksorter.language import number, tr, tr_content, tr_n
from tasksorter.rules.crunch import moves
from tasksorter.rules.crunch.content import Stat, Tool
from tasksorter.rules.crunch.mornings import MemoOffer
from tasksorter.ui import palette
from tasksorter.ui.layout import (
    Part,
    button,
    column,
    decorated,
    icon_text,
    on_paper,
    picture,
    row,
    text,
    ticket,
    tile,
)
from tasksorter.ui.props.boss_figure import boss_sprite
from tasksorter.ui.reading import joined
from tasksorter.views.crunch.desk_view import DeskView
from tasksorter.views.crunch.sheets import BUILD_NAMES, ReviewSheet, ToolSheet
from tasksorter.views.crunch.wording import day_name, memo_text, perk_text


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
        restock = partial(self._try, moves.RESTOCK, "deal", tr("You need more pocket money."))
        go = partial(self.move, moves.PROCEED)
        tomorrow = day_name(game.day + 1).upper()
        target = game.desk.target_for(game.day + 1)
        choose = tr("Choose tomorrow's memo · Target {points}", points=target)
        if game.guided and game.day == 0:  # a lesson's target is lower
            choose = tr("Choose tomorrow's memo")
        page = column(
            self._result().sized(height=120),
            row(*offers, gap=12).sized(height=376).growing(),
            text(choose, look.heading(28, palette.DARK_BLUE), lines=1),
            row(*memos, gap=14).sized(height=156),
            row(
                button(
                    look,
                    "restock",
                    tr("Restock for {price}", price=price),
                    restock,
                    icon="crunch/money",
                    sound=None,
                    height=84,
                ),
                ticket(look, "proceed", tomorrow, go, colour="green", width=500, height=104),
            ),
            gap=12,
        )
        return on_paper(page, "index", palette.WHITE, 36, 30)

    def on_tool(self, slot: int) -> None:
        sell = partial(self._try, moves.numbered(moves.SELL, slot), "till", "")
        self.nav.open(ToolSheet(self.context, self.game.desk.tools[slot].perk, sell))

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
        good, scene = tr("Target met."), "crunch/evening"
        if self.game.desk.day.has_boss and not report.shortfall:
            scene = boss_sprite(self.game.boss, "out")
            good = tr("You beat {boss}!", boss=tr_content(self.game.boss.name))
        paid = tr("Pay: {money}.", money=report.pay)
        if report.bonuses:
            paid = tr_n(
                "Pay: {money}, including {count} bonus.",
                "Pay: {money}, including {count} bonuses.",
                report.bonuses,
                money=report.pay,
            )
        words = " ".join([*(losses or [good]), paid])
        style = look.hand(30, palette.DARK_RED if losses else palette.DARK_GREEN)
        missed = [record for record in self.game.desk.day.sorted if record.missed]

        def review() -> None:
            self.nav.open(ReviewSheet(self.context, missed))

        return row(
            picture(scene, 116, 162),
            column(
                text(tr("Evening"), look.heading(44, palette.DARK_BLUE), lines=1),
                text(words, style, lines=3),
                gap=0,
            ),
            bool(missed)
            and button(
                look,
                "review",
                tr("Missed: {cards}", cards=len(missed)),
                review,
                tint=palette.NOTE_PINK,
                height=80,
            ).sized(width=250),
        )

    def _offer(self, index: int, tool: Tool | None) -> Part:
        look, desk = self.look, self.game.desk
        if tool is None:
            return picture("crunch/slot", 150)
        price = desk.price_of(tool)
        if len(desk.tools) >= desk.stats[Stat.SLOTS]:
            why_not = tr("Your desk is full. Pick one of your tools to sell it.")
        else:
            why_not = tr("You need more pocket money.")
        face = column(
            picture(f"tools/{tool.id}", 76).growing(),
            text(tr_content(tool.name), look.heading(26), Align.CENTRE, lines=2).sized(height=50),
            text(perk_text(tool), look.hand(27), Align.CENTRE).sized(height=168),
            row(
                text(
                    tr(BUILD_NAMES[tool.build]),
                    look.label(22, palette.SOFT_INK),
                    lines=2,
                    may_clip=True,
                ),
                icon_text(look, "crunch/money", number(price), 32, 46).sized(width=96),
                gap=4,
            ).sized(height=48),
            gap=2,
        )
        tint = palette.MANILA if desk.money >= price else palette.STEEL
        buy = partial(self._try, moves.numbered(moves.BUY, index), "till", why_not)
        name = tr("Buy {tool} for {price}", tool=tr_content(tool.name), price=price)
        chip = on_paper(face, "chip", tint, 16, 14)
        return tile(f"buy/{index}", chip, buy, sound=None, name=name, said=perk_text(tool))

    def _memo(self, index: int, offer: MemoOffer) -> Part:
        look, chosen = self.look, offer is self.game.memo
        side = column(
            picture(offer.memo.picture, 70),
            bool(offer.pay) and icon_text(look, "crunch/money", f"+{offer.pay}", 26, 40),
            gap=4,
        )
        words = column(
            text(tr_content(offer.memo.name), look.heading(26), lines=2).sized(height=36),
            text(memo_text(offer), look.hand(27)).sized(height=84).growing(),
            gap=0,
        )
        tint = palette.NOTE_YELLOW if chosen else palette.PAPER
        face = on_paper(row(side.sized(width=96), words, gap=8), "chip", tint, 18, 14)
        if chosen:
            face = decorated(
                face, lambda area: Picture("icons/tick", area.right - 12, area.top + 10)
            )
        choose = partial(self.move, moves.numbered(moves.MEMO, index))
        pay = tr("Pay: {money}.", money=offer.pay) if offer.pay else ""
        name = joined([tr("Memo: {name}", name=tr_content(offer.memo.name)), memo_text(offer), pay])
        said = tr("chosen") if chosen else ""
        return tile(f"memo/{index}", face, choose, sound="toggle", name=name, said=said)
