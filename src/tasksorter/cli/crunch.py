"""`crunch`: show Crunch Time's content."""

import argparse
from typing import Any

from tasksorter.cli.output import print_json, say, translated
from tasksorter.content.catalogue import load_catalogue
from tasksorter.language import tr, tr_content
from tasksorter.rules.crunch.content import CrunchContent, Perk
from tasksorter.rules.crunch.inbox import all_cards, all_goals
from tasksorter.rules.modes.crunch import crunch_of
from tasksorter.views.crunch.wording import perk_text


def show(arguments: argparse.Namespace) -> None:
    report = translated(_report(crunch_of(load_catalogue())))
    if arguments.json:
        print_json(report)
    else:
        _describe(report)


def _report(content: CrunchContent) -> dict[str, list[dict[str, Any]]]:
    def named(perk: Perk) -> dict[str, str]:
        return {"id": perk.id, "name": perk.name, "text": perk_text(perk)}

    anyone = {"who": tr("A teammate"), "goal": tr("A goal"), "new": tr("A new goal")}
    goal_ids = {goal.name: goal.id for goal in all_goals(content)}
    return {
        "goals": [
            {"id": goal.id, "name": goal.name, "setting": setting}
            for setting, goals in content.goals.items()
            for goal in goals
        ],
        "tasks": [
            {key: getattr(card, key) for key in ("id", "text", "kind", "hours", "sender", "safety")}
            | {"goal": card.goal and goal_ids[card.goal]}
            for card in all_cards(content)
        ],
        "tools": [
            named(tool) | {"build": tool.build, "price": tool.price, "unlock": tool.unlock}
            for tool in content.tools
        ],
        "memos": [
            {
                "id": memo.id,
                "name": memo.name,
                "text": tr_content(memo.text, **anyone),
                "pay": memo.pay,
            }
            for memo in content.memos
        ],
        "pressures": [named(pressure) for pressure in content.pressures],
        "pets": [named(pet) for pet in content.pets],
    }


def _describe(report: dict[str, list[dict[str, Any]]]) -> None:
    headings: dict[tuple[str | None, bool], str] = {
        **{(goal["id"], False): f"{goal['name']} ({goal['setting']})" for goal in report["goals"]},
        (None, True): tr("Health and safety"),
        (None, False): tr("Distractions"),
    }
    for group, heading in headings.items():
        say(heading)
        for task in report["tasks"]:
            if (task["goal"], task["safety"]) == group:
                say(f"  {task['kind']:<9}{task['hours']} h  {task['text']}")
    say(tr("Tools"))
    for tool in report["tools"]:
        price = tr("costs {price}", **tool)
        say(f"  {tool['name']:<20} {tool['build'] or '':<11}{price}  {tool['text']}")
    say(tr("Memos"))
    for memo in report["memos"]:
        pay = tr("pays {pay}", **memo)
        say(f"  {memo['name']:<21} {pay}  {memo['text']}")
    for kind, heading in (("pressures", tr("Pressures")), ("pets", tr("Pets"))):
        say(heading)
        for perk in report[kind]:
            say(f"  {perk['id']:<14}{perk['name']}: {perk['text']}")
