"""Whole games from the spoken text alone. The player knows what words mean, and nothing else."""

import re
from graphlib import TopologicalSorter

import pytest
from pyglet.window import key

from support.listener import Listener
from tasksorter.content.catalogue import load_catalogue
from tasksorter.diagnostics.tour.career import veteran
from tasksorter.rules.crunch.content import Kind
from tasksorter.rules.modes.crunch import crunch_of
from tasksorter.rules.my_list import TRAY_NAMES
from tasksorter.views.crunch.wording import KINDS

pytestmark = pytest.mark.usefixtures("screen_off")
CATALOGUE = load_catalogue()
MEANINGS = {card.text: str(TRAY_NAMES[card.box]) for card in CATALOGUE.main_pack.cards}
JOBS = {job.title: job for job in CATALOGUE.relay_jobs[1]}


def tray_keys(said):
    named = re.findall(r"(Do Now|Do Later|Give Away|Drop): (\w)\.", said)
    return {tray: getattr(key, letter) for tray, letter in named}


def meaning(said, known):
    """Of the card that was read last."""
    text = max(known, key=lambda text: (said.rfind(text), len(text)))
    assert text in said, said
    return known[text]


def arrive(driver):
    """From the title to Home."""
    driver.voice.slowness = 0.1
    player = Listener(driver)
    assert "Press any key" in player.press(key.F1)
    player.wait_for("Home", player.press(key.SPACE))
    return player


@pytest.fixture
def newcomer(launch):
    driver = launch()
    Listener(driver).wait_for("To have Task Sorter spoken, press F1")
    player = arrive(driver)
    player.wait_for("New here?", " ".join(player.heard))
    player.listen()
    player.press(key.ESCAPE)
    return player


def test_level_1_is_passed_by_ear(newcomer):
    assert "Level 1" in newcomer.choose("Play")
    said = newcomer.wait_for("That is ", newcomer.press(key.ENTER))
    keys, cards = tray_keys(said), int(re.search(r"(\d+) cards left", said)[1])
    for _ in range(cards):
        said = newcomer.press(keys[meaning(said, MEANINGS)])
        assert said.startswith("Right.")
    report = newcomer.wait_for("Accuracy", said)
    assert "Level 1, spoken" in report
    assert "Accuracy: 100%" in report
    assert "Grade S. 3 stars." in report


def test_a_relay_job_is_done_by_ear_after_a_wrong_order(newcomer):
    def lay(titles):
        for slot, title in enumerate(titles, 1):
            assert f"Slot {slot}: {title}." in newcomer.choose(title)

    newcomer.choose("Relay")
    newcomer.choose("Play")
    job = meaning(newcomer.choose("Level 1,"), JOBS)
    newcomer.wait_for("Go!", newcomer.press(key.ENTER))
    needs = {step.id: [] for step in job.steps}
    for link in job.links:
        needs[link.after].append(link.before)
    order = [job.step(step).title for step in TopologicalSorter(needs).static_order()]
    assert all(title in newcomer.press(key.F5) for title in order)

    lay(order[::-1])
    assert re.match(
        "Wrong order: 8 seconds added. “.+” must come before", newcomer.choose("Activate")
    )
    assert f"Taken back: {order[0]}." in newcomer.choose("Reset")
    lay(order)
    assert "Job 1 activated!" in newcomer.choose("Activate")
    newcomer.wait_for("Job 2 of 3")


def crunch_tasks():
    """Each task's goal, which for a distraction is None, and its kind of work."""
    content, known = crunch_of(CATALOGUE), {}
    for goal in (goal for goals in content.goals.values() for goal in goals):
        known |= {task.text: (goal.name, task.kind) for task in goal.tasks}
        known |= {task.text: (None, task.kind) for task in goal.distractions}
    return known | {task.text: ("Health and safety", task.kind) for task in content.safety}


def crunch_tray(heard, tasks):
    """By the latest that has been heard of each note."""
    goal, kind = meaning(heard, tasks)
    if not goal or goal not in re.findall(r"Goals: ([^.]+)", heard)[-1]:
        return "Drop"
    if re.findall(r"Due ([^.]+)", heard)[-1] != re.findall(r"Today: ([^.]+)", heard)[-1]:
        return "Do Later"
    crew = [] if kind is Kind.YOURS else re.findall(rf"\({KINDS[kind]}\) (has room|is full)", heard)
    return "Give Away" if crew[-1:] == ["has room"] else "Do Now"


def test_a_day_of_crunch_time_is_won_by_ear(launch):
    driver, tasks = launch(), crunch_tasks()
    driver.new_game()
    veteran(driver)
    player = arrive(driver)
    player.choose("Crunch Time")
    player.choose("Seed of the week")
    day = player.choose("Start")
    assert "Week 1, Monday" in day
    cards, trays = int(re.search(r"(\d+) cards to sort", day)[1]), set()
    day += player.press(key.ENTER)
    for _ in range(cards):
        day = player.wait_for("Due ", day)
        trays.add(tray := crunch_tray(day, tasks))
        said = player.press(tray_keys(day)[tray])
        assert said.startswith("Right."), day + said
        day += " " + said
    assert len(trays) == 4
    player.wait_for("Afternoon", said)
    evening = player.wait_for("Evening", player.choose("End day"))
    assert "Target met." in evening
    money = int(re.search(r"Pocket money: (\d+)", evening)[1])
    assert f"Pocket money: {money - 1}" in player.choose("Restock for 1")
    assert "Week 1, Tuesday" in player.wait_for("cards to sort", player.choose("Tuesday"))
