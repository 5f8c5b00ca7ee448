"""What changes overnight: the week's goals and crew, and the chosen memo."""

from dataclasses import dataclass, replace

from tasksorter.rules.crunch.content import WEEK, Change, Goal, Memo, Stat, Teammate
from tasksorter.rules.crunch.desk import Desk
from tasksorter.rules.crunch.inbox import all_goals
from tasksorter.rules.crunch.notes import Helper
from tasksorter.rules.draws import Stream

_FEWEST_GOALS = 2
_MOST_GOALS = 4


@dataclass(frozen=True)
class MemoOffer:
    """A memo, with the names that its text may use."""

    memo: Memo
    pay: int
    who: Teammate
    goal: Goal
    new: Goal


def _of_crew(memo: Memo) -> bool:
    changes_crew = memo.change in (Change.AWAY, Change.SHUFFLE_CREW)
    return changes_crew or Stat.CREW in memo.stats or Stat.ROOM in memo.stats


class Mornings:
    """Offers each evening's memos, and sets the notes for each new day."""

    def __init__(self, desk: Desk, seed: int) -> None:
        self._desk, self._seed = desk, seed
        self._goals = Stream(seed, "crunch/goals").shuffled(all_goals(desk.content))
        self._memos = Stream(seed, "crunch/memos").shuffled(desk.content.memos)
        self._kinds_turned = 0

    def offers(self, *, with_crew: bool) -> list[MemoOffer]:
        """Tomorrow's two memos: an easy one, then one that pays."""
        desk = self._desk
        tomorrow = desk.notes.today + 1
        luck = Stream(self._seed, f"crunch/offers/{tomorrow}")
        who = luck.pick(self._rota(tomorrow)[: desk.content.stats[Stat.CREW]], 0)
        goal, offers = luck.pick(desk.notes.goals, 1), []
        memos = [
            m for m in self._memos if self._fits(m, tomorrow) and (with_crew or not _of_crew(m))
        ]
        for hard in (False, True):
            memo = next(memo for memo in memos if bool(memo.pay) == hard)
            self._memos.append(self._memos.pop(self._memos.index(memo)))
            pay = memo.pay and memo.pay + desk.stats[Stat.MEMO_PAY]
            offers.append(MemoOffer(memo, pay, who, goal, self._goals[0]))
        return offers

    def begin(self, day: int, offer: MemoOffer | None, *, with_crew: bool) -> None:
        desk, notes = self._desk, self._desk.notes
        notes.today, notes.days_stolen, notes.covered = day, 0, ()
        desk.pin_memo(offer.memo if offer else None)
        if day % WEEK == 0:
            notes.finished = notes.goals[:-1]
            notes.goals, self._kinds_turned = notes.goals[-1:], 0  # the newest carries over
            while len(notes.goals) < desk.stats[Stat.GOALS]:
                notes.goals.append(self._next_goal())
        present = self._rota(day)[: desk.stats[Stat.CREW] if with_crew else 0]
        if offer:
            desk.money += offer.pay
            self._change(offer)
        room = desk.stats[Stat.ROOM]
        notes.crew = [Helper(one, one.kind, room) for one in desk.content.crew if one in present]
        self._hand_out_kinds()
        absent = offer.who if offer and offer.memo.change is Change.AWAY else None
        notes.away = [helper for helper in notes.crew if helper.teammate == absent]
        notes.crew = [helper for helper in notes.crew if helper.teammate != absent]

    def shuffle_crew(self) -> None:
        """Everyone takes the next teammate's kind of work, until the week ends."""
        self._kinds_turned += 1
        self._hand_out_kinds()

    def _hand_out_kinds(self) -> None:
        crew = self._desk.content.crew
        for helper in self._desk.notes.crew:
            helper.kind = crew[(crew.index(helper.teammate) + self._kinds_turned) % len(crew)].kind

    def _rota(self, day: int) -> list[Teammate]:
        return Stream(self._seed, f"crunch/crew/{day // WEEK}").shuffled(self._desk.content.crew)

    def _next_goal(self) -> Goal:
        goal = next(goal for goal in self._goals if goal not in self._desk.notes.goals)
        self._goals.append(self._goals.pop(self._goals.index(goal)))
        return goal

    def _fits(self, memo: Memo, day: int) -> bool:
        """Whether it would change anything on that day. Monday has new goals already."""
        goals, is_monday = len(self._desk.notes.goals), day % WEEK == 0
        match memo.change:
            case Change.CANCEL_GOAL:
                return not is_monday and goals > _FEWEST_GOALS
            case Change.ADD_GOAL:
                return not is_monday and goals < _MOST_GOALS
            case Change.SWAP_GOAL:
                return not is_monday
            case Change.BRING_FORWARD:
                return any(card.due > day for card in self._desk.calendar)
            case Change.POSTPONE:
                return bool(self._desk.calendar) and day % WEEK != WEEK - 1
        return True

    def _change(self, offer: MemoOffer) -> None:
        desk, notes, change = self._desk, self._desk.notes, offer.memo.change
        if change in (Change.ADD_GOAL, Change.SWAP_GOAL):
            notes.goals.append(self._next_goal())
        if change in (Change.CANCEL_GOAL, Change.SWAP_GOAL):
            notes.goals.remove(offer.goal)
        if change is Change.SHUFFLE_CREW:
            self._kinds_turned += 1
        if change in (Change.POSTPONE, Change.BRING_FORWARD):
            step = 1 if change is Change.POSTPONE else -1
            desk.calendar = [
                replace(card, due=max(notes.today, card.due + step)) for card in desk.calendar
            ]
