import pytest

import balance
from tasksorter.diagnostics.bots import Bot


@pytest.mark.parametrize(
    ("boss", "least", "most"), [(1, 90, 100), (2, 90, 100), (3, 60, 100), (4, 10, 50)]
)
def test_a_reader_wins_as_often_as_intended_and_a_masher_seldom(boss, least, most):
    assert least < balance.win_percent(Bot(2200, 500, 90), boss, fights=30) <= most
    assert balance.win_percent(balance.MASHER, boss, fights=30) <= 20


def test_the_table_names_each_boss_and_fails_when_a_figure_is_missed(capsys):
    assert balance.main(["--fights", "1"]) == 1  # one fight cannot give Dan's 10 to 50%
    out, err = capsys.readouterr()
    assert "| Sticky Steve | none | 100.0% | over 90% |" in out
    assert "| Deadline Dan | Diamond Shield, Bronze Blade |" in out
    assert "Deadline Dan" in err
