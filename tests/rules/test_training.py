"""The learner, Training's dealer and Practice, on made-up cards."""

from collections import Counter
from dataclasses import replace
from datetime import date, timedelta

import pytest

from support.games import CATALOGUE, POOL, begun, play
from tasksorter.diagnostics.training_bot import TrainingBot
from tasksorter.rules.cards import TRAP_TRAYS, Box, Card, Trap
from tasksorter.rules.drills import Practice, Training
from tasksorter.rules.history import Attempt
from tasksorter.rules.learner import FIRST_RATING, Learner, learn
from tasksorter.rules.packs import MAIN_PACK
from tasksorter.rules.profile import Profile
from tasksorter.rules.trainer import PackCard, Trainer, families_due, stock

DAY = date(2026, 3, 1)
TRAPS = {box: [trap for trap in Trap if TRAP_TRAYS[trap] is box] * 12 for box in Box}
CARDS = [
    PackCard(
        "p", Card(f"{n}-{box}", "", box, family=str(n), trap=TRAPS[box][n] if n < 12 else None)
    )
    for n in range(16)
    for box in Box
]
MISS = Attempt("p", "2-drop", "2", Trap.BAIT, Box.DROP, Box.NOW, 900, DAY, "level")
HIT = replace(MISS, chosen=Box.DROP)


def session(learner=None, seed=1, day=DAY, focus=None, answer=lambda card: card.box):
    trainer = Trainer(CARDS, learner or Learner(), day, seed, focus)
    while not trainer.finished:
        trainer.answer(answer(trainer.deal()))
    return trainer


def test_the_fold_counts_and_can_be_taken_in_parts():
    attempts = [MISS, HIT, MISS, replace(MISS, chosen=None)]
    first = learn(Learner(), attempts[:1])
    learner = learn(first, attempts[1:])
    assert (learner, first) == (learn(Learner(), attempts), learn(Learner(), [MISS]))
    assert (learner.attempts, learner.matrix[Box.DROP][Box.NOW]) == (4, 2)
    assert (learner.traps[Trap.BAIT].attempts, learner.traps[Trap.BAIT].rights) == (4, 1)
    assert learner.commonest_mistake == (Box.DROP, Box.NOW)
    assert learner.weakest_trap(Box.DROP) is Trap.BAIT


def test_practice_and_burnt_cards_move_no_rating():
    learner = learn(Learner(), [replace(MISS, mode="practice"), replace(MISS, chosen=None)])
    assert (learner.traps[Trap.BAIT].rating, learner.returns) == (FIRST_RATING, {})


@pytest.mark.parametrize(("marks", "trend"), [("--++", 1), ("++--", -1), ("+-++", 0), ("", 0)])
def test_a_trend_compares_newer_answers_with_older(marks, trend):
    learner = learn(Learner(), [HIT if mark == "+" else MISS for mark in marks])
    assert learner.traps[Trap.BAIT].trend == trend


def test_a_missed_family_returns_after_one_three_and_seven_days_as_another_card():
    learner, seen, returned = learn(Learner(), [MISS, HIT]), MISS.card, []
    for days in range(20):
        day = DAY + timedelta(days)
        if families_due(CARDS, learner, day):
            trainer = session(learner, days, day)
            card = next(attempt.card for attempt in trainer.attempts if attempt.family == "2")
            assert card != seen
            learner, seen, returned = trainer.learner, card, [*returned, days]
    assert (returned, learner.returns) == ([1, 4, 11], {})


@pytest.mark.parametrize("focus", [None, *Trap])
@pytest.mark.parametrize("key", Box)
def test_no_one_key_gets_half_a_session(key, focus):
    trainer = session(learn(Learner(), [MISS] * 20), focus=focus, answer=lambda _: key)
    trays = Counter(attempt.right for attempt in trainer.attempts)
    assert len({attempt.card for attempt in trainer.attempts}) == 12
    assert all(2 <= trays[box] <= 5 for box in Box)


@pytest.mark.parametrize("focus", Trap)
def test_a_trap_that_is_asked_for_has_a_third_of_the_session(focus):
    for seed in range(10):
        trainer = session(seed=seed, focus=focus, answer=lambda _: Box.NOW)
        assert sum(attempt.trap is focus for attempt in trainer.attempts) >= 4


def test_two_planted_weaknesses_are_found_within_sixty_cards():
    trials = [TrainingBot().train(CARDS, seed) for seed in range(150)]
    rights = [a.chosen is a.right for trial in trials for a in trial.attempts]
    assert len(rights) == 60 * len(trials)
    assert sum(trial.found for trial in trials) >= 0.9 * len(trials)
    assert sum(trial.weak_cards + trial.siblings for trial in trials) > len(rights) / 2
    assert 0.68 < sum(rights) / len(rights) < 0.8


def test_only_open_packs_are_dealt_and_an_own_pack_only_where_it_was_missed():
    own = replace(CATALOGUE.main_pack, id="p", cards=tuple(each.card for each in CARDS))
    catalogue = replace(CATALOGUE, packs={**CATALOGUE.packs, "p": own})
    cards = stock(catalogue, Profile(), learn(Learner(), [MISS]))
    assert {each.pack for each in cards} == {MAIN_PACK, "p"}
    assert {each.card.family for each in cards if each.pack == "p"} == {"2"}


def test_training_is_a_round_of_the_trainers_twelve_cards():
    training = begun(Training(Trainer(CARDS, Learner(), DAY, 1), CATALOGUE.tuning))
    play(training, "++-" * 4, 60_000)
    assert (training.finished, training.trainer.rights) == (True, 8)
    assert [j.hand.card for j in training.judged] == [c.card for c in training.trainer.dealt]


def test_practice_shuffles_and_repeats_a_card_until_it_is_right():
    practice = begun(Practice([*POOL[::4], POOL[0]], 1, CATALOGUE.tuning))
    play(practice, "-++++-")
    assert not practice.finished
    play(practice, "+")
    dealt = [judged.hand.card for judged in practice.judged]
    assert practice.finished
    assert (set(dealt), dealt[5:]) == (set(POOL[::4]), [dealt[0]] * 2)
    assert len({Practice(POOL, seed, CATALOGUE.tuning).spec.script for seed in range(3)}) == 3
