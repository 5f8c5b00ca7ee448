"""Crunch Time's days, hours, rules and reasons, in words."""

from datetime import date, timedelta
from typing import NamedTuple

from tasksorter.language import date_text, message, number, tr, tr_content
from tasksorter.rules.cards import Box
from tasksorter.rules.crunch.content import WEEK, Kind, Moment, Perk, Rule
from tasksorter.rules.crunch.desk import Sorted
from tasksorter.rules.crunch.mornings import MemoOffer
from tasksorter.rules.my_list import TRAY_NAMES

_A_MONDAY = date(2024, 1, 1)
KINDS = {
    Kind.TECH: message("tech, printing"),
    Kind.MONEY: message("buying, money"),
    Kind.PEOPLE: message("talking to people"),
    Kind.BUILDING: message("making, carrying"),
}
BUILD_NAMES = {
    "planning": message("Planning"),
    "delegating": message("Delegating"),
    "dropping": message("Dropping"),
    "speed": message("Speed"),
    "steadiness": message("Steadiness"),
    "overtime": message("Overtime"),
    None: message("Any desk"),
}


class PerkShown(NamedTuple):
    """A tool, a pet or a memo as the player sees it."""

    picture: str
    name: str
    words: str


def day_name(day: int, skeleton: str = "EEEE") -> str:
    return date_text(_A_MONDAY + timedelta(day % WEEK), skeleton)


def short_day(day: int) -> str:
    return day_name(day, "EEE").upper()


def day_title(day: int, skeleton: str = "EEE") -> str:
    return tr("Week {week} · {day}", week=day // WEEK + 1, day=day_name(day, skeleton))


def halves_text(halves: int) -> str:
    whole, half = divmod(halves, 2)
    return (number(whole) if whole or not half else "") + "½" * half


def hours_text(halves: int) -> str:
    return tr("{hours} h", hours=halves_text(halves))


def times_text(hundredths: int) -> str:
    """250 is "2.5". Above 100 the fraction is left out."""
    return f"{hundredths / 100:.3g}" if hundredths < 10_000 else number(hundredths // 100)


def perk_text(perk: Perk) -> str:
    """Each figure is that of the first rule which has one."""
    rules = (*perk.rules, Rule(Moment.RIGHT))

    def first(field: str, nothing: int = 0) -> int:
        return next((n for rule in rules if (n := getattr(rule, field)) != nothing), nothing)

    return tr_content(
        perk.text,
        **{field: first(field) for field in ("points", "mult", "money")},
        times=times_text(100 + first("percent")),
        hours=halves_text(abs(first("halves"))),
        every=first("every", 1),
    )


def memo_text(offer: MemoOffer) -> str:
    named = {"who": offer.who.name, "goal": offer.goal.name, "new": offer.new.name}
    return tr_content(offer.memo.text, **{key: tr_content(name) for key, name in named.items()})


def perk_shown(perk: Perk, folder: str = "tools") -> PerkShown:
    return PerkShown(f"{folder}/{perk.id}", tr_content(perk.name), perk_text(perk))


def memo_shown(offer: MemoOffer) -> PerkShown:
    return PerkShown(offer.memo.picture, tr_content(offer.memo.name), memo_text(offer))


def miss_text(record: Sorted) -> str:
    if record.chosen is None:
        return tr("It burnt. {reason}", reason=reason_for(record))
    tray = tr(TRAY_NAMES[record.chosen])
    return tr("Not {tray}. {reason}", tray=tray, reason=reason_for(record))


def reason_for(record: Sorted) -> str:
    """Why the card belonged where it did, by the notes of that moment."""
    card, helper = record.card, record.helper
    if record.right is Box.DROP:
        if card.goal is None:
            return tr("It serves no goal at all.")
        return tr("It is for “{goal}”, which is not pinned up.", goal=tr_content(card.goal))
    if record.chosen is Box.DROP:
        if card.goal is None:
            return tr("Health and safety always matter.")
        return tr("It is for “{goal}”, one of your goals.", goal=tr_content(card.goal))
    if record.right is Box.LATER:
        return tr("It matters, but is not due until {day}.", day=day_name(card.due))
    if record.chosen is Box.LATER:
        return tr("It was due today.")
    if helper is None:
        if card.kind is Kind.YOURS:
            return tr("Nobody else can do this for you.")
        return tr("Nobody was in for this work ({work}).", work=tr(KINDS[card.kind]))
    names = {"name": tr_content(helper.teammate.name), "work": tr(KINDS[helper.kind])}
    if record.right is Box.GIVE:
        return tr("{name} had room for this work ({work}).", **names)
    return tr("{name} does this work ({work}), but was full.", **names)
