"""The evening's desk tools."""

from collections.abc import Sequence

from tasksorter.rules.crunch.content import Perk, Stat, Tool
from tasksorter.rules.crunch.desk import Desk, Held
from tasksorter.rules.draws import Stream


class Shop:
    """One evening's shop. A purchase that cannot be made changes nothing, and returns False."""

    def __init__(self, desk: Desk, seed: int, stock: Sequence[Tool]) -> None:
        self._desk, self._seed, self._stock = desk, seed, stock
        self._restocks = 0
        self.offers: list[Tool | None] = self._draw()  # None once it is sold

    @property
    def restock_price(self) -> int:
        return self._desk.stats[Stat.RESTOCK_PRICE] + self._restocks

    def buy(self, index: int) -> bool:
        desk, tool = self._desk, self.offers[index] if index < len(self.offers) else None
        if tool is None or not desk.can_buy(tool):
            return False
        desk.money -= desk.price_of(tool)
        desk.tools.append(Held(tool))
        desk.add_up_stats()
        self.offers[index] = None
        return True

    def sell(self, index: int) -> bool:
        desk = self._desk
        if index >= len(desk.tools):
            return False
        desk.money += resale(desk.tools.pop(index).perk)
        desk.add_up_stats()
        return True

    def restock(self) -> bool:
        if self._desk.money < self.restock_price:
            return False
        self._desk.money -= self.restock_price
        self._restocks += 1
        self.offers = self._draw()
        return True

    def _draw(self) -> list[Tool | None]:
        """All tools are shuffled, so that one seed gives like offers whatever is unlocked."""
        desk = self._desk
        wanted = {tool.id for tool in self._stock} - {held.perk.id for held in desk.tools}
        luck = Stream(self._seed, f"crunch/shop/{desk.notes.today}/{self._restocks}")
        tools = [tool for tool in luck.shuffled(desk.content.tools) if tool.id in wanted]
        return list(tools[: desk.stats[Stat.OFFERS]])


def resale(tool: Perk) -> int:
    return tool.price // 2 if isinstance(tool, Tool) else 0
