from datetime import date, timedelta, timezone

import pytest

from tasksorter.exchange.dates import DateOrder, NumericDate, read_date

SPELLINGS = [
    "2027-03-15", "2027/3/15", "2027.03.15", "20270315", "2027-03-15 00:00:00", "'2027-03-15",
    "2027-03-15T00:00:00.000Z", "2027-03-15T23:30:00-08:00", "2027-03-15 9:05 PM", "2027年3月15日",
    "15 Mar 2027", "15-Mar-27", "15/Mar/27 12:00 AM", "March 15, 2027", "Mar 15 2027 at 9am",
    "Monday, 15th of March 2027", "15. März 2027", "15 de marzo de 2027", "15 mars 2027 14h30",
    "March 15, 2027 2:00 PM (GMT+1)", "46461", "46461,75", "15/03/2027", "3/15/27", "15.3.2027",
    "Mon 3/15/27 8:00 AM", "15-03-2027 23:59", "2027-Mar-15",
]  # fmt: skip
NOT_DATES = [
    "", "TBC", "tomorrow", "every saturday", "15 March", "in 3 days", "31/02/2027", "13/13/2027",
    "every 3 May 2027", "1/1/4501", "12", "3/15", "Mar 15 10:30", "1 2", "99999", "²/³/2027",
]  # fmt: skip


@pytest.mark.parametrize("text", SPELLINGS)
def test_a_date_is_read_however_it_is_spelt(text):
    found = read_date(text)
    if isinstance(found, NumericDate):
        assert not found.is_doubtful
        found = found.read(None)
    assert found == date(2027, 3, 15)


@pytest.mark.parametrize("text", NOT_DATES)
def test_what_is_not_a_full_date_gives_none(text):
    assert read_date(text) is None


def test_figures_that_read_both_ways_wait_for_an_order():
    found = read_date("03/04/2027")
    assert found.is_doubtful
    assert [found.read(order) for order in DateOrder] == [date(2027, 4, 3), date(2027, 3, 4)]
    assert not read_date("04/04/2027").is_doubtful


def test_an_instant_falls_on_its_day_in_the_zone_given():
    assert read_date("2027-03-14T23:00:00+0000", timezone(timedelta(hours=1))) == date(2027, 3, 15)
