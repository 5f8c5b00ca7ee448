"""A small run of build/balance.py. Its bots play by tray, so no card's wording matters."""

import pytest

import balance
from support.games import RELEASED


@pytest.mark.parametrize(("measure", "runs"), [("fights", 60), ("blind_play", 15), ("pay", 3)])
def test_the_aims_are_met_and_version_1_missed_them(measure, runs, monkeypatch):
    assert getattr(balance, measure)(runs).missed == []
    monkeypatch.setattr(balance, "CATALOGUE", RELEASED)
    assert getattr(balance, measure)(min(runs, 5)).missed


def test_it_prints_the_tables_and_fails_when_a_figure_is_missed(capsys):
    assert balance.main(["--runs", "1"]) == 1  # one fight cannot give Dan's 25 to 50%
    out, err = capsys.readouterr()
    assert "| Sticky Steve | none | 100% | over 90% |" in out
    assert all(f"| {row} |" in out for row in ("Relay", "Crunch Time", "Planner", "Speed"))
    assert "Deadline Dan" in err
