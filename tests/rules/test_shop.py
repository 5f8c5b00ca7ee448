import pytest

from support.games import CATALOGUE
from support.progress import after, boss_run, level_run, settled
from tasksorter.rules.facts import Bought, Equipped, Named, ProgressReset
from tasksorter.rules.gear import Loadout, Slot
from tasksorter.rules.profile import Profile


def test_buying_pays_and_equips_at_once():
    profile = after(Bought("duck"), Bought("wood-shield"), Bought("dagger"), start=Profile(340))
    assert (profile.coins, profile.gear) == (0, Loadout("duck", "wood-shield", "dagger"))


def test_one_coin_short_buys_nothing():
    profile = after(Bought("duck"), start=Profile(119))
    assert (profile.coins, profile.owned, profile.gear) == (119, (), Loadout())


def test_nothing_is_bought_twice():
    profile = after(Bought("duck"), Bought("duck"), start=Profile(500))
    assert (profile.coins, profile.owned) == (380, ("duck",))


@pytest.mark.parametrize(
    ("item", "runs"),
    [
        ("longsword", [level_run(1)]),
        ("penguin", [level_run(1), level_run(2)]),
        ("diamond-shield", [level_run(1), level_run(2), level_run(3)]),
        ("polar-bear", [boss_run(1)]),
        ("winged-blade", [boss_run(number) for number in (1, 2, 3, 4)]),
    ],
)
def test_a_gate_opens_with_the_run_that_clears_it(item, runs):
    almost = after(*runs[:-1], start=Profile(9999))
    assert after(Bought(item), start=almost).owned == ()
    opening = settled(almost, runs[-1])
    assert CATALOGUE.items[item] in opening.unlocked
    assert after(Bought(item), start=opening.profile).owned == (item,)
    assert settled(opening.profile, runs[-1]).unlocked == ()


def test_only_what_is_owned_is_worn_and_only_in_its_slot():
    owner = after(Bought("duck"), Bought("kitten"), start=Profile(500))
    assert after(Equipped(Slot.PET, "duck"), start=owner).gear == Loadout("duck")
    assert after(Equipped(Slot.PET, None), start=owner).gear == Loadout()
    assert after(Equipped(Slot.PET, "dragon"), start=owner) == owner
    assert after(Equipped(Slot.WEAPON, "duck"), start=owner) == owner


@pytest.mark.parametrize(
    ("typed", "name"), [("  Zoë \n Ng ", "Zoë Ng"), ("   ", "Robin"), ("x" * 99, "x" * 14)]
)
def test_naming_the_hero(typed, name):
    assert after(Named(typed)).name == name


def test_a_reset_starts_again():
    played = after(level_run(1, "S", coins=2000), boss_run(1), Bought("duck"), Named("Sam"))
    assert after(ProgressReset(), start=played) == after(ProgressReset())
    assert after(ProgressReset()).coins == 0
